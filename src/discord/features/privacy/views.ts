import type { Translator } from '../../../locales/translator.ts';
import type { Erasable } from '../../../services/privacy/erasure.ts';
import { customId } from '../../core/custom-id.ts';
import { confirmButtons } from '../../core/views/buttons.ts';
import { lines, plain } from '../../core/views/text.ts';
import type { Button, View } from '../../core/views/view.ts';
import { notice } from '../../core/views/view.ts';

export function confirmDeleteView(t: Translator, { characterId, name, duelling }: Erasable): View {
  const text = lines(
    `### ${t('erase.own.title')}`,
    name === null ? t('erase.own.noCharacter') : `${t('erase.own.character', { name: plain(name) })} ${whatGoes(t)}`,
    duelling && t('erase.own.duelling'),
    name !== null && `-# ${t('erase.whatStays')}`,
    `-# ${t('erase.own.note')}`,
  );
  return notice(text, ...choices(t, customId('privacy', 'confirm', characterId)));
}

export function confirmResetView(t: Translator, { characterId, name, duelling }: Erasable, userId: string): View {
  const text = lines(
    `### ${t('erase.other.title', { name: plain(name ?? '') })}`,
    `${t('erase.other.character', { member: `<@${userId}>` })} ${whatGoes(t)}`,
    duelling && t('erase.other.duelling'),
    `-# ${t('erase.whatStays')}`,
  );
  return notice(text, ...choices(t, customId('admin', 'reset', characterId)));
}

export function erasureEndView(t: Translator, end: 'own.done' | 'other.done' | 'kept'): View {
  return notice(t(`erase.${end}`));
}

function whatGoes(t: Translator): string {
  return t('erase.whatGoes', { erased: t('name.erased') });
}

function choices(t: Translator, confirmId: string): Button[] {
  return confirmButtons(t, confirmId, customId('privacy', 'cancel'));
}
