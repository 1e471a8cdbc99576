import { afterAnswer, firstDeal, type Hand, type Held, stepOn } from '../../game/practice/hand.ts';
import type { OpenQuestion } from '../../game/practice/session.ts';
import { fromList } from '../../game/questions/from-list.ts';
import { shuffleChoices } from '../../game/questions/list-choices.ts';
import { Random } from '../../game/random.ts';
import { findListQuestions } from '../../store/lists/entries.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import { findListToStart, type WantedList } from '../lists/starting.ts';
import { isRefusal, type Refusal } from '../refusal.ts';

type Asked = OpenQuestion & { hand: Hand };

export async function openList(
  context: Context,
  unit: Unit,
  guildId: string,
  wanted: WantedList,
): Promise<(Asked & { list: string }) | Refusal> {
  const list = await findListToStart(unit, guildId, wanted);
  if (isRefusal(list)) return list;
  const { positions, walk } = firstDeal(new Random(context.newSeed()), list.size);
  const dealt = await findListQuestions(unit, list.id, positions);
  if (dealt.length === 0) return { refused: 'noSuchList' };
  const waiting = dealt.map((question) => ({ question: fromList(list.name, question), timesMissed: 0 }));
  return { ...askFirst(context, { listId: list.id, walk, waiting }), list: list.name };
}

export async function nextFromList(
  context: Context,
  unit: Unit,
  hand: Hand,
  closed: Held,
  correct: boolean,
): Promise<Asked> {
  const walk = hand.walk && correct ? stepOn(hand.walk) : null;
  const [drawn] = walk ? await findListQuestions(unit, hand.listId, [walk.position]) : [];
  const waiting = afterAnswer(hand.waiting, closed, correct, drawn && fromList(closed.question.list, drawn));
  return askFirst(context, { ...hand, walk: walk ?? hand.walk, waiting });
}

function askFirst(context: Context, hand: Hand): Asked {
  const [first, ...waiting] = hand.waiting as [Held, ...Held[]];
  const choices = shuffleChoices(new Random(context.newSeed()), first.question);
  return { ...first, choices, hinted: false, askedAt: context.clock.now(), hand: { ...hand, waiting } };
}
