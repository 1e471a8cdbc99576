import { describe, expect, test } from '@jest/globals';
import { DAY } from '../../src/game/time.ts';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { runSql } from '../support/database-faults.ts';
import { startDuel, startSolo } from '../support/duels.ts';
import { labelsOf, secondsLeft } from '../support/play.ts';
import { adminOf, erase, exportOf } from '../support/records.ts';
import { rowsOf } from '../support/stored.ts';
import { openTournament } from '../support/tournaments.ts';

const THREE = ['Kratos', 'Atreus', 'Freya'];
const FOUR = [...THREE, 'Mimir'];

describe('signing up', () => {
  test('takes each member once, lets them leave, and starts only with three, for whoever opened it', async () => {
    const cup = await openTournament(THREE, { start: false });
    const [kratos, atreus] = cup.players;
    expect(textOf(await atreus.press(cup.bracket(), 'Join'))).toContain('You are in');
    expect(textOf(await atreus.press(cup.bracket(), 'Start'))).toContain('Only whoever opened');
    expect(textOf(await atreus.press(cup.bracket(), 'Stop'))).toContain('Only whoever opened');
    expect(textOf(await atreus.command('tournament'))).toContain('already has a tournament');
    await atreus.press(cup.bracket(), 'Leave');
    expect(cup.text()).toMatch(/at least 3 players.*2 of 16/s);
    expect(textOf(await kratos.press(cup.bracket(), 'Start'))).toContain('at least 3');

    await cup.server.wait(121);
    expect(cup.text()).toContain('fewer than 3');
    expect(textOf(await atreus.press(cup.bracket(), 'Again'))).toContain('A tournament starts');
  });

  test('refuses a seventeenth, and calls all sixteen when the countdown ends, in the one bracket message', async () => {
    const cup = await openTournament(
      Array.from({ length: 16 }, (_, index) => `Player ${index}`),
      { start: false },
    );
    expect(textOf(await cup.server.member('Late').press(cup.bracket(), 'Join'))).toContain('All 16 places');
    await cup.server.wait(121);
    expect(cup.brackets()).toHaveLength(1);
    expect([...cup.bracket().pinged].sort()).toEqual(cup.players.map(({ id }) => id).sort());
    expect(fileOf(cup.bracket(), '.webp').bytes.length).toBeGreaterThan(0);
  });

  test('seeds by rating, so the best rated has the bye', async () => {
    const cup = await openTournament(THREE, {
      async before(server, [kratos, , freya]) {
        await (await startDuel(server, kratos, freya)).playOut((player) => (player === freya ? 'Strike' : 'Guard'));
      },
    });
    expect(cup.text()).toContain('Freya waits for an opponent');
    expect(cup.text()).toContain('By seed: Freya, Atreus and Kratos');
  });
});

describe('the bracket', () => {
  test('is played to a champion, in unrated matches, who gets the prize and the badge once', async () => {
    const cup = await openTournament(FOUR);
    const [kratos, atreus, freya, mimir] = cup.players;
    const first = await cup.fight(mimir, kratos);
    expect(labelsOf(first.board())).toEqual(['Bracket', 'Review']);
    expect(labelsOf(await mimir.press(first.board(), 'Review'))).toEqual(['Bracket']);
    expect(textOf(await mimir.press(first.board(), 'Bracket'))).toContain('Mimir waits for an opponent');
    expect(textOf(await kratos.press(cup.bracket(), 'Ready'))).toContain('You are out');
    expect(textOf(await mimir.press(cup.bracket(), 'Ready'))).toContain('not known yet');
    await cup.fight(atreus, freya);
    expect([...cup.bracket().pinged].sort()).toEqual([atreus.id, mimir.id].sort());
    await cup.fight(mimir, atreus);

    expect(cup.brackets()).toEqual([cup.server.last()]);
    expect(cup.text()).toMatch(/Mimir is the champion.*prize: 50 XP.*Champion.*Atreus was the runner-up/s);
    await cup.server.restart();
    const { character, tournaments } = await exportOf(mimir);
    expect(character).toMatchObject({ xp: 2 * 50 + 50, ratedDuels: 0, badges: expect.arrayContaining(['champion']) });
    expect(tournaments).toMatchObject([{ started: false, entry: { seed: 3, champion: true, prize: 50 } }]);
  });

  test('makes C champion where A and B both stay away and C beats D', async () => {
    const cup = await openTournament(['A', 'C', 'D', 'B']);
    const [, c, d] = cup.players;
    await cup.fight(c, d);
    await cup.server.wait(180);
    expect(cup.text()).toMatch(/C is the champion.*Not ready in time: A and B/s);
  });

  test('lets whoever is ready through after three minutes, and has no champion if nobody comes to the final', async () => {
    const cup = await openTournament(THREE);
    const [kratos, , freya] = cup.players;
    await freya.press(cup.bracket(), 'Ready');
    await freya.press(cup.bracket(), 'Ready');
    await cup.server.wait(179);
    expect(cup.text()).not.toContain('Not ready in time');
    await cup.server.wait(2);
    expect([...cup.bracket().pinged].sort()).toEqual([kratos.id, freya.id].sort());
    await cup.server.wait(180);
    expect(cup.text()).toContain('no champion');
    expect(textOf(await kratos.command('tournament'))).toContain('A tournament starts');
  });

  test('pings whoever was ready first, and a second press starts no second duel', async () => {
    const cup = await openTournament(THREE);
    const [, atreus, freya] = cup.players;
    await atreus.press(cup.bracket(), 'Ready');
    const called = cup.bracket();
    await freya.press(called, 'Ready');
    expect([cup.server.last().pinged, textOf(cup.server.last())]).toEqual([
      [atreus.id],
      expect.stringContaining('has begun'),
    ]);
    await freya.press(called, 'Ready');
    expect((await exportOf(freya)).duels).toHaveLength(1);
  });

  test('pays a smaller prize for the day’s second title, and a smaller still after erasure', async () => {
    const cup = await openTournament(THREE);
    const [kratos, atreus, freya] = cup.players;
    const win = async () => {
      await cup.fight(freya, atreus);
      await cup.fight(freya, kratos);
      return cup.text();
    };
    expect(await win()).toContain('prize: 50 XP');
    const winAgain = async () => {
      await kratos.press(cup.bracket(), 'Again');
      for (const player of cup.players) await player.press(cup.bracket(), 'Join');
      await kratos.press(cup.bracket(), 'Start');
      return win();
    };
    expect(await winAgain()).toContain('prize: 25 XP');
    await erase(freya);
    expect(await winAgain()).toContain('prize: 13 XP');
  });
});

describe('a player in another duel', () => {
  test('is told what to do when called, and plays once it is over', async () => {
    const cup = await openTournament(THREE, { start: false });
    const [kratos, atreus, freya] = cup.players;
    await startSolo(cup.server, atreus);
    await kratos.press(cup.bracket(), 'Start');
    expect(cup.text()).toContain(`<@${atreus.id}> is in another duel: finish or forfeit it`);
    const refused = await atreus.press(cup.bracket(), 'Ready');
    expect([refused.isPrivate, labelsOf(refused)]).toEqual([true, ['Resume', 'Forfeit']]);
    await atreus.press(await atreus.press(refused, 'Forfeit'), 'Confirm');
    expect((await cup.begin(atreus, freya)).text()).toContain('Tournament match');
  });

  test('gains nothing by being ready and then hiding in one', async () => {
    const cup = await openTournament(THREE);
    const [, atreus, freya] = cup.players;
    await atreus.press(cup.bracket(), 'Ready');
    await startSolo(cup.server, atreus);
    const told = await freya.press(cup.bracket(), 'Ready');
    expect([told.message.pinged, textOf(told)]).toEqual([
      [atreus.id],
      expect.stringContaining('press **Ready** again'),
    ]);
    await cup.server.wait(181);
    expect(cup.text()).toContain('Not ready in time: Atreus');
  });

  test('has a minute to come back if they were ready, and their opponent comes at the last second', async () => {
    const cup = await openTournament(THREE);
    const [, atreus, freya] = cup.players;
    await atreus.press(cup.bracket(), 'Ready');
    const solo = await startSolo(cup.server, atreus);
    await cup.server.wait(179);
    expect(secondsLeft(await freya.press(cup.bracket(), 'Ready'), cup.server.clock.now())).toBe(60);
    await cup.server.wait(50);
    await solo.forfeit(atreus);
    expect(textOf(await atreus.press(cup.bracket(), 'Ready'))).toContain('Tournament match');
  });
});

describe('trouble', () => {
  test('downtime costs nobody their countdown or their three minutes', async () => {
    const cup = await openTournament(THREE, { start: false });
    const { server } = cup;
    await server.restart({ downForSeconds: 600 });
    expect(secondsLeft(cup.bracket(), server.clock.now())).toBe(120);
    await server.wait(121);
    await server.restart({ downForSeconds: 600 });
    expect(secondsLeft(cup.bracket(), server.clock.now())).toBe(180);
  });

  test('a restart after any step neither loses nor repeats a match', async () => {
    const cup = await openTournament(THREE);
    const [kratos, atreus, freya] = cup.players;
    for (const rival of [atreus, kratos]) {
      await rival.press(cup.bracket(), 'Ready');
      await cup.server.restart();
      const board = await freya.press(cup.bracket(), 'Ready');
      await cup.server.restart();
      await rival.press(await rival.press(board.latest(), 'Forfeit'), 'Confirm');
      // Before the bracket has heard of it.
      await cup.server.restart();
      expect(cup.brackets()).toHaveLength(1);
    }
    expect(cup.text()).toContain('Freya is the champion');
    const { duels, character } = await exportOf(freya);
    expect([duels.length, character.xp]).toEqual([2, 0]);
  });

  test('a bracket that Discord never took is posted after a restart, and its players are called', async () => {
    const cup = await openTournament(THREE, { expectTrouble: true });
    const {
      server,
      players: [kratos, atreus, freya],
    } = cup;
    const duel = await cup.begin(atreus, freya);
    await duel.forfeit(atreus);
    server.discord.faults.serverError({ times: Infinity });
    await server.wait(1);
    server.discord.faults.clear();
    await server.restart({ downForSeconds: 60 });
    expect(cup.brackets().map(({ pinged }) => [...pinged].sort())).toEqual([[kratos.id, freya.id].sort()]);
  });

  test('a champion that Discord never took replaces the bracket after a restart', async () => {
    const cup = await openTournament(THREE, { expectTrouble: true });
    await cup.server.wait(179);
    cup.server.discord.faults.serverError({ times: Infinity });
    await cup.server.wait(1);
    cup.server.discord.faults.clear();
    await cup.server.restart({ downForSeconds: 60 });
    expect(cup.brackets().map(textOf)).toEqual([expect.stringContaining('Kratos is the champion')]);
  });

  test('Ready on a bracket that is waiting to be replaced counts, and leaves one bracket', async () => {
    const cup = await openTournament(THREE, { expectTrouble: true });
    const [kratos, atreus, freya] = cup.players;
    const old = cup.bracket();
    await (await cup.begin(atreus, freya)).forfeit(atreus);
    cup.server.discord.faults.serverError({ times: Infinity });
    await cup.server.wait(1);
    cup.server.discord.faults.clear();
    await kratos.press(old, 'Ready');
    await cup.server.wait(5);
    expect(cup.brackets().map(textOf)).toEqual([expect.stringContaining(`✅ <@${kratos.id}>`)]);
  });

  test('a tournament that too few joined goes after a day, and one that was drawn stays', async () => {
    const cup = await openTournament(THREE);
    const admin = adminOf(cup.server);
    await admin.command('admin stop');
    await cup.players[0].press(await admin.command('tournament'), 'Join');
    await admin.command('admin stop');
    await cup.server.restart({ downForSeconds: DAY / 1000 });
    expect(await rowsOf(cup.server, 'Tournament')).toHaveLength(1);
    expect(await rowsOf(cup.server, 'TournamentEntry')).toHaveLength(3);
  });

  test('an erased player frees their place before the draw, and gives a bye after it', async () => {
    const cup = await openTournament([...FOUR, 'Sindri'], { start: false });
    const [kratos, atreus, freya, mimir, sindri] = cup.players;
    await erase(sindri);
    await cup.server.wait(1);
    expect(cup.text()).toContain('4 of 16');
    await kratos.press(cup.bracket(), 'Start');
    await cup.begin(atreus, freya);
    await erase(atreus);
    await erase(mimir);
    await cup.server.wait(1);
    expect([...cup.bracket().pinged].sort()).toEqual([kratos.id, freya.id].sort());
    expect(cup.text()).not.toMatch(/Atreus|Mimir|Sindri/);
  });

  test('a match whose duel is damaged is played again, and a damaged bracket frees the channel', async () => {
    const cup = await openTournament(THREE, { expectTrouble: true });
    const {
      server,
      players: [, atreus, freya],
    } = cup;
    await cup.begin(atreus, freya);
    await runSql(server.databaseUrl, `UPDATE "Duel" SET "state" = 'rubbish'`);
    await server.restart();
    await server.wait(1);
    expect(cup.text()).toContain('Their duel was called off');

    await runSql(server.databaseUrl, `UPDATE "Tournament" SET "state" = 'rubbish'`);
    await server.restart();
    await server.wait(1);
    expect(cup.text()).toContain('was stopped');
    expect(textOf(await freya.command('tournament'))).toContain('A tournament starts');
  });

  test('/admin stop ends it with its matches, and frees the channel', async () => {
    const cup = await openTournament(THREE);
    const [, atreus, freya] = cup.players;
    await cup.begin(atreus, freya);
    const admin = adminOf(cup.server);
    expect(textOf(await admin.command('admin stop'))).toContain('1 duel and 1 tournament');
    await cup.server.wait(1);
    expect(cup.text()).toContain('was stopped');
    expect(textOf(await freya.command('tournament'))).toContain('A tournament starts');
  });
});
