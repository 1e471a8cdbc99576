import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import type { ListQuestion } from '../../../game/lists/types.ts';
import { choicesFor } from '../../../game/questions/choices.ts';
import { fromList, type QuestionFromList } from '../../../game/questions/from-list.ts';
import { Random } from '../../../game/random.ts';
import { SAMPLES, type Sample, times } from '../../gallery/sample.ts';

const EVERYDAY: ListQuestion[] = [
  {
    kind: 'typed',
    text: 'What is a quarter as a decimal?',
    answers: [{ text: '0.25', value: '1/4' }],
    explanation: 'Halve 1, then halve it again.',
  },
  { kind: 'typed', text: 'Which shape has six sides?', answers: [{ text: 'hexagon' }, { text: 'a hexagon' }] },
  withChoices('Which of these is prime?', ['17', '21', '27', '33'], 1),
  withChoices('What is the median?', ['The middle value, once all are in order', 'The commonest value'], 1),
];

/** Every character needs escaping, and every line isolating from its right-to-left script. */
function longest(length: number, lines = 1): string {
  return `${'\u0600*\n'.repeat(lines - 1)}\u0600`.padEnd(length, '*');
}

function atTheLimits(): ListQuestion[] {
  const asked = {
    text: longest(LIST_LIMITS.questionLength, 13),
    explanation: longest(LIST_LIMITS.explanationLength, 13),
  };
  const answers = times(LIST_LIMITS.choices, (index) => `${longest(LIST_LIMITS.answerLength - 1)}${'_~|@'[index]}`);
  return [
    { ...withChoices(asked.text, answers, 3), ...asked },
    { kind: 'typed', ...asked, answers: answers.map((text) => ({ text, value: '1' })) },
    { kind: 'typed', ...asked, answers: answers.map((text) => ({ text })) },
    withChoices('*'.repeat(120), ['*'.repeat(24), '_'.repeat(24)], 2),
  ];
}

function withChoices(text: string, choices: string[], right: number): ListQuestion {
  return { kind: 'choice', text, choices: choices.map((choice, place) => ({ text: choice, right: place < right })) };
}

export interface ListSample {
  question: QuestionFromList;
  choices: string[] | null;
  /** A wrong answer. */
  given: string;
}

export function writtenListQuestions({ level }: Sample): ListQuestion[] {
  return level === SAMPLES.worst.level ? atTheLimits() : EVERYDAY;
}

/** One of each way to ask from a list. */
export function sampleListQuestions(sample: Sample): ListSample[] {
  const isWorst = sample.level === SAMPLES.worst.level;
  return writtenListQuestions(sample).map((written) => {
    const question = fromList(isWorst ? longest(LIST_LIMITS.nameLength) : 'Week 3', written);
    const given = isWorst ? longest(LIST_LIMITS.answerLength) : (question.wrong?.[0] ?? '0.4');
    return { question, choices: choicesFor(Random.fromSeed(2), question, 'typed'), given };
  });
}
