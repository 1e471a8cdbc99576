import { bonusMs } from '../../game/duel/bonus.ts';
import type { MoveId } from '../../game/duel/moves.ts';
import { askSum, closeSum, type OpenSum, play, powerOf, restartClock } from '../../game/duel/state.ts';
import { generateQuestion } from '../../game/questions/generate.ts';
import type { Attempt } from '../../game/questions/judge.ts';
import { pitchProven } from '../../game/questions/proven.ts';
import { Random } from '../../game/random.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { saveDuel, wantDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { recordAnswer } from '../questions/answers.ts';
import { judgeResponse } from '../questions/judging.ts';
import { skillIn } from '../questions/learning.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { commitAction, commitTurn, withState } from './commit.ts';
import { withComputerReply } from './computer.ts';
import { type LiveDuel, type Seated, takeSeat } from './seats.ts';
import { isStranded } from './stranded.ts';
import { answerOf } from './sums.ts';

/**
 * Plays a move, from a button (which names its turn) or from a command. In a sums duel the move waits behind a
 * question, and the duel comes back with that question open.
 */
export async function playMove(
  context: Context,
  actor: Actor,
  move: MoveId,
  turn?: GameStep,
): Promise<DuelRecord | Refusal> {
  const result = await context.store.run<DuelRecord | Refusal>(async (unit) => {
    const seated = await takeTurn(unit, actor, turn);
    if (isRefusal(seated)) return seated;
    const { duel, seat } = seated;
    if (duel.state.sum) return duel;

    const now = context.clock.now();
    const played = play(duel.state, { type: 'move', seat, move, power: 'full' }, now);
    if (played === 'notEnoughMana') return { refused: played, move, mana: duel.state.fighters[seat].mana };
    if (typeof played === 'string') return { refused: played };
    if (duel.mode !== 'sums') return commitTurn(unit, duel, played, now);

    const random = new Random(context.newSeed());
    const skill = await skillIn(unit, (await loadCharacter(unit, actor)).id, 'mixed');
    const question = generateQuestion(random, 'mixed', pitchProven(random, skill.proven));
    const sum = { move, question, bonusMs: bonusMs(question.level, skill, duel.rulesVersion) };
    return saveDuel(unit, withState(duel, askSum(duel.state, sum, now), now));
  }, turn && wantDuel(turn.gameId));
  return withComputerReply(context, result);
}

/** The duel with its open question, to show the form again. */
export function showSum(context: Context, actor: Actor, turn: GameStep): Promise<DuelRecord | Refusal> {
  return context.store.run(async (unit) => {
    const open = await takeSum(unit, actor, turn);
    return isRefusal(open) ? open : open.duel;
  }, wantDuel(turn.gameId));
}

export async function answerSumForm(
  context: Context,
  actor: Actor,
  turn: GameStep,
  typed: string,
): Promise<DuelRecord | Refusal> {
  const result = await context.store.run(async (unit) => {
    const open = await takeSum(unit, actor, turn);
    return isRefusal(open) ? open : answerSum(context, unit, actor, open.duel, open.sum, typed);
  }, wantDuel(turn.gameId));
  return withComputerReply(context, result);
}

export async function answerSum(
  context: Context,
  unit: Unit,
  actor: Actor,
  duel: LiveDuel,
  sum: OpenSum,
  typed: string,
): Promise<DuelRecord | Refusal> {
  const asked = { source: 'duel', question: { gameId: duel.id, step: duel.state.turn }, locale: actor.locale } as const;
  const attempt = judgeResponse({ question: sum.question, choices: null }, typed, asked);
  if (isRefusal(attempt)) return attempt;
  const character = await loadCharacter(unit, actor);
  const fair = duel.interrupted || isStranded(duel) ? { ...duel, state: restartClock(duel.state, actor.at) } : duel;
  return resolveSum(unit, fair, sum, { character, attempt, at: actor.at }, context.clock.now());
}

/** Enters the answer in the player's history, and plays their move at the strength it earned. */
export async function resolveSum(
  unit: Unit,
  duel: LiveDuel,
  sum: OpenSum,
  { character, attempt, at }: { character: CharacterRecord; attempt: Attempt | null; at: number },
  now: number,
): Promise<DuelRecord> {
  const lastSum = closeSum(duel.state, sum, attempt, at);
  await recordAnswer(unit, character, answerOf(duel, lastSum, at), { heals: false });
  const action = { type: 'move', seat: lastSum.seat, move: sum.move, power: powerOf(sum, lastSum) } as const;
  return commitAction(unit, { ...duel, state: { ...duel.state, lastSum } }, action, now);
}

/** The actor's seat in a duel that they would resume or give up. */
export function findSeat(context: Context, actor: Actor, id: string): Promise<Seated | Refusal> {
  return context.store.run((unit) => takeSeat(unit, actor, id), wantDuel(id));
}

export function forfeit(context: Context, actor: Actor, id: string): Promise<DuelRecord | Refusal> {
  return context.store.run(async (unit) => {
    const seated = await takeSeat(unit, actor, id);
    if (isRefusal(seated)) return seated;
    return commitAction(unit, seated.duel, { type: 'forfeit', seat: seated.seat }, context.clock.now());
  }, wantDuel(id));
}

async function takeTurn(unit: Unit, actor: Actor, turn: GameStep | undefined): Promise<Seated | Refusal> {
  const seated = await takeSeat(unit, actor, turn?.gameId);
  if (isRefusal(seated)) return seated;
  const { duel, seat } = seated;
  if (turn && turn.step !== duel.state.turn) return { refused: 'staleTurn', game: duel };
  return duel.state.toMove === seat ? seated : { refused: 'notYourTurn', game: duel };
}

async function takeSum(unit: Unit, actor: Actor, turn: GameStep): Promise<{ duel: LiveDuel; sum: OpenSum } | Refusal> {
  const seated = await takeTurn(unit, actor, turn);
  if (isRefusal(seated)) return seated.refused === 'staleTurn' ? { ...seated, refused: 'sumTooLate' } : seated;
  const { duel } = seated;
  return duel.state.sum ? { duel, sum: duel.state.sum } : { refused: 'sumTooLate', game: duel };
}
