import { isFromList } from '../../../../game/questions/from-list.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { OwnDuel } from '../../../../services/duel/history.ts';
import type { PastAnswer } from '../../../../services/questions/history.ts';
import { customId } from '../../../core/custom-id.ts';
import { tabButtons } from '../../../core/views/tabs.ts';
import { dotted, lines, relativeTime, seconds } from '../../../core/views/text.ts';
import type { Button } from '../../../core/views/view.ts';
import { duelKind, namesOf } from '../../duel/views/fighters.ts';
import { rewardText } from '../../duel/views/result.ts';
import { plainWithin } from '../../questions/list-text.ts';
import { leadToAnswer, slipText, solutionText, valueText } from '../../questions/views.ts';

const TABS = ['progress', 'questions', 'tables', 'duels'] as const;
/** What a list's text may take, so that a page of entries fits a message. The download has it whole. */
const BUDGET = { question: 120, answer: 70 };

export function historyTabs(t: Translator, open: (typeof TABS)[number]): Button[] {
  return tabButtons(TABS, open, (tab) => ({ label: t(`history.tab.${tab}`), id: customId('history', tab) }));
}

export function answerEntry(t: Translator, answer: PastAnswer): string {
  const { question, withheld, given, correct, elapsedMs, source, answeredAt } = answer;
  const details = dotted(
    givenText(t, answer),
    answer.hinted && t('history.hinted'),
    seconds(t, elapsedMs),
    t(`history.source.${source}`),
    relativeTime(answeredAt),
  );
  const slip = !withheld && slipText(t, question, given);
  return lines(`${correct ? '✅' : '❌'} ${headline(t, answer)}`, `-# ${details}`, slip && `-# ${slip}`);
}

function headline(t: Translator, { question, withheld, solutionAt }: PastAnswer): string {
  const lock = solutionAt ? t('history.heldBack', { when: relativeTime(solutionAt) }) : t('history.stillOpen');
  if (!isFromList(question)) return withheld ? `${leadToAnswer(t, question)} ${lock}` : solutionText(t, question);
  const right = `**${plainWithin(question.answers[0]?.text ?? '', BUDGET.answer)}**`;
  return `${plainWithin(question.text, BUDGET.question)} → ${withheld ? lock : right}`;
}

function givenText(t: Translator, { question, given, skipped, chosen }: PastAnswer): string {
  if (given === null) return t(skipped ? 'history.skipped' : 'history.outOfTime');
  const shown = isFromList(question) ? plainWithin(given, BUDGET.answer) : valueText(t, question, given);
  return t(chosen ? 'history.chosen' : 'history.given', { given: shown });
}

export function duelEntry(t: Translator, { duel, opponentSeat, result }: OwnDuel): string {
  return lines(
    t(`history.outcome.${result?.outcome ?? 'none'}`, { name: namesOf(t, duel)[opponentSeat] }),
    `-# ${dotted(duelKind(t, duel), rewardText(t, result), duel.endedAt !== null && relativeTime(duel.endedAt))}`,
  );
}
