import { describe, expect, test } from '@jest/globals';
import { UTC, weekOf } from '../../src/game/calendar.ts';
import { SPIRE_XP } from '../../src/game/duel/rewards.ts';
import { spireFloorAt } from '../../src/game/spire/floors.ts';
import { runHealth } from '../../src/game/spire/levels.ts';
import { MANA_A_FLOOR, REST_HEALTH } from '../../src/game/spire/run.ts';
import { twistOf } from '../../src/game/spire/twists.ts';
import { DAY, SECOND } from '../../src/game/time.ts';
import { DEFAULT_TRANSLATOR as t } from '../../src/locales/languages.ts';
import { textOf } from '../../src/standin/index.ts';
import { follow, startSolo } from '../support/duels.ts';
import { labelsOf, openWithMembers, secondsLeft } from '../support/play.ts';
import { adminOf, erase, exportOf } from '../support/records.ts';
import { solve } from '../support/solve.ts';
import {
  characterOf,
  execute,
  expectRefused,
  plantCharacter,
  plantLastBlow,
  plantState,
  rowsOf,
} from '../support/stored.ts';

const MASTER = { floorsCleared: 20, level: 10 };
const FULL = runHealth(MASTER.level);

async function atTheTop(values = {}) {
  const opened = await openWithMembers();
  const { server, kratos } = opened;
  await plantCharacter(server, kratos, { ...MASTER, ...values });
  const enter = (player = kratos) => startSolo(server, player, 'tower');
  return {
    ...opened,
    enter,
    liveState: async () => JSON.parse((await rowsOf(server, 'Duel')).find(({ endedAt }) => !endedAt).state),

    /** Wins with one Strike, left with these wounds and this offer, and returns the choice. */
    async win(fight, { health = 60, mana = 0, offer = ['pencil', 'scarf'] } = {}) {
      await plantLastBlow(server, 0);
      await plantState(server, 'Duel', ({ fighters, spire }) => {
        // Without the twist, whatever the week, the last blow leaves the climber's health alone.
        const conditions = fighters[0].conditions.filter(({ id }) => spire.relics.includes(id));
        Object.assign(fighters[0], { health, mana, conditions });
        fighters[1].conditions = [];
        spire.offer = offer;
      });
      await fight.play('Strike');
      return kratos.press(fight.board(), 'Choose a reward');
    },

    async choose(choice, label: string) {
      await kratos.press(choice, label);
      return follow(server, choice.message.id, [kratos]);
    },

    async useUpRuns(count: number) {
      for (let run = 0; run < count; run++) await (await enter()).forfeit(kratos);
    },
  };
}

describe('a run', () => {
  test('starts fresh whatever the sheet says, and gives everyone the week’s foe and twist', async () => {
    const { server, atreus, enter } = await atTheTop({ health: 3, mana: 0 });
    await plantCharacter(server, atreus, MASTER);
    const week = weekOf(UTC, server.clock.now());
    for (const fight of [await enter(), await enter(atreus)]) {
      expect(fight.text()).toMatch(new RegExp(`Spire, floor 21.*Run 1 of 3.*${FULL}/${FULL}.*50/50`, 's'));
      expect(fight.text()).toContain(t(`foe.${spireFloorAt(week, 21).foe}.name`));
      expect(fight.text()).toContain(t(`twist.${twistOf(week)}.name`));
    }
  });

  test.each([
    ['knight', 'gives 30 mana.'],
    ['rogue', 'gives 30 mana and, for your class, 20 health.'],
  ])('tells a %s what a cleared floor restores', async (classId, said) => {
    const { enter } = await atTheTop({ classId: `'${classId}'` });
    expect((await enter()).text()).toContain(said);
  });

  test('a win pays once, and its relic and wounds go up a floor, through a restart', async () => {
    const { server, kratos, enter, win, choose } = await atTheTop({ health: 40 });
    const first = await enter();
    const choice = await win(first);
    expect(labelsOf(choice)).toEqual(['Sharp Pencil', 'Long Scarf', 'Heal']);
    expect(await characterOf(server, kratos)).toMatchObject({ xp: SPIRE_XP, spireBest: 1, ...MASTER, health: 40 });

    await server.restart();
    const again = await kratos.command('tower');
    expect(labelsOf(again)).toEqual(labelsOf(choice));
    const second = await choose(choice, 'Sharp Pencil');
    expect(second.text()).toMatch(new RegExp(`floor 22.*Sharp Pencil.*60/${FULL}.*\\b${5 + MANA_A_FLOOR}/50`, 's'));
    expect(textOf(await kratos.press(second.board(), 'Relics'))).toContain('Your Strike does');
    await expectRefused(server, () => kratos.press(again, 'Heal'), /already chosen/);
    await expectRefused(server, () => kratos.press(first.board(), 'Choose a reward'), /already chosen/);
    expect(textOf(await kratos.command('stats'))).toContain('your best is floor 21');
  });

  test('two choices at once take one reward', async () => {
    const { server, kratos, enter, win, liveState } = await atTheTop();
    const choice = await win(await enter());
    await Promise.all([kratos.press(choice, 'Heal'), kratos.press(choice, 'Sharp Pencil')]);
    const { fighters, spire } = await liveState();
    expect([
      [60 + REST_HEALTH, []],
      [60, ['pencil']],
    ]).toContainEqual([fighters[0].health, spire.relics]);
    expect(await rowsOf(server, 'Duel')).toHaveLength(2);
  });

  test('only its climber chooses, and not from inside another duel', async () => {
    const { server, kratos, atreus, enter, win, choose } = await atTheTop();
    const choice = await win(await enter());
    await expectRefused(server, () => atreus.press(choice, 'Heal'), /whoever cleared/);
    const duel = await startSolo(server, kratos);
    await expectRefused(server, () => kratos.press(choice, 'Heal'), /duel/);
    await duel.forfeit(kratos);
    expect((await choose(choice, 'Heal')).text()).toMatch(new RegExp(`${60 + REST_HEALTH}/${FULL}.*50/50`, 's'));
  });

  test('played to its loss, it can be reviewed, and the next starts from the bottom', async () => {
    const { server, kratos, enter, win, choose } = await atTheTop();
    const fight = await choose(await win(await enter(), { health: 1 }), 'Sharp Pencil');
    await fight.playOut(() => 'Guard');
    expect(fight.text()).toMatch(/Kratos loses!.*ends on floor 22.*after 1 floor/s);
    expect(await characterOf(server, kratos)).toMatchObject({ xp: SPIRE_XP, spireBest: 1, health: 100 });
    const review = await kratos.press(fight.board(), 'Review');
    expect(textOf(review)).toContain('Review');
    const next = textOf(await kratos.press(review, 'New run'));
    expect(next).toMatch(/floor 21.*Run 2 of 3/s);
    expect(next).not.toContain('Pencil');
  });

  test('a fight waits for a day, and is then put away with its run', async () => {
    const { server, kratos, enter, win, choose } = await atTheTop();
    const fight = await choose(await win(await enter()), 'Heal');
    expect(secondsLeft(fight.board(), server.clock.now())).toBe(DAY / SECOND);
    await plantState(server, 'Duel', (duel) => Object.assign(duel, { deadline: server.clock.now() }));
    await execute(server, `UPDATE "Duel" SET "dueAt" = "createdAt" WHERE "endedAt" IS NULL`);
    // The bot did not set this deadline, so it takes its next routine query to find it.
    await server.wait(9);
    expect(fight.text()).toContain('The run ends on floor 22');
    expect(textOf(await kratos.command('tower'))).toContain('floor 21');
  });

  test('is exported without the offer to come, and erased with its floors', async () => {
    const { server, kratos, enter, win, choose } = await atTheTop();
    await choose(await win(await enter()), 'Sharp Pencil');
    const { spireRun, towerWeeks } = await exportOf(kratos);
    expect(spireRun).toMatchObject({ runs: 1, relics: ['pencil'] });
    expect(spireRun).not.toHaveProperty('offer');
    expect(towerWeeks).toMatchObject([{ floor: 21 }]);
    await erase(kratos);
    expect(await server.dump()).not.toMatch(/^(SpireRun|TowerWeek) /m);
  });

  test('a damaged fight costs the run, and no more', async () => {
    const server = (await openWithMembers({ expectTrouble: true })).server;
    const climber = server.member('Baldur');
    await plantCharacter(server, climber, MASTER);
    await climber.command('tower');
    await plantState(server, 'Duel', ({ spire }) => spire.relics.push('philosophersStone'));
    expect(textOf(await climber.command('tower'))).toMatch(/floor 21.*Run 2 of 3/s);
    expect(await rowsOf(server, 'Damage')).toHaveLength(1);
  });
});

describe('nothing outside restores it', () => {
  test('not rest, a right answer, a level or another class', async () => {
    const { server, kratos, enter, win, choose, liveState } = await atTheTop({ xp: 5000 });
    const choice = await win(await enter());
    await server.restart({ downForSeconds: 3600 });
    const practice = await kratos.command('practice');
    await kratos.answer(practice, solve(practice));
    await kratos.command('levelup');
    await execute(server, `UPDATE "Character" SET "classId" = 'knight'`);
    expect(await characterOf(server, kratos)).toMatchObject({ level: 11, score: 1 });
    await choose(choice, 'Sharp Pencil');
    expect((await liveState()).fighters[0]).toMatchObject({
      health: 60,
      maxHealth: FULL,
      mana: 5 + MANA_A_FLOOR,
      classId: 'adventurer',
    });
  });

  test('nor a stopped fight, which goes on as it stood and takes no run', async () => {
    const { server, kratos, enter, liveState } = await atTheTop();
    const fight = await enter();
    await fight.play('Venom');
    const { fighters, turn, spire } = await liveState();
    await adminOf(server).command('admin stop');
    expect(fight.text()).toContain('goes on from the same position');
    await kratos.press(fight.board(), 'Tower');
    expect(await liveState()).toMatchObject({ fighters, turn, spire });
    expect(await rowsOf(server, 'SpireRun')).toMatchObject([{ runs: 1 }]);
    expect(await characterOf(server, kratos)).toMatchObject({ health: 100, mana: 50 });
  });

  test('and the sheet heals as usual meanwhile', async () => {
    const { kratos, enter, liveState } = await atTheTop({ health: 40 });
    await enter();
    const before = await liveState();
    const practice = await kratos.command('practice');
    await kratos.answer(practice, solve(practice));
    expect(textOf(await kratos.command('stats'))).toContain('Health: 50');
    expect(await liveState()).toEqual(before);
  });
});

describe('three runs a day', () => {
  test('by the server’s midnight', async () => {
    const { server, kratos, useUpRuns } = await atTheTop();
    await server
      .member('Odin', { permissions: ['ManageGuild'] })
      .command('admin settings', { timezone: 'Asia/Kolkata' });
    await useUpRuns(3);
    const refusal = await expectRefused(server, () => kratos.command('tower'), /3 runs/);
    const wait = secondsLeft(refusal, server.clock.now());
    expect(new Date(server.clock.now() + wait * SECOND).toISOString()).toContain('T18:30:00');
    await server.restart({ downForSeconds: wait - 1 });
    expect(textOf(await kratos.command('tower'))).toContain('3 runs');
    await server.wait(1);
    expect(textOf(await kratos.command('tower'))).toContain('Run 1 of 3');
  });

  test('also for whoever erases their character between them', async () => {
    const { server, kratos, enter, useUpRuns } = await atTheTop();
    const startOver = async () => {
      await erase(kratos);
      expect(await rowsOf(server, 'SpireRun')).toEqual([]);
      await plantCharacter(server, kratos, MASTER);
    };
    await useUpRuns(2);
    await startOver();
    expect((await enter()).text()).toContain('Run 3 of 3');
    await startOver();
    await expectRefused(server, () => kratos.command('tower'), /3 runs/);
  });
});

describe('by:tower', () => {
  test('ranks the week’s highest floor, in the tower or the Spire', async () => {
    const { server, kratos, atreus, freya, enter, win, choose } = await atTheTop();
    await (await choose(await win(await choose(await win(await enter()), 'Heal')), 'Heal')).forfeit(kratos);
    await win(await enter());
    await plantCharacter(server, freya, { floorsCleared: 7 });
    const low = await enter(atreus);
    await plantLastBlow(server, 0);
    await low.play('Strike');

    const week = textOf(await freya.command('leaderboard', { by: 'tower' }));
    expect(week).toMatch(/this week.*Kratos · floor \*\*22\*\*.*Atreus · floor \*\*1\*\*.*Freya · not ranked/s);
    const ever = textOf(await freya.command('leaderboard', { by: 'tower', period: 'all' }));
    expect(ever).toMatch(/Kratos · floor \*\*22\*\*.*🥈 Freya · floor \*\*7\*\*.*Atreus/s);
  });

  test('a run that outlasts its week keeps that week’s twist and board', async () => {
    const { server, kratos, enter, win, choose, liveState } = await atTheTop();
    const week = weekOf(UTC, server.clock.now());
    await win(await enter());
    await server.restart({ downForSeconds: (7 * DAY) / SECOND });
    const choice = await kratos.command('tower');
    expect(textOf(choice)).toContain('earlier week');
    const fight = await choose(choice, 'Heal');
    expect(await liveState()).toMatchObject({ foe: spireFloorAt(week, 22).foe, spire: { twist: twistOf(week) } });
    await (await choose(await win(fight), 'Heal')).forfeit(kratos);
    expect(textOf(await kratos.command('leaderboard', { by: 'tower' }))).toContain('Nobody is on this board');
    expect(await rowsOf(server, 'TowerWeek')).toMatchObject([{ floor: 22 }]);
    expect((await enter()).text()).toContain(t(`twist.${twistOf(week + 7 * DAY)}.name`));
  });
});
