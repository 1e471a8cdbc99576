import { canLevelUp } from '../../../../game/character/progression.ts';
import { type Action, STRENGTH } from '../../../../game/raid/clash.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { OpenSum, RaidVerdict } from '../../../../services/raid/acting.ts';
import { levelUpButton } from '../../../core/views/buttons.ts';
import { lines, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, type Form, type View } from '../../../core/views/view.ts';
import { answerForm, gains, verdictText, workedSolution, wrongAnswerText } from '../../questions/views.ts';

export function joinedView(t: Translator, startsAt: number): View {
  const title = `### ${t('raid.welcome', { when: relativeTime(startsAt) })}`;
  return { accent: ACCENT.waiting, parts: [lines(title, t('raid.howToPlay'), `-# ${t('raid.noHurry')}`)] };
}

export function sumForm(t: Translator, { raidId, sum, closesAt }: OpenSum): Form {
  const note = closesAt === null ? t('raid.sum.late') : t('raid.sum.note', { when: relativeTime(closesAt) });
  const asked = { title: t(`raid.move.${sum.move}`), question: sum.question, note: `-# ${note}` };
  return answerForm(t, 'raid', { gameId: raidId, step: sum.step }, asked);
}

/** Each member has a sum of their own, so its steps spoil nothing for the others. */
export function raidVerdictView(t: Translator, answered: RaidVerdict): View {
  const { asked, question, verdict, effect } = answered;
  const { correct, given, character } = verdict;
  return {
    accent: correct ? ACCENT.right : ACCENT.wrong,
    parts: [
      lines(
        `### ${verdictText(t, correct)}`,
        effect === 'acted' ? actionText(t, answered) : t(`raid.late.${effect}`),
        correct ? gains(t, verdict) : lines(workedSolution(t, question), wrongAnswerText(t, question, given)),
      ),
      [canLevelUp(character) && levelUpButton(t, asked)],
    ],
  };
}

export function heldMoveView(t: Translator, action: Action): View {
  return { accent: ACCENT.right, parts: [lines(actionText(t, action), `-# ${t('raid.late.used')}`)] };
}

function actionText(t: Translator, { move, strength }: Action): string {
  return t(`raid.acted.${move}.${strength === STRENGTH.right ? 'full' : 'half'}`);
}
