import { expect } from '@jest/globals';
import { type Outcome, textOf } from '../../src/standin/index.ts';
import { runSql } from './database-faults.ts';
import type { Player, Server } from './server.ts';

/** A table's rows, with whole numbers and booleans as numbers on either engine. Ids and text stay strings. */
export async function rowsOf(server: Pick<Server, 'dump'>, table: string) {
  const alike = (key: string, value: unknown) => {
    const isCount = typeof value === 'string' && /^-?\d+$/.test(value) && !/id$|given|name/i.test(key);
    return isCount || typeof value === 'boolean' ? Number(value) : value;
  };
  return (await server.dump())
    .split('\n')
    .filter((line) => line.startsWith(`${table} `))
    .map((line) => JSON.parse(line.slice(table.length), alike));
}

export async function characterOf(server: Server, player: Player) {
  return (await rowsOf(server, 'Character')).find(({ userId }) => userId === player.id);
}

/** The player's stored answers, oldest first. */
export async function answersOf(server: Server, player: Player) {
  const id = (await characterOf(server, player))?.id;
  return (await rowsOf(server, 'Answer'))
    .filter(({ characterId }) => characterId === id)
    .sort((a, b) => a.number - b.number)
    .map((row) => ({ ...row, question: JSON.parse(row.question) }));
}

/** Puts a character where only long play would bring it. */
export async function plantCharacter(server: Server, player: Player, values: Record<string, number>) {
  if (!(await characterOf(server, player))) await player.command('character create', { name: player.name });
  const changes = Object.entries(values).map(([column, value]) => `"${column}" = ${value}`);
  await execute(server, `UPDATE "Character" SET ${changes.join(', ')} WHERE "userId" = '${player.id}'`);
}

/** Changes the stored state of the one unfinished game in `table`. */
export async function plantState(
  server: Server,
  table: 'Duel' | 'Quiz' | 'Raid' | 'Practice',
  change: (state) => unknown,
) {
  const row = (await rowsOf(server, table)).find(({ state, endedAt }) => state && !endedAt);
  const state = JSON.parse(row.state);
  change(state);
  await execute(server, `UPDATE "${table}" SET "state" = '${JSON.stringify(state)}' WHERE "id" = '${row.id}'`);
}

/** Makes every duel one that was begun under other rules. */
export function plantRulesVersion(server: Server, version: number) {
  return execute(server, `UPDATE "Duel" SET "rulesVersion" = ${version}`);
}

/** Brings the live duel to its last blow: `winner` is to move, and any attack ends it. */
export function plantLastBlow(server: Server, winner: 0 | 1) {
  return plantState(server, 'Duel', (duel) => {
    duel.toMove = winner;
    for (const fighter of duel.fighters)
      Object.assign(fighter, {
        movesMade: 5,
        conditions: fighter.conditions.filter(({ id }) => id !== 'paralysis' && id !== 'guard'),
      });
    duel.fighters[1 - winner].health = 1;
  });
}

/** The action gets a private reason, and the database stays exactly as it was. */
export async function expectRefused(server: Server, action: () => Promise<Outcome>, reason: RegExp) {
  const before = await server.dump();
  const outcome = await action();
  expect(textOf(outcome)).toMatch(reason);
  expect(outcome.isPrivate).toBe(true);
  expect(await server.dump()).toBe(before);
  return outcome;
}

export function execute(server: Server, sql: string) {
  return runSql(server.databaseUrl, sql);
}
