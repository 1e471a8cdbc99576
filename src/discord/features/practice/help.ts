import { type AnyQuestion, isFromList } from '../../../game/questions/from-list.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import { customId } from '../../core/custom-id.ts';
import type { Button } from '../../core/views/view.ts';
import { hintText } from '../questions/views.ts';

interface Helped {
  question: AnyQuestion;
  hinted: boolean;
}

/** Hint and Skip. A list's question has no method, and so no hint. */
export function helpButtons(
  t: Translator,
  source: 'practice' | 'homework',
  { gameId, step }: GameStep,
  { question, hinted }: Helped,
): (Button | false)[] {
  const button = (action: 'hint' | 'skip', emoji: string): Button => ({
    label: t(`practice.${action}`),
    emoji,
    id: customId(source, action, gameId, step),
  });
  // A used hint is left in its place, or Skip would slide under a second tap.
  return [!isFromList(question) && { ...button('hint', '💡'), disabled: hinted }, button('skip', '⏭️')];
}

export function takenHint(t: Translator, { question, hinted }: Helped): string | undefined {
  return hinted && !isFromList(question) ? hintText(t, question) : undefined;
}
