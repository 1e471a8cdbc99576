import { setTimeout as sleep } from 'node:timers/promises';
import { buttonsOf, type Outcome, textOf } from '../../src/standin/index.ts';
import { offers, unlessOutOfReach } from './hands.ts';
import type { Host } from './host.ts';
import type { Tables } from './tables.ts';
import type { Town } from './town.ts';
import type { Witness } from './witness.ts';

/** A scheduled game may wait a quarter of an hour for its channel, and must then be played out. */
const ENDING_LIMIT_MS = 20 * 60_000;
/** A homework's card that never appeared is posted a minute later. */
const JOBS_AWAITED_MS = 65_000;

/** Every game must end and show its end, and every job that is near must run. A challenge holds nobody, so it need only not be overdue. */
export function unfinishedWork({ Duel, Quiz, Raid, Tournament, Job, readAt }: Tables): string[] {
  const duels = Duel.filter(({ status, dueAt }) => status !== 'challenge' || (dueAt ?? 0) < readAt);
  const jobs = Job.filter(({ dueAt, failures }) => failures > 0 || dueAt < readAt + JOBS_AWAITED_MS);
  return [...duels, ...Quiz, ...Raid, ...Tournament]
    .filter(({ endedAt, dueAt }) => endedAt === null || dueAt !== null)
    .map(({ id }) => `Game ${id}`)
    .concat(jobs.map(({ kind, key }) => `The job of ${kind} ${key}`));
}

export async function waitForGamesToEnd(
  town: Town,
  witness: Witness,
  host: Host,
  lookEveryMs: number,
): Promise<Tables> {
  const until = Date.now() + ENDING_LIMIT_MS;
  for (;;) {
    const tables = await host.readTables();
    if (unfinishedWork(tables).length === 0 || Date.now() > until) return tables;
    await moveWaitingDuelsOn(town, tables);
    await readyUp(town, witness);
    await sleep(lookEveryMs);
  }
}

/** These would wait longer than the soak can: a paused duel is carried on, and a match or one that waits for a player is given up. */
async function moveWaitingDuelsOn({ residents }: Town, { Duel, DuelSeat, Character }: Tables): Promise<void> {
  const isToGiveUp = ({ computer, tournamentId, state }: Tables['Duel'][number]): boolean =>
    Boolean(computer || tournamentId || state.awaited);
  const waiting = Duel.filter((duel) => duel.status === 'live' && (isToGiveUp(duel) || duel.state.strandedAt));
  const moveOn = async (duel: Tables['Duel'][number]): Promise<void> => {
    const { characterId } = DuelSeat.find(({ duelId, seat }) => duelId === duel.id && seat === 0);
    const { userId } = Character.find((character) => character.id === characterId);
    const { member, room } = residents.find((resident) => resident.member.id === userId);
    const { message: board } = await member.command(room.channel, 'duel');
    if (!isToGiveUp(duel) || !offers(board, 'Forfeit')) return;
    const { message: question } = await member.press(board, 'Forfeit');
    if (offers(question, 'Confirm')) await member.press(question, 'Confirm');
  };
  await Promise.all(waiting.map((duel) => moveOn(duel).catch(unlessOutOfReach)));
}

/** A bracket would wait three minutes for each round. */
async function readyUp({ residents }: Town, witness: Witness): Promise<void> {
  const pressing = residents.flatMap(({ member, room }) => {
    const bracket = witness.openIn(room.channel.id).findLast(({ offer }) => offer === 'ready');
    return bracket?.text.includes(`⏳ <@${member.id}>`) ? member.press(bracket.message, 'Ready') : [];
  });
  await Promise.all(pressing.map((press) => press.catch(unlessOutOfReach)));
}

/** Has every member start a duel and every channel a quiz and a tournament, and lists those that got no new game. */
export async function probeEveryone({ residents }: Town, { Duel, Quiz, Tournament }: Tables): Promise<string[]> {
  const oldGames = new Set([...Duel, ...Quiz, ...Tournament].map(({ id }) => id));
  const turnedAway: string[] = [];
  const probe = async (who: string, action: Promise<Outcome>): Promise<void> => {
    const { kind, message } = await action;
    const gameId = kind === 'message' && !message.privateTo && buttonsOf(message)[0]?.customId?.split(':')[2];
    if (!gameId || oldGames.has(gameId)) turnedAway.push(`${who} got: ${message ? textOf(message) : kind}`);
  };
  for (const { member, room } of residents) await probe(member.name, member.command(room.channel, 'duel'));
  for (const [{ channel }, member] of new Map(residents.map(({ room, member }) => [room, member]))) {
    for (const game of ['quiz', 'tournament']) await probe(`Channel ${channel.id}`, member.command(channel, game));
  }
  return turnedAway;
}
