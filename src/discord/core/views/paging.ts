import type { Translator } from '../../../locales/translator.ts';
import { customId } from '../custom-id.ts';
import type { Button } from './view.ts';

/** Pages count from 0. A single page needs no buttons. */
export function pageButtons(
  t: Translator,
  page: number,
  pages: number,
  idOf: (page: number) => string,
  position = t('page.ofPages', { page: page + 1, pages }),
): Button[] {
  if (pages <= 1) return [];
  const turn = (way: 'previous' | 'next', emoji: string, to: number): Button => {
    const disabled = to < 0 || to >= pages;
    // Ids must differ within a message, even those of buttons that cannot be pressed.
    return { label: t(`page.${way}`), emoji, disabled, id: disabled ? customId('none', way) : idOf(to) };
  };
  return [
    turn('previous', '◀️', page - 1),
    { label: position, disabled: true, id: customId('none', 'page') },
    turn('next', '▶️', page + 1),
  ];
}

/** The page nearest to the one wanted, since a list can shrink under its buttons. An empty list has one page. */
export function paged<Item>(
  items: readonly Item[],
  size: number,
  wanted: number,
): { shown: Item[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted, pages - 1);
  return { shown: items.slice(page * size, (page + 1) * size), page, pages };
}
