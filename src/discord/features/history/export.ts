import { isFromList, rightAnswerOf } from '../../../game/questions/from-list.ts';
import { comfortLevel } from '../../../game/questions/skill.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { WholeHistory } from '../../../services/history/whole-history.ts';
import { exactValue, slipIdOf } from '../../../services/questions/history.ts';
import { mapSlices } from '../../../services/slices.ts';
import { csvFile, type ExportFile, isoTime, yesOrNo } from '../../core/exports/file.ts';
import { lines } from '../../core/views/text.ts';
import { fighterName } from '../duel/views/fighters.ts';

export function historyTitle(t: Translator): string {
  return lines(`### ${t('history.downloadTitle')}`, `-# ${t('history.downloadNote')}`);
}

export function historyFiles(t: Translator, { answers, duels, skills }: WholeHistory): ExportFile[] {
  const finished = mapSlices(duels, (slice) =>
    slice.flatMap(({ result, ...own }) => (result ? { ...own, ...result } : [])),
  );
  return [
    csvFile('questions', answers, {
      number: ({ number }) => number,
      answered_at: ({ answeredAt }) => isoTime(answeredAt),
      source: ({ source }) => source,
      topic: ({ question }) => question.topic,
      level: ({ question }) => (isFromList(question) ? null : question.level),
      question: ({ question }) => question.text,
      rounded: ({ question }) => yesOrNo(!isFromList(question) && question.rounded),
      given: ({ given }) => given && exactValue(given),
      right_answer: ({ question, withheld }) => (withheld ? null : exactValue(rightAnswerOf(question))),
      correct: ({ correct }) => yesOrNo(correct),
      seconds: ({ elapsedMs }) => elapsedMs / 1000,
      skill: ({ question, skill }) => (isFromList(question) ? null : Number(skill.toFixed(1))),
      chosen: ({ chosen }) => yesOrNo(chosen),
      hinted: ({ hinted }) => yesOrNo(hinted),
      skipped: ({ skipped }) => yesOrNo(skipped),
      repeated: ({ repeated }) => yesOrNo(repeated),
      slip: slipIdOf,
      list: ({ question }) => (isFromList(question) ? question.list : null),
    }),
    csvFile('duels', finished, {
      ended_at: ({ duel }) => duel.endedAt && isoTime(duel.endedAt),
      mode: ({ duel }) => duel.mode,
      tower_floor: ({ duel }) => duel.towerFloor,
      opponent: ({ duel, opponentSeat }) => fighterName(t, duel, opponentSeat),
      outcome: ({ outcome }) => outcome,
      xp: ({ xp }) => xp,
      rating_before: ({ ratingBefore }) => ratingBefore && Math.round(ratingBefore),
      rating_after: ({ ratingAfter }) => ratingAfter && Math.round(ratingAfter),
    }),
    csvFile('topics', [skills], {
      topic: ({ topic }) => topic,
      answered: ({ answered }) => answered,
      correct: ({ correct }) => correct,
      skill: ({ estimate }) => Number(comfortLevel(estimate).toFixed(1)),
    }),
  ];
}
