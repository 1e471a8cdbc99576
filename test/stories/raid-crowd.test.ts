import { expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { nextBoard, plantBossOnItsKnees } from '../support/raids.ts';
import { openServer } from '../support/server.ts';
import { solve } from '../support/solve.ts';
import { expectRefused, rowsOf } from '../support/stored.ts';

const MEMBERS = 200;
const WAVE = 40;

test('200 members act in one round under the standing rate limits, and the end names them all', async () => {
  const server = await openServer({ standIn: { rateLimits: {} } });
  const party = Array.from({ length: MEMBERS }, (_, index) => server.member(`Raider ${index + 1}`));
  const board = await party[0].command('raid', { starts_in: 0 });
  const writes: string[] = [];
  server.discord.onChange((change) => {
    if ('message' in change && !change.message.privateTo) writes.push(change.kind);
  });

  const moves = ['Attack', 'Attack', 'Heal', 'Guard'];
  const forms = await Promise.all(party.map(({ raw }, index) => raw.press(board, moves[index % moves.length])));
  await expectRefused(server, () => server.member('Latecomer').press(board, 'Attack'), /party is full/);
  for (let from = 0; from < MEMBERS; from += WAVE) {
    await server.wait(4);
    const verdicts = await Promise.all(
      party.slice(from, from + WAVE).map(({ raw }, index) => {
        const form = forms[from + index];
        return raw.submit(form, { value: String(solve(form) + Number(index % 5 === 0)) });
      }),
    );
    // A verdict is the interaction's first response, which is never deferred and has no rate limit.
    expect(
      verdicts.map((verdict) => [verdict.kind, verdict.isPrivate, /(full|half) strength/.exec(textOf(verdict))?.[1]]),
    ).toEqual(verdicts.map((_, index) => ['message', true, index % 5 === 0 ? 'half' : 'full']));
  }
  expect(writes).toEqual([]);
  const second = await nextBoard(server);
  // The board turns into its report, and the next is posted.
  expect(writes).toHaveLength(2);
  expect(textOf(server.channel.messagesFor()[0])).toMatch(/The boss took.*and 8\d more/s);

  await plantBossOnItsKnees(server);
  const form = await party[7].press(second, 'Attack');
  await party[7].submit(form, solve(form));
  const ending = await nextBoard(server);
  expect(textOf(ending)).toContain('💪 **20** Raider 8\n');
  expect(new Set(textOf(ending).match(/Raider \d+/g)).size).toBe(MEMBERS);
  expect(textOf(ending)).toContain('New badge for 160 members');
  expect((await rowsOf(server, 'RaidPlayer')).filter(({ xp }) => xp > 0)).toHaveLength(MEMBERS);

  const results = await party[10].press(ending, 'Results');
  expect(textOf(results)).toContain('What you gave\n**Raider 11** · +2 XP\n-# 💚 5 · 0 of 1 right');
  expect(textOf(await party[10].press(results, 'Next'))).not.toContain('Raider 8*');
}, 60_000);

test('a crowd that joins redraws the countdown now and then, and not for each member', async () => {
  const server = await openServer();
  const countdown = await server.member('Starter').command('raid');
  let writes = 0;
  server.discord.onChange((change) => {
    if ('message' in change && !change.message.privateTo) writes += 1;
  });
  for (let index = 1; index < 35; index++) await server.member(`Raider ${index}`).press(countdown, 'Join');
  expect(textOf(server.last())).toContain('More than 30 are in the party');
  expect(writes).toBe(12);
});
