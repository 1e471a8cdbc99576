import { thinkingTime } from '../../game/questions/thinking-time.ts';
import type { Question } from '../../game/questions/types.ts';
import type { RaidMove } from '../../game/raid/bosses.ts';
import { type Action, strengthOf } from '../../game/raid/clash.ts';
import { earliestRecentRound, earlyCloseAt } from '../../game/raid/raid.ts';
import { type RaidSum, withAction } from '../../game/raid/raider.ts';
import { Random } from '../../game/random.ts';
import { anyoneStillToAct } from '../../store/raid/players.ts';
import { setRaidDue } from '../../store/raid/raids.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { freshQuestion } from '../practice/self-paced.ts';
import { recordAnswer, type Verdict } from '../questions/answers.ts';
import { loadDesk } from '../questions/desk.ts';
import { judgeResponse } from '../questions/judging.ts';
import { skillIn } from '../questions/learning.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { onRaid, refuseWith } from './commit.ts';
import { findOrSeat, findPartyMember, type PartyMember, savePartyMember } from './party.ts';

export interface OpenSum {
  kind: 'sum';
  raidId: string;
  sum: RaidSum;
  /** Null if the round that it was opened for is over. */
  closesAt: number | null;
}

/** A move that took the strength of a late answer, and so needed no sum. */
interface HeldMove extends Action {
  kind: 'held';
}

export interface RaidVerdict extends Action {
  kind: 'raid';
  asked: GameStep;
  question: Question;
  verdict: Verdict;
  /** `held` came after its round, and waits for the member's next move. `over` came after the raid. */
  effect: 'acted' | 'held' | 'over';
}

/** Opens the member's sum for this move. Picking again before answering changes the move, and never the sum. */
export function pickMove(
  context: Context,
  actor: Actor,
  { gameId, step: round }: GameStep,
  move: RaidMove,
): Promise<OpenSum | HeldMove | Refusal> {
  return onRaid<OpenSum | HeldMove>(context, actor, gameId, async (unit, record) => {
    const { raid } = record;
    if (raid.phase === 'ended') return { refused: 'raidOver' };
    if (raid.phase !== 'acting' || raid.round !== round) return refuseWith('raidRoundClosed', record);
    const member = await findOrSeat(unit, record, await loadCharacter(unit, actor), actor.at);
    if (isRefusal(member)) return member;
    const { entry } = member;
    if (entry.lastRound === round) return { refused: 'alreadyActed' };
    if (entry.heldStrength > 0) {
      const action = { move, strength: entry.heldStrength };
      await act(unit, member, action, context.clock.now());
      return { kind: 'held', ...action };
    }

    const drawn = entry.sum ?? { question: await drawQuestion(context, unit, member), askedAt: actor.at, step: round };
    const sum = { ...drawn, move, round };
    await savePartyMember(unit, { ...member, entry: { ...entry, sum, seenRound: round } });
    // The round may have been about to close early, with everyone else done.
    await setRaidDue(unit, record, raid.deadline);
    return { kind: 'sum', raidId: gameId, sum, closesAt: raid.deadline };
  });
}

export function reopenSum(context: Context, actor: Actor, asked: GameStep): Promise<OpenSum | Refusal> {
  return onOpenSum<OpenSum>(context, actor, asked, async (_unit, { record: { id, raid } }, sum) => {
    const inTime = raid.phase === 'acting' && raid.round === sum.round;
    return { kind: 'sum', raidId: id, sum, closesAt: inTime ? raid.deadline : null };
  });
}

export function submitSum(
  context: Context,
  actor: Actor,
  asked: GameStep,
  typed: string,
): Promise<RaidVerdict | Refusal> {
  return onOpenSum(context, actor, asked, (unit, member, sum) => answerSum(context, unit, actor, member, sum, typed));
}

/** An answer is marked however late it comes, so a slow member loses nothing but the round. */
export async function answerSum(
  context: Context,
  unit: Unit,
  actor: Actor,
  { record, character, entry }: PartyMember,
  { question, askedAt, step, move, round }: RaidSum,
  typed: string,
): Promise<RaidVerdict | Refusal> {
  const asked = { gameId: record.id, step };
  const attempt = judgeResponse({ question, choices: null }, typed, {
    source: 'raid',
    question: asked,
    locale: actor.locale,
  });
  if (isRefusal(attempt)) return attempt;

  const { given, correct } = attempt;
  const elapsedMs = thinkingTime(askedAt, actor.at);
  const answer = { ...asked, source: 'raid', question, given, correct, elapsedMs, answeredAt: actor.at } as const;
  const verdict = await recordAnswer(unit, character, answer);
  const action = { move, strength: strengthOf(correct) };
  const result = { kind: 'raid', asked, question, verdict, ...action } as const;

  const { raid } = record;
  const member = { record, character: verdict.character };
  if (raid.phase === 'ended') {
    await savePartyMember(unit, { ...member, entry: { ...entry, sum: null } });
    return { ...result, effect: 'over' };
  }
  const marked = { ...entry, sum: null, answered: entry.answered + 1, correct: entry.correct + Number(correct) };
  if (raid.phase === 'acting' && raid.round === round) {
    await act(unit, { ...member, entry: marked }, action, context.clock.now());
    return { ...result, effect: 'acted' };
  }
  // The boss has another plan by now, so the member picks their move afresh.
  await savePartyMember(unit, {
    ...member,
    entry: { ...marked, heldStrength: action.strength, seenRound: raid.round },
  });
  if (raid.phase === 'acting') await setRaidDue(unit, record, raid.deadline);
  return { ...result, effect: 'held' };
}

async function act(unit: Unit, member: PartyMember, action: Action, now: number): Promise<void> {
  const { record, entry } = member;
  const { raid } = record;
  await savePartyMember(unit, { ...member, entry: withAction(entry, raid.round, action) });
  const awaited = await anyoneStillToAct(unit, record.id, { since: earliestRecentRound(raid), open: raid.round });
  if (!awaited) await setRaidDue(unit, record, earlyCloseAt(raid, action, now));
}

async function drawQuestion(context: Context, unit: Unit, { record, character }: PartyMember): Promise<Question> {
  const { topic } = record.raid;
  const random = new Random(context.newSeed());
  const { estimate: skill } = await skillIn(unit, character.id, topic);
  return freshQuestion(random, { character, skill }, { topic }, { chosen: false, justAsked: [] });
}

function onOpenSum<Result>(
  context: Context,
  actor: Actor,
  { gameId, step }: GameStep,
  use: (unit: Unit, member: PartyMember, sum: RaidSum) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return onRaid<Result>(context, actor, gameId, async (unit, record) => {
    const member = await findPartyMember(unit, record, (await loadDesk(unit, actor)).character, actor.at);
    return member?.entry.sum?.step === step ? use(unit, member, member.entry.sum) : { refused: 'raidSumGone' };
  });
}
