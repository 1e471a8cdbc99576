import { describe, expect, test } from '@jest/globals';
import { FLOORS } from '../../src/game/tower/floors.ts';
import { DEFAULT_TRANSLATOR as t } from '../../src/locales/languages.ts';
import { textOf } from '../../src/standin/index.ts';
import { startSolo } from '../support/duels.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { solve } from '../support/solve.ts';
import { characterOf, expectRefused, plantCharacter, plantLastBlow, plantState } from '../support/stored.ts';

async function withSheet(values) {
  const opened = await openWithMembers();
  await plantCharacter(opened.server, opened.kratos, values);
  return { ...opened, sheet: async () => textOf(await opened.kratos.command('stats')) };
}

describe('climbing', () => {
  test('a win opens the next floor, and its wounds come along', async () => {
    const { server, kratos, sheet } = await withSheet({ health: 90, mana: 5 });
    expect(await sheet()).toContain(t(`foe.${FLOORS[0].id}.name`));
    const fight = await startSolo(server, kratos, 'tower');
    expect(fight.text()).toMatch(/90\/100.*\b5\/50/s);
    await fight.playOut();
    expect(fight.text()).toContain(`${t(`foe.${FLOORS[0].id}.name`)} loses!`);

    const { health, floorsCleared } = await characterOf(server, kratos);
    expect(health).toBeLessThan(90);
    expect(floorsCleared).toBe(1);
    expect(await sheet()).toMatch(new RegExp(`Health: ${health}\n.*${t(`foe.${FLOORS[1].id}.name`)}`, 's'));
    expect(textOf(await kratos.command('tower'))).toMatch(
      new RegExp(`${health}/100.*${t(`foe.${FLOORS[1].id}.name`)}`, 's'),
    );
  });

  test('a loss keeps the floor', async () => {
    const { server, kratos } = await withSheet({ floorsCleared: 1 });
    const fight = await startSolo(server, kratos, 'tower');
    await plantState(server, 'Duel', (duel) => Object.assign(duel.fighters[0], { health: 1 }));
    await fight.playOut();
    expect(fight.text()).toMatch(/Kratos loses!.*You need 20 health/s);
    expect(await characterOf(server, kratos)).toMatchObject({ floorsCleared: 1, health: 0 });
    await expectRefused(server, () => kratos.press(fight.board(), 'Rematch'), /0 health/);
  });

  test('forfeiting is no way to shed wounds', async () => {
    const { server, kratos } = await withSheet({ floorsCleared: 1 });
    const fight = await startSolo(server, kratos, 'tower');
    await fight.play('Strike');
    await fight.forfeit(kratos);
    const { health, xp } = await characterOf(server, kratos);
    expect(health).toBeLessThan(100);
    expect(xp).toBe(0);
  });

  test('a higher floor waits for its level', async () => {
    const locked = FLOORS.find(({ level }) => level === 2);
    const { server, kratos } = await withSheet({ floorsCleared: locked.number - 1, xp: 100 });
    const refusal = await expectRefused(server, () => kratos.command('tower'), /level 2/);
    await kratos.press(refusal, 'Level up');
    expect(textOf(await kratos.command('tower'))).toContain(t(`foe.${locked.id}.name`));
  });

  test('a win below a locked floor says how far off its level is', async () => {
    const { server, kratos } = await withSheet({ floorsCleared: FLOORS.findIndex(({ level }) => level === 2) - 1 });
    const fight = await startSolo(server, kratos, 'tower');
    await plantLastBlow(server, 0);
    await fight.play('Strike');
    const { xp } = await characterOf(server, kratos);
    expect(fight.text()).toContain(`opens at level 2. Level 2 is ${100 - xp} XP away.`);
  });

  test('a high floor opens halfway to its level, and the one above it waits for the whole', async () => {
    const { server, kratos, sheet } = await withSheet({ floorsCleared: 12, level: 6, xp: 299 });
    expect(await sheet()).toContain('opens halfway to level 7');
    await expectRefused(server, () => kratos.command('tower'), /Floor 13 opens in 1 XP, halfway to level 7/);
    await plantCharacter(server, kratos, { xp: 300 });
    expect(await sheet()).not.toContain('🔒');
    const fight = await startSolo(server, kratos, 'tower');
    await plantLastBlow(server, 0);
    await fight.play('Strike');
    expect(fight.text()).toMatch(/Floor 13 cleared.*opens at level 7/s);
    await expectRefused(server, () => kratos.command('tower'), /Floor 14 opens at level 7/);
  });

  test('a foe keeps a quarter of its wounds for its attacker’s next try, and giving up adds none', async () => {
    const { server, kratos, atreus } = await withSheet({ floorsCleared: 1 });
    const { health: full } = FLOORS[1];
    const giveUp = async (fight) => {
      await fight.forfeit(kratos);
      await server.wait(1);
    };
    const first = await startSolo(server, kratos, 'tower');
    await plantState(server, 'Duel', (duel) => Object.assign(duel.fighters[1], { health: full - 32 }));
    await giveUp(first);
    expect(first.text()).toContain('8 health down');
    await giveUp(await startSolo(server, kratos, 'duel'));

    await server.restart();
    for (const wounds of [8, 2, 0]) {
      const next = await startSolo(server, kratos, 'tower');
      expect(next.text()).toContain(`${full - wounds}/${full}`);
      await giveUp(next);
      if (wounds !== 8) continue;
      await plantCharacter(server, atreus, { floorsCleared: 1 });
      expect(textOf(await atreus.command('tower'))).toContain(`${full}/${full}`);
    }
  });

  test('the last floor leads into the Spire', async () => {
    const { server, kratos } = await withSheet({ floorsCleared: 19, level: 20 });
    const fight = await startSolo(server, kratos, 'tower');
    await plantLastBlow(server, 0);
    await fight.play('Strike');
    expect((await characterOf(server, kratos)).floorsCleared).toBe(20);
    expect(textOf(await kratos.press(fight.board(), 'Enter the Spire'))).toContain('Spire, floor 21');
  });
});

describe('healing', () => {
  test('under 20 health the tower offers practice in one press, and a right answer leads back in', async () => {
    const { server, kratos } = await withSheet({ health: 19, mana: 0 });
    const refusal = await expectRefused(server, () => kratos.command('tower'), /19 health.*20/);
    const practice = await kratos.press(refusal, 'Practice');
    const wrong = await kratos.answer(practice, solve(practice) + 1);
    expect(await characterOf(server, kratos)).toMatchObject({ health: 19, mana: 0 });
    const right = await kratos.answer(wrong, solve(wrong));
    expect(textOf(await kratos.press(right, 'Tower'))).toMatch(/29\/100.*\b5\/50/s);
  });

  test('exactly 20 health is enough', async () => {
    const { kratos } = await withSheet({ health: 20 });
    expect(labelsOf(await kratos.command('tower'))).toContain('Forfeit');
  });

  test('a right quiz answer restores 10 health and 5 mana', async () => {
    const { kratos, sheet } = await withSheet({ health: 40, mana: 10 });
    const round = await kratos.command('quiz');
    await kratos.answer(round, solve(round));
    expect(await sheet()).toContain('Health: 50\nMana: 15');
  });

  test('so does each whole minute of rest, counted from the end of the fight', async () => {
    const { server, kratos, sheet } = await withSheet({ health: 40, mana: 10 });
    const fight = await startSolo(server, kratos, 'tower');
    await server.wait(20);
    await fight.forfeit(kratos);
    await server.wait(59);
    expect(await sheet()).toContain('Health: 40\nMana: 10');
    await server.wait(1);
    expect(await sheet()).toContain('Health: 50\nMana: 15');
  });

  test('an answer during a tower fight scores, and claims no healing', async () => {
    const { server, kratos } = await withSheet({ health: 40 });
    await kratos.command('tower');
    const practice = await kratos.command('practice');
    await kratos.answer(practice, solve(practice));
    expect(await characterOf(server, kratos)).toMatchObject({ health: 40, score: 1 });
  });
});
