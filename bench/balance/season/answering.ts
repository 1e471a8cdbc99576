import { isFinished, openSum } from '../../../src/game/daily/daily.ts';
import type { Question, Topic } from '../../../src/game/questions/types.ts';
import type { Actor } from '../../../src/services/context.ts';
import { answerDaily, openNextSum, showDaily } from '../../../src/services/daily/daily.ts';
import { nextSumOf } from '../../../src/services/daily/standing.ts';
import { answerPractice, startPractice } from '../../../src/services/practice/practice.ts';
import type { CharacterRecord } from '../../../src/services/records.ts';
import { chanceOfRight } from '../../learners/model.ts';
import { answerMs, PACE } from '../sums.ts';
import { granted, type Member, SECONDS } from './member.ts';

export async function playDaily(member: Member): Promise<void> {
  const { context } = member;
  let standing = await granted(showDaily(context, member.after(SECONDS.screen)));
  while (!standing.daily || !isFinished(standing.daily)) {
    const sum = nextSumOf(standing);
    const { daily } = await granted(openNextSum(context, member.after(0), sum.gameId));
    standing = await answer(member, openSum(daily), 0, (actor, typed) =>
      granted(answerDaily(context, actor, sum, typed)),
    );
  }
}

/** Answers at least one question. */
export async function practise(member: Member, topic: Topic, enough: (character: CharacterRecord) => boolean) {
  const { context } = member;
  let practice = await granted(startPractice(context, member.after(SECONDS.screen), { topic }));
  do {
    const { id: gameId, step, question, timesMissed } = practice.session;
    practice = await answer(member, question as Question, timesMissed, (actor, typed) =>
      granted(answerPractice(context, actor, { gameId, step }, typed)),
    );
  } while (!enough(practice.character));
}

async function answer<Result>(
  member: Member,
  question: Question,
  timesMissed: number,
  send: (actor: Actor, typed: string) => Promise<Result>,
): Promise<Result> {
  const { persona, random } = member;
  const right = random.chance(chanceOfRight(persona.learner, question.text, timesMissed));
  const actor = member.after(answerMs(persona.learner, question.text, PACE, random) / 1000);
  const result = await send(actor, `${Number(question.answer) + Number(!right)}`);
  member.after(right ? SECONDS.readingRight : SECONDS.readingSolution);
  return result;
}
