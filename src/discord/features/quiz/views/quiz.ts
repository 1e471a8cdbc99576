import { type AnyQuestion, isFromList } from '../../../../game/questions/from-list.ts';
import type { Asking, Quiz } from '../../../../game/quiz/quiz.ts';
import { dueAt, endingAfterRound } from '../../../../game/quiz/quiz.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { GameStep } from '../../../../services/context.ts';
import type { QuizGame } from '../../../../services/quiz/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { answerButton, stopButton } from '../../../core/views/buttons.ts';
import { playerNamer } from '../../../core/views/names.ts';
import { dotted, fitting, lines, relativeTime, seconds } from '../../../core/views/text.ts';
import type { Button, Form, View } from '../../../core/views/view.ts';
import { ACCENT, DIVIDER } from '../../../core/views/view.ts';
import { answerForm, choiceButtons, questionKind, questionText, revealText, slipText } from '../../questions/views.ts';
import { countdownView, reportedNote, wholeListNote } from './countdown.ts';
import { podiumView } from './podium.ts';
import { standingLines } from './standings.ts';
import { teamLines } from './teams.ts';

const STANDINGS_SHOWN = 5;
const SLIPS_SHOWN = 2;
const RIGHT_NAMES_BUDGET = 500;

/** A quiz's public message, in whichever phase it is. */
export function quizView(t: Translator, game: QuizGame): View {
  const { quiz } = game;
  switch (quiz.phase) {
    case 'countdown':
      return countdownView(t, game);
    case 'asking':
      return roundView(t, game, quiz);
    case 'reveal':
      return revealView(t, game, quiz.question);
    case 'ended':
      return podiumView(t, game, quiz);
  }
}

export function roundForm(t: Translator, round: GameStep, quiz: Asking): Form {
  const note = `-# ${t('quiz.oneTry', { when: relativeTime(quiz.deadline) })}`;
  return answerForm(t, 'quiz', round, { title: roundTitle(t, quiz), question: quiz.question, note });
}

function roundView(t: Translator, game: QuizGame, quiz: Asking): View {
  const { id } = game;
  const round = { gameId: id, step: quiz.round };
  const choices = choiceButtons(t, 'quiz', round, quiz.question, quiz.choices ?? []);
  return {
    accent: ACCENT.question,
    parts: [
      lines(
        `🧠 **${roundTitle(t, quiz)}**`,
        questionText(t, quiz.question, quiz.choices),
        `-# ${dotted(questionKind(t, quiz.question), quiz.round === 1 && wholeListNote(t, quiz.settings), t('quiz.closes', { when: relativeTime(dueAt(quiz)) }))}`,
        reportedNote(t, game),
      ),
      choices,
      // Kept apart, so that a tap beside a choice does not stop the quiz.
      choices.length > 0 && DIVIDER,
      [
        choices.length === 0 && answerButton(t, 'quiz', round),
        nextButton(t, customId('quiz', 'next', id, quiz.round)),
        stopButton(t, customId('quiz', 'stop', id)),
      ],
    ],
  };
}

/** The round's buttons keep their places, or Stop would slide under a tap meant for Answer or Next. */
function revealButtons(t: Translator, id: string, wasTyped: boolean): (Button | false)[] {
  return [
    wasTyped && {
      label: t('reveal.closed'),
      emoji: '🔒',
      id: customId('none', 'closed'),
      disabled: true,
    },
    { ...nextButton(t, customId('none', 'skip')), disabled: true },
    stopButton(t, customId('quiz', 'stop', id)),
  ];
}

function nextButton(t: Translator, id: string): Button {
  return { label: t('quiz.next'), emoji: '⏭️', id };
}

function revealView(t: Translator, game: QuizGame, question: AnyQuestion): View {
  const { id, quiz, standings, commonMisses } = game;
  const played = standings.filter((player) => player.lastRound === quiz.round);
  const right = played.filter((player) => player.lastCorrect).sort((a, b) => a.lastMs - b.lastMs);
  const slips = commonMisses.map((given) => slipText(t, question, given)).filter(Boolean);
  const goesOn = endingAfterRound(quiz) === null;
  const nameOf = playerNamer(t, standings);
  const named = fitting(
    right.map((player) => `${nameOf(player.person)} (${seconds(t, player.lastMs)})`),
    RIGHT_NAMES_BUDGET,
  );
  const whoWasRight =
    right.length > 0
      ? lines(
          t('reveal.right', { right: right.length, played: played.length }),
          t('name.andMore', { names: t.list(named, 'unit'), unnamed: right.length - named.length }),
        )
      : t(played.length > 0 ? 'reveal.nobodyRight' : 'reveal.nobodyAnswered');
  return {
    accent: right.length > 0 ? ACCENT.right : ACCENT.neutral,
    parts: [
      lines(`🧠 **${roundTitle(t, quiz)}**`, revealText(t, question)),
      lines(...slips.slice(0, SLIPS_SHOWN)),
      whoWasRight,
      standings.length > 0 && DIVIDER,
      standings.length > 0 && teamLines(t, game),
      lines(
        standingLines(t, standings.slice(0, STANDINGS_SHOWN), nameOf),
        goesOn && quiz.silentRounds > 0 && `-# ${t('reveal.silenceWarning')}`,
      ),
      goesOn &&
        revealButtons(t, id, isFromList(question) ? question.wrong === null : quiz.settings.answers === 'typed'),
    ],
  };
}

function roundTitle(t: Translator, { round, settings }: Quiz): string {
  return t('quiz.round', { round, rounds: settings.rounds });
}
