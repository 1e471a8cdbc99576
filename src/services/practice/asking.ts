import type { Hand } from '../../game/practice/hand.ts';
import { suits } from '../../game/practice/next-question.ts';
import { topicsRevisitedIn } from '../../game/practice/revisit.ts';
import type { Miss, OpenQuestion, PracticeSession, PracticeSettings } from '../../game/practice/session.ts';
import { choicesFor } from '../../game/questions/choices.ts';
import { isFromList } from '../../game/questions/from-list.ts';
import type { Skill } from '../../game/questions/skill.ts';
import { Random } from '../../game/random.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { findDueMisses } from '../../store/practice/practices.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import type { Verdict } from '../questions/answers.ts';
import { skillIn } from '../questions/learning.ts';
import { nextFromList } from './from-list.ts';
import { bringBackLater, freshQuestion } from './self-paced.ts';

/** How many due misses are looked through for one that keeps to a fixed table or difficulty. */
const MISSES_CONSIDERED = 40;

/** A miss that is due, or else a fresh question. `previous` is the question just closed, if any. */
export async function openQuestion(
  context: Context,
  unit: Unit,
  { character, skill }: { character: CharacterRecord; skill: Skill },
  settings: PracticeSettings,
  previous?: Miss,
): Promise<OpenQuestion> {
  const random = new Random(context.newSeed());
  const chosen = settings.answers === 'choices';
  // Two old misses in a row would feel like a punishment.
  const due = previous && previous.timesMissed > 0 ? undefined : await dueMiss(unit, character, settings);
  const justAsked = previous ? [previous.question.text] : [];
  const question = due?.question ?? freshQuestion(random, { character, skill }, settings, { chosen, justAsked });
  return {
    question,
    timesMissed: due?.timesMissed ?? 0,
    choices: choicesFor(random, question, settings.answers),
    hinted: false,
    askedAt: context.clock.now(),
  };
}

/** What follows the session's question, now that it is marked. A miss is kept to come back. */
export async function questionAfter(
  context: Context,
  unit: Unit,
  session: PracticeSession,
  { character, correct, skill }: Verdict,
): Promise<OpenQuestion> {
  const { question, timesMissed, topic, hand } = session;
  if (isFromList(question)) return nextFromList(context, unit, hand as Hand, { question, timesMissed }, correct);
  if (!correct) await bringBackLater(unit, character, { question, timesMissed });
  const known = (question.topic === topic && skill) || (await skillIn(unit, character.id, topic)).estimate;
  return openQuestion(context, unit, { character, skill: known }, session, { question, timesMissed });
}

async function dueMiss(unit: Unit, character: CharacterRecord, settings: PracticeSettings): Promise<Miss | undefined> {
  const take = settings.table || settings.difficulty ? MISSES_CONSIDERED : 1;
  const misses = await findDueMisses(unit, character, topicsRevisitedIn(settings.topic), take);
  return misses.find(({ question }) => suits(settings, question));
}
