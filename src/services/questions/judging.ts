import { judgeChoice } from '../../game/questions/choices.ts';
import { type AnyQuestion, isFromList } from '../../game/questions/from-list.ts';
import { type Attempt, judge } from '../../game/questions/judge.ts';
import { placeTyped } from '../../game/questions/list-choices.ts';
import type { AnswerSource } from '../../store/questions/answers.ts';
import type { GameStep } from '../context.ts';
import type { Refusal } from '../refusal.ts';

/** What a member typed, or the place of the button that they tapped. */
export type QuestionResponse = string | { place: number };

/** Where there are choices, typing one is the same as tapping it. A refusal costs no try. */
export function judgeResponse(
  { question, choices }: { question: AnyQuestion; choices: readonly string[] | null },
  response: QuestionResponse,
  { locale, ...asked }: { source: AnswerSource; question: GameStep; locale: string },
): Attempt | Refusal {
  const at = (place: number): Attempt | Refusal =>
    judgeChoice(question, choices ?? [], place) ?? { refused: 'notOnAButton' };
  if (typeof response !== 'string') return at(response.place);
  if (choices && isFromList(question)) return at(placeTyped(choices, response));
  const attempt = judge(question, response, locale);
  if (!attempt.ok) return { refused: 'unreadable', cause: attempt.cause, ...asked };
  return choices ? at(choices.indexOf(attempt.given)) : attempt;
}
