import { revisitGap } from '../../game/practice/revisit.ts';
import type { PracticeSession, PracticeSettings } from '../../game/practice/session.ts';
import { judgeChoice } from '../../game/questions/choices.ts';
import { type Attempt, judge } from '../../game/questions/judge.ts';
import { comfortLevel } from '../../game/questions/skill.ts';
import type { Question } from '../../game/questions/types.ts';
import { MINUTE } from '../../game/time.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { isOccupied } from '../../store/duel/seats.ts';
import * as practices from '../../store/practice/practices.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, type GameStep, newId } from '../context.ts';
import { recordAnswer, skillIn, type Verdict } from '../questions/answers.ts';
import type { Refusal } from '../refusal.ts';
import { openQuestion } from './asking.ts';

/** Practice has no timer, so a longer time means that the player walked away. */
const LONGEST_THOUGHT_MS = 10 * MINUTE;

/** What a card tells above its open question. */
export type PracticeNews =
  | { of: 'opening'; replaced: PracticeSummary | null }
  | { of: 'answer'; question: Question; verdict: Verdict; inFight: boolean }
  /** The pressed card showed an earlier question. */
  | { of: 'outdatedCard' };

export interface Practice {
  kind: 'practice';
  character: CharacterRecord;
  session: PracticeSession;
  news: PracticeNews | null;
}

export interface PracticeSummary {
  character: CharacterRecord;
  session: PracticeSession;
  level: number;
  missesWaiting: number;
}

/** What the member does about the open question. */
export type PracticeReply = { typed: string } | { place: number } | 'skip';

export async function startPractice(
  context: Context,
  actor: Actor,
  { table = null, topic = table ? 'tables' : 'mixed', difficulty = null, answers = 'typed' }: Partial<PracticeSettings>,
): Promise<Practice | Refusal> {
  if (table && topic !== 'tables') return { refused: 'tableWithOtherTopic' };
  const settings = { topic, table, difficulty, answers };
  return context.store.run<Practice>(async (unit) => {
    const character = await saveCharacter(unit, await loadCharacter(unit, actor));
    const earlier = await practices.findSession(unit, character.id);
    const replaced = earlier && earlier.step > 1 ? await summaryOf(unit, character, earlier) : null;
    const { estimate: skill } = await skillIn(unit, character.id, topic);
    const session: PracticeSession = {
      id: newId(),
      ...settings,
      ...(await openQuestion(context, unit, { character, skill }, settings)),
      step: 1,
      correct: 0,
      xp: 0,
      weeklyPoints: 0,
      totalMs: 0,
      startingLevel: comfortLevel(skill),
    };
    await practices.saveSession(unit, character.id, session);
    return { kind: 'practice', character, session, news: { of: 'opening', replaced } };
  });
}

/** The sitting as it stands, for a button made at `asked.step`. */
export function showPractice(context: Context, actor: Actor, asked: GameStep): Promise<Practice | Refusal> {
  return inSession(context, actor, asked.gameId, async (_unit, character, session) =>
    cardOf(character, session, asked),
  );
}

export function takeHint(context: Context, actor: Actor, asked: GameStep): Promise<Practice | Refusal> {
  return inSession(context, actor, asked.gameId, async (unit, character, session) => {
    if (session.step !== asked.step) return cardOf(character, session, asked);
    const hinted = { ...session, hinted: true };
    await practices.saveSession(unit, character.id, hinted);
    return cardOf(character, hinted, asked);
  });
}

export function answerPractice(
  context: Context,
  actor: Actor,
  asked: GameStep,
  reply: PracticeReply,
): Promise<Practice | Refusal> {
  return inSession<Practice>(context, actor, asked.gameId, async (unit, character, session) => {
    const stale: Refusal = { refused: 'practiceMovedOn', open: { gameId: session.id, step: session.step } };
    if (session.step !== asked.step) return stale;
    if (reply === 'skip') return closeQuestion(context, unit, actor, character, session, null);
    if ('typed' in reply) return answerSession(context, unit, actor, character, session, reply.typed);
    const attempt = judgeChoice(session.question, session.choices ?? [], reply.place);
    return attempt ? closeQuestion(context, unit, actor, character, session, attempt) : stale;
  });
}

export async function answerSession(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
  session: PracticeSession,
  typed: string,
): Promise<Practice | Refusal> {
  const attempt = judge(session.question, typed, actor.locale);
  if (attempt.ok) return closeQuestion(context, unit, actor, character, session, attempt);
  const question = { gameId: session.id, step: session.step };
  return { refused: 'unreadable', cause: attempt.cause, source: 'practice', question };
}

export function stopPractice(context: Context, actor: Actor, id: string): Promise<PracticeSummary | Refusal> {
  return inSession(context, actor, id, async (unit, character, session) => {
    await practices.deleteSession(unit, character.id);
    return summaryOf(unit, character, session);
  });
}

function inSession<Result>(
  context: Context,
  actor: Actor,
  id: string,
  work: (unit: Unit, character: CharacterRecord, session: PracticeSession) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return context.store.run<Result | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const session = await practices.findSession(unit, character.id);
    return session?.id === id ? work(unit, character, session) : { refused: 'practiceOver' };
  });
}

/** No `attempt` is a skip. */
async function closeQuestion(
  context: Context,
  unit: Unit,
  actor: Actor,
  before: CharacterRecord,
  session: PracticeSession,
  attempt: Attempt | null,
): Promise<Practice> {
  const { id: gameId, step, question, topic } = session;
  const verdict = await recordAnswer(unit, before, {
    source: 'practice',
    gameId,
    step,
    question,
    given: attempt?.given ?? null,
    correct: attempt?.correct ?? false,
    // Typing one of the values in view is still choosing it.
    chosen: attempt !== null && session.choices !== null,
    hinted: session.hinted,
    skipped: attempt === null,
    repeated: session.timesMissed > 0,
    elapsedMs: Math.min(LONGEST_THOUGHT_MS, Math.max(0, actor.at - session.askedAt)),
    answeredAt: actor.at,
  });
  const { character, correct } = verdict;
  if (!correct) {
    const timesMissed = session.timesMissed + 1;
    const dueAtAnswer = character.answered + revisitGap(timesMissed);
    await practices.saveMiss(unit, character.id, { question, timesMissed }, dueAtAnswer);
  }

  const skill = (question.topic === topic && verdict.skill) || (await skillIn(unit, character.id, topic)).estimate;
  const next: PracticeSession = {
    ...session,
    ...(await openQuestion(context, unit, { character, skill }, session, session)),
    step: step + 1,
    correct: session.correct + Number(correct),
    xp: session.xp + verdict.xp,
    weeklyPoints: session.weeklyPoints + Number(verdict.weeklyPoint),
    totalMs: session.totalMs + verdict.elapsedMs,
  };
  await practices.saveSession(unit, character.id, next);
  const inFight = correct && (await isOccupied(unit, character.id));
  return { kind: 'practice', character, session: next, news: { of: 'answer', question, verdict, inFight } };
}

function cardOf(character: CharacterRecord, session: PracticeSession, asked: GameStep): Practice {
  return { kind: 'practice', character, session, news: session.step === asked.step ? null : { of: 'outdatedCard' } };
}

async function summaryOf(unit: Unit, character: CharacterRecord, session: PracticeSession): Promise<PracticeSummary> {
  const level = comfortLevel((await skillIn(unit, character.id, session.topic)).estimate);
  return { character, session, level, missesWaiting: await practices.countMisses(unit, character.id) };
}
