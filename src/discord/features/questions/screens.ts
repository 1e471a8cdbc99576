import { drawChoices } from '../../../game/questions/choices.ts';
import { generateQuestion } from '../../../game/questions/generate.ts';
import { MAX_LEVEL } from '../../../game/questions/ladder.ts';
import { problemOf } from '../../../game/questions/problem.ts';
import { UNREADABLE_CAUSES } from '../../../game/questions/read-answer.ts';
import { factQuestion } from '../../../game/questions/topics/tables.ts';
import type { Question } from '../../../game/questions/types.ts';
import { ANSWER_FORMS, TOPICS } from '../../../game/questions/types.ts';
import { slipBehind, slipsOf, workingOf } from '../../../game/questions/working.ts';
import { Random } from '../../../game/random.ts';
import type { Translator } from '../../../locales/translator.ts';
import { CLAIMANT_NAMES } from '../../../services/questions/answer-anything.ts';
import { lines } from '../../core/views/text.ts';
import type { View } from '../../core/views/view.ts';
import { ACCENT } from '../../core/views/view.ts';
import type { Screens } from '../../gallery/sample.ts';
import { STEP, sampleQuestion, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { sampleListQuestions } from './samples.ts';
import { answerForm, choiceButtons, hintText, questionKind, questionText, slipText, workedSolution } from './views.ts';
import { whichView } from './which.ts';

/** Enough from each rung to meet every method, note and slip. */
const DRAWS_PER_RUNG = 60;

/** One question for each method, note and slip that is not shown by an earlier one. */
function teachingExamples(): Question[] {
  const random = Random.fromSeed(1);
  const seen = new Set<string>();
  const drawn = TOPICS.flatMap((topic) =>
    times(MAX_LEVEL * DRAWS_PER_RUNG, (index) => generateQuestion(random, topic, 1 + (index % MAX_LEVEL))),
  );
  return drawn.filter((question) => {
    const before = seen.size;
    seen.add(`method.${question.method.id}`);
    for (const step of workingOf(question.method)) if (typeof step !== 'string') seen.add(`note.${step.note?.id}`);
    for (const { value } of slipsOf(question)) seen.add(`slip.${slipBehind(question, value)?.id}`);
    return seen.size > before;
  });
}

let examples: Question[] | undefined;

function lessonView(t: Translator, question: Question): View {
  const slips = new Map(slipsOf(question).map(({ value }) => [slipBehind(question, value)?.id, value]));
  return {
    accent: ACCENT.question,
    parts: [
      lines(questionText(t, question), hintText(t, question)),
      choiceButtons(t, 'practice', STEP, question, drawChoices(Random.fromSeed(1), question)),
      lines(workedSolution(t, question), ...[...slips.values()].map((given) => slipText(t, question, given))),
    ],
  };
}

export const questionsScreens: Screens = {
  which(t, sample) {
    const { text } = sampleQuestion(sample);
    const questions = CLAIMANT_NAMES.map((source) => {
      return { ...STEP, source, text, closed: source === 'duel' ? ('sumTooLate' as const) : null };
    });
    return [whichView(t, { kind: 'unclear', typed: sample.given, questions })];
  },

  lesson: (t) => {
    examples ??= teachingExamples();
    return [
      ...examples,
      {
        ...factQuestion({ left: 2, right: 6 }),
        text: '15% of 80',
        method: { id: 'written', steps: ['8 + 4', '12'] },
      } satisfies Question,
    ].map((question) => lessonView(t, question));
  },
  fromList: (t, sample) =>
    sampleListQuestions(sample).flatMap(({ question, choices }) => [
      {
        accent: ACCENT.question,
        parts: [
          lines(questionText(t, question, choices), `-# ${questionKind(t, question)}`),
          choiceButtons(t, 'practice', STEP, question, choices ?? []),
          workedSolution(t, question),
        ],
      },
      answerForm(t, 'practice', STEP, { title: t('form.label'), question }),
    ]),
  form: (t) =>
    ANSWER_FORMS.map((form) => {
      const question = { ...factQuestion({ left: 7, right: 8 }), ...problemOf([3277, '÷', 56]), form };
      return answerForm(t, 'practice', STEP, { title: t('form.label'), question });
    }),
  unreadable: (t) =>
    UNREADABLE_CAUSES.map((cause) => refusalView(t, { refused: 'unreadable', cause, source: 'quiz', question: STEP })),
};
