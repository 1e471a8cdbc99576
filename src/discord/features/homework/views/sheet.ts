import { canLevelUp } from '../../../../game/character/progression.ts';
import { type HomeworkQuestion, isLate, solutionsWait } from '../../../../game/homework/homework.ts';
import { DAILY_CAP } from '../../../../game/practice/weekly-points.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { AskingSheet, HomeworkNews, HomeworkSheet } from '../../../../services/homework/doing.ts';
import { customId } from '../../../core/custom-id.ts';
import { answerButton, go, levelUpButton } from '../../../core/views/buttons.ts';
import { bar, dotted, lines, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type Form, type Part, type View } from '../../../core/views/view.ts';
import { helpButtons, takenHint } from '../../practice/help.ts';
import {
  answerForm,
  askedText,
  choiceButtons,
  gains,
  questionKind,
  questionText,
  slipText,
  solutionText,
  valueText,
  verdictText,
  workedSolution,
} from '../../questions/views.ts';
import { statusText, titleOf } from './words.ts';

/** What a solution with its explanation and the next question may take of a message's 4,000 characters. */
const ROOM_FOR_BOTH = 3000;

/** The pupil's open question under the verdict on their last, or their result once there is none. */
export function sheetView(t: Translator, sheet: HomeworkSheet): View {
  const { homework, progress, news } = sheet;
  const open = homework.closedAt === null ? progress.open : null;
  const room = ROOM_FOR_BOTH - (open ? questionText(t, open.question, open.choices).length : 0);
  const told = news && newsText(t, sheet, news, room, open !== null);
  const verdictAccent = news?.of === 'answer' && (news.verdict.correct ? ACCENT.right : ACCENT.wrong);
  return {
    accent: open ? verdictAccent || ACCENT.question : ACCENT.result,
    parts: [told, !!told && DIVIDER, ...(open ? questionParts(t, sheet, open) : resultParts(t, sheet))],
  };
}

export function sheetForm(t: Translator, { homework, progress: { step, open } }: AskingSheet): Form {
  const title = t('homework.question', { number: step, questions: homework.questions });
  const asked = { title, question: open.question, note: takenHint(t, open) };
  return answerForm(t, 'homework', { gameId: homework.id, step }, asked);
}

function questionParts(t: Translator, { homework, progress, now }: HomeworkSheet, open: HomeworkQuestion): Part[] {
  const { question, choices, hinted } = open;
  const step = { gameId: homework.id, step: progress.step };
  return [
    lines(
      `**${t('homework.question', { number: progress.step, questions: homework.questions })}**`,
      questionText(t, question, choices),
      takenHint(t, open),
      `-# ${dotted(questionKind(t, question), (hinted || choices !== null) && t('practice.halfXp'), isLate(homework, now) && t('homework.late'))}`,
    ),
    choices && choiceButtons(t, 'homework', step, question, choices),
    [!choices && answerButton(t, 'homework', step), ...helpButtons(t, 'homework', step, open)],
  ];
}

function resultParts(t: Translator, { homework, progress, character, now }: HomeworkSheet): Part[] {
  const { correct, answered, late, xp, finishedAt } = progress;
  const { id, questions, dueAt } = homework;
  const isWaiting = solutionsWait(homework, now);
  const mistakes = { label: t('homework.mistakes'), emoji: '🔎', id: customId('homework', 'mistakes', id) };
  return [
    lines(
      `### ${t(finishedAt === null ? 'homework.cutShort' : 'homework.handedIn', { title: titleOf(t, homework) })}`,
      answered > 0 && t('practice.tally', { correct, answered, share: correct / answered }),
      answered > 0 && bar(correct, answered, '🟩', '⬛'),
      dotted(
        xp > 0 && t('amount.xpGained', { xp }),
        finishedAt === null && t('homework.state.open', { answered, questions }),
        late > 0 && t('homework.lateAnswers', { late }),
      ),
      isWaiting && `-# ${t('homework.solutionsLater', { when: relativeTime(dueAt) })}`,
    ),
    [
      correct < answered && mistakes,
      canLevelUp(character) ? levelUpButton(t, { gameId: id, step: character.level }) : go(t, 'practice'),
    ],
  ];
}

function newsText(t: Translator, sheet: HomeworkSheet, news: HomeworkNews, room: number, isAsking: boolean): string {
  const { homework, now } = sheet;
  if (news.of === 'outdatedCard') return isAsking ? t('practice.outdated') : '';
  if (news.of === 'opening') {
    return lines(
      `### ${t('homework.title', { title: titleOf(t, homework) })}`,
      t('homework.teachersSee'),
      `-# ${statusText(t, homework, now)}`,
      `-# ${t('homework.ownPace')}`,
    );
  }
  const { question, verdict } = news;
  const { correct, given, weeklyPoint } = verdict;
  const isWaiting = solutionsWait(homework, now);
  const worked = workedSolution(t, question);
  const solution = worked.length <= room ? worked : solutionText(t, question);
  return lines(
    `### ${given === null ? t('practice.skipped') : verdictText(t, correct)}`,
    isWaiting ? askedText(t, question) : solution,
    correct && dotted(gains(t, verdict), weeklyPoint && t('practice.weeklyPoints', { points: 1 })),
    correct && verdict.capped && `-# ${t('practice.capped', { cap: DAILY_CAP })}`,
    !correct && slipText(t, question, given),
    !correct && givenText(t, question, given),
    !correct && isWaiting && isAsking && `-# ${t('homework.solutionLater', { when: relativeTime(homework.dueAt) })}`,
  );
}

export function givenText(t: Translator, question: HomeworkQuestion['question'], given: string | null): string {
  return given === null ? t('homework.skipped') : t('verdict.given', { given: valueText(t, question, given) });
}
