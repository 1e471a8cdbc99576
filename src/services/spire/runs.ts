import { weekOf } from '../../game/calendar.ts';
import { positionOf } from '../../game/duel/rules.ts';
import { Random } from '../../game/random.ts';
import {
  afterWin,
  fightFrom,
  type Landing,
  type RewardId,
  RUNS_A_DAY,
  startRun,
  withReward,
} from '../../game/spire/run.ts';
import { type CharacterRecord, type Person, personOf } from '../../store/character/characters.ts';
import { findDuel, findLiveDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import { calendarOf } from '../../store/guilds.ts';
import { findRunRow, type RunCount, type RunRow, saveRunRow } from '../../store/spire/runs.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { begin, createChallenge, type Opening } from '../duel/begin.ts';
import { loadDuel, seatOf } from '../duel/seats.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { runsToday } from './limit.ts';

/** A floor is cleared, and the run waits for its climber to choose. */
export interface RewardChoice extends Landing {
  kind: 'reward';
  /** The fight that earned it. */
  duelId: string;
  person: Person;
  /** The run began in a week that is over. */
  isFromPastWeek: boolean;
}

/** Goes on with the run of a member who is in no duel, or starts one. */
export async function climbSpire(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
): Promise<DuelRecord | RewardChoice | Refusal> {
  const now = context.clock.now();
  const week = weekOf(await calendarOf(unit, actor.guildId), now);
  const row = await findRunRow(unit, character.id);
  const last = row && (await findDuel(unit, row.duelId));
  const choice = last && choiceAfter(last, character, week);
  if (choice) return choice;

  if (row && last?.status === 'abandoned' && last.state?.spire) {
    // A fight that was called off goes on exactly as it stood, so that a stop neither mends nor costs anything.
    const { foe, spire } = last.state;
    return beginFight(context, unit, actor, character, row, last, { foe, spire, resumed: positionOf(last.state) });
  }

  const { day, runs, until } = await runsToday(unit, character, now);
  if (runs >= RUNS_A_DAY) return { refused: 'noRunsLeft', allowedAt: until };
  return fightOn(context, unit, actor, character, { day, runs: runs + 1 }, startRun(week, runs + 1, character));
}

export function showRewards(context: Context, actor: Actor, duelId: string): Promise<RewardChoice | Refusal> {
  return context.store.run(async (unit) => {
    const open = await takeChoice(unit, actor, duelId);
    return isRefusal(open) ? open : open.choice;
  });
}

/** Takes the reward for that fight, and begins the next. */
export function chooseReward(
  context: Context,
  actor: Actor,
  duelId: string,
  reward: RewardId,
): Promise<DuelRecord | Refusal> {
  return context.store.run<DuelRecord | Refusal>(async (unit) => {
    const open = await takeChoice(unit, actor, duelId);
    if (isRefusal(open)) return open;
    const { character, row, choice } = open;
    if (reward !== 'rest' && !choice.run.offer.includes(reward)) return { refused: 'rewardTaken' };
    const duel = await findLiveDuel(unit, character.id);
    if (duel) return { refused: 'seatTaken', wanted: 'duel', duel };
    return fightOn(context, unit, actor, character, row, withReward(choice, reward));
  });
}

/** Anyone may look at what a fight's climber carries. */
export function findFight(context: Context, actor: Actor, duelId: string): Promise<DuelRecord | Refusal> {
  return context.store.run((unit) => loadDuel(unit, actor, duelId));
}

async function takeChoice(
  unit: Unit,
  actor: Actor,
  duelId: string,
): Promise<{ character: CharacterRecord; row: RunRow; choice: RewardChoice } | Refusal> {
  const duel = await loadDuel(unit, actor, duelId);
  if (isRefusal(duel)) return duel;
  if (seatOf(duel, actor.userId) === null) return { refused: 'notYourRun' };
  const character = await loadCharacter(unit, actor);
  const row = await findRunRow(unit, character.id);
  const choice = choiceAfter(duel, character, weekOf(await calendarOf(unit, actor.guildId), actor.at));
  return choice && row?.duelId === duelId ? { character, row, choice } : { refused: 'rewardTaken' };
}

function choiceAfter({ id, state, towerFloor }: DuelRecord, owner: CharacterRecord, week: number): RewardChoice | null {
  if (!state?.spire || state.outcome?.winner !== 0 || towerFloor === null) return null;
  const landing = afterWin(state.spire, towerFloor, state.fighters[0]);
  return { ...landing, kind: 'reward', duelId: id, person: personOf(owner), isFromPastWeek: landing.run.week < week };
}

function fightOn(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
  count: RunCount,
  landing: Landing,
): Promise<DuelRecord> {
  const { run, floor, foe, difficulty, setup } = fightFrom(landing, character.level, new Random(context.newSeed()));
  const terms = { computer: difficulty, towerFloor: floor };
  return beginFight(context, unit, actor, character, count, terms, { ...setup, foe, spire: run });
}

async function beginFight(
  context: Context,
  unit: Unit,
  actor: Actor,
  character: CharacterRecord,
  count: RunCount,
  { computer, towerFloor }: Pick<DuelRecord, 'computer' | 'towerFloor'>,
  opening: Opening,
): Promise<DuelRecord> {
  const challenge = await createChallenge(unit, actor, character, { mode: 'tactics', computer, towerFloor });
  await saveRunRow(unit, character.id, { ...count, duelId: challenge.id });
  return begin(context, unit, challenge, opening);
}
