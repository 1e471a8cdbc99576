import type { ListQuestion } from '../../../../game/lists/types.ts';
import { choicesFor } from '../../../../game/questions/choices.ts';
import { fromList } from '../../../../game/questions/from-list.ts';
import { Random } from '../../../../game/random.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { QUESTIONS_SHOWN } from '../../../../services/lists/browsing.ts';
import { fitting, lines } from '../../../core/views/text.ts';
import { DIVIDER, type Part } from '../../../core/views/view.ts';
import { plainWithin } from '../../questions/list-text.ts';
import { choiceButtons, questionText } from '../../questions/views.ts';

const LONGEST_ANSWERS = 120;
const LONGEST_EXPLANATION = 120;

/** The first questions as players will see them, each with its answer beneath: as many as fit in `budget` characters. */
export function firstQuestions(t: Translator, questions: ListQuestion[], budget: number): Part[] {
  const random = Random.fromSeed(questions.length);
  const shown = questions.slice(0, QUESTIONS_SHOWN).map((written, step) => {
    const question = fromList('', written);
    const choices = choicesFor(random, question, 'typed');
    const buttons = choices ? choiceButtons(t, 'practice', { gameId: '-', step }, question, choices) : [];
    const answers = plainWithin(question.answers.map(({ text }) => text).join(' · '), LONGEST_ANSWERS);
    return {
      asked: questionText(t, question, choices),
      buttons: buttons.map((button) => ({ ...button, disabled: true })),
      solved: lines(
        t('list.answers', { count: question.answers.length, answers }),
        question.explanation && `-# ${plainWithin(question.explanation, LONGEST_EXPLANATION)}`,
      ),
    };
  });
  const { length } = fitting(
    shown.map(({ asked, solved }) => asked + solved),
    budget,
  );
  return shown.slice(0, length).flatMap(({ asked, buttons, solved }) => [DIVIDER, asked, buttons, solved]);
}
