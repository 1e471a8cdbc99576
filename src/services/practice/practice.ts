import type { PracticeSession, PracticeSettings } from '../../game/practice/session.ts';
import { type AnyQuestion, isFromList } from '../../game/questions/from-list.ts';
import type { Attempt } from '../../game/questions/judge.ts';
import { comfortLevel } from '../../game/questions/skill.ts';
import { thinkingTime } from '../../game/questions/thinking-time.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { isOccupied } from '../../store/duel/seats.ts';
import * as practices from '../../store/practice/practices.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, type GameStep, newId } from '../context.ts';
import { recordAnswer, type Verdict } from '../questions/answers.ts';
import { loadDesk } from '../questions/desk.ts';
import { judgeResponse, type QuestionResponse } from '../questions/judging.ts';
import { skillIn } from '../questions/learning.ts';
import { refuseIfOptionsClash } from '../questions/options.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { openQuestion, questionAfter } from './asking.ts';
import { openList } from './from-list.ts';

/** What a card tells above its open question. */
export type PracticeNews =
  | { of: 'opening'; replaced: PracticeSummary | null }
  | { of: 'answer'; question: AnyQuestion; verdict: Verdict; inFight: boolean }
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

export async function startPractice(
  context: Context,
  actor: Actor,
  asked: Partial<PracticeSettings>,
  byTeacher = false,
): Promise<Practice | Refusal> {
  const { list, table = null, topic = table ? 'tables' : 'mixed', difficulty = null, answers = 'typed' } = asked;
  const clash = refuseIfOptionsClash(asked);
  if (clash) return clash;
  const settings = { topic, table, difficulty, answers };
  return context.store.run<Practice | Refusal>(async (unit) => {
    const listed =
      list === undefined ? null : await openList(context, unit, actor.guildId, { name: list, teacher: byTeacher });
    if (listed && isRefusal(listed)) return listed;
    const character = await saveCharacter(unit, await loadCharacter(unit, actor));
    const earlier = await practices.findSession(unit, character.id);
    const replaced = earlier && earlier.step > 1 ? await summaryOf(unit, character, earlier) : null;
    const { estimate: skill } = await skillIn(unit, character.id, topic);
    const session: PracticeSession = {
      id: newId(),
      ...settings,
      ...(listed ?? (await openQuestion(context, unit, { character, skill }, settings))),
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
    if (session.step !== asked.step || isFromList(session.question)) return cardOf(character, session, asked);
    const hinted = { ...session, hinted: true };
    await practices.saveSession(unit, character.id, hinted);
    return cardOf(character, hinted, asked);
  });
}

/** No `response` is a skip. */
export function answerPractice(
  context: Context,
  actor: Actor,
  asked: GameStep,
  response: QuestionResponse | null,
): Promise<Practice | Refusal> {
  return inSession<Practice>(context, actor, asked.gameId, async (unit, character, session) => {
    const stale: Refusal = { refused: 'practiceMovedOn', open: { gameId: session.id, step: session.step } };
    if (session.step !== asked.step) return stale;
    if (response === null) return closeQuestion(context, unit, actor, character, session, null);
    return answerSession(context, unit, actor, character, session, response);
  });
}

export async function answerSession(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
  session: PracticeSession,
  response: QuestionResponse,
): Promise<Practice | Refusal> {
  const question = { gameId: session.id, step: session.step };
  const attempt = judgeResponse(session, response, { source: 'practice', question, locale: actor.locale });
  return isRefusal(attempt) ? attempt : closeQuestion(context, unit, actor, character, session, attempt);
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
    const { character, session } = await loadDesk(unit, actor);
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
  const { id: gameId, step, question } = session;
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
    elapsedMs: thinkingTime(session.askedAt, actor.at),
    answeredAt: actor.at,
  });
  const { character, correct } = verdict;
  const next: PracticeSession = {
    ...session,
    ...(await questionAfter(context, unit, session, verdict)),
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
  // A list's misses come back only within the sitting.
  const missesWaiting = session.hand ? 0 : await practices.countMisses(unit, character.id);
  return { character, session, level, missesWaiting };
}
