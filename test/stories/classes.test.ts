import { describe, expect, test } from '@jest/globals';
import { CLASS_IDS, CLASSES, type ClassId } from '../../src/game/duel/classes.ts';
import { DEFAULT_TRANSLATOR as t } from '../../src/locales/languages.ts';
import { buttonsOf, textOf } from '../../src/standin/index.ts';
import { follow, startDuel, startSolo } from '../support/duels.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { solve } from '../support/solve.ts';
import { characterOf, execute, expectRefused, plantCharacter, rowsOf } from '../support/stored.ts';

/** Kratos and Atreus, with every class open. */
async function asClasses(first: ClassId, second: ClassId = 'adventurer') {
  const opened = await openWithMembers();
  for (const [player, classId] of [
    [opened.kratos, first],
    [opened.atreus, second],
  ] as const) {
    await plantCharacter(opened.server, player, { level: 9 });
    await player.command('character class', { class: classId });
  }
  return opened;
}

const movesOn = (board) => buttonsOf(board).map(({ customId }) => customId.split(':').at(-1));

describe('choosing', () => {
  test('a newcomer can read every class, and take none', async () => {
    const { server, kratos } = await openWithMembers();
    const chooser = await kratos.command('character class');
    expect(chooser.isPrivate).toBe(true);
    const witch = await kratos.press(chooser, 'Witch');
    expect(textOf(witch)).toMatch(/Hex.*Reap.*Drain/s);
    expect(buttonsOf(witch).at(-1)).toMatchObject({ label: 'Opens at level 6', disabled: true });
    await expectRefused(server, () => kratos.command('character class', { class: 'witch' }), /level 6.*level 1/);
    expect(await rowsOf(server, 'Character')).toEqual([]);
  });

  test('the level that opens a class offers it, and the choice outlives a restart', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { level: 2, xp: 200 });
    const chooser = await kratos.press(await kratos.command('levelup'), 'Knight');
    expect(chooser.isPrivate).toBe(true);
    await server.restart();
    const before = await characterOf(server, kratos);
    expect(textOf(await kratos.press(chooser, 'Become a knight'))).toContain('You are a knight');
    expect(await characterOf(server, kratos)).toEqual({ ...before, classId: 'knight' });
    expect(textOf(await kratos.command('stats'))).toContain('Knight');
  });

  test('an old button gives no class to a character that was erased since', async () => {
    const { server, kratos } = await asClasses('adventurer');
    const chooser = await kratos.press(await kratos.command('character class'), 'Rogue');
    await kratos.press(await kratos.command('privacy delete'), 'Confirm');
    await expectRefused(server, () => kratos.press(chooser, 'Become a rogue'), /opens at level 9/);
  });

  test('a stored class that is none counts as the adventurer', async () => {
    const { server, kratos } = await asClasses('witch');
    await execute(server, `UPDATE "Character" SET "classId" = 'bard'`);
    expect(movesOn((await startSolo(server, kratos, 'tower')).board())).toContain('fireball');
  });

  test('both classes are fixed when the challenge is accepted, and free again after the duel', async () => {
    const { server, kratos, atreus } = await asClasses('knight', 'witch');
    const challenge = await kratos.command('duel', { opponent: atreus.raw });
    await kratos.command('character class', { class: 'rogue' });
    await atreus.press(challenge, 'Accept');
    const duel = follow(server, challenge.message.id, [kratos, atreus]);
    expect(duel.text()).toMatch(/Kratos\*\* · Rogue.*Atreus\*\* · Witch/s);

    await expectRefused(server, () => atreus.command('character class', { class: 'knight' }), /during a duel/);
    await duel.forfeit(kratos);
    expect(textOf(await atreus.command('character class', { class: 'knight' }))).toContain('You are a knight');
  });
});

describe('fighting', () => {
  test('each side has its own buttons, help and `/attack`, through a restart and into Review', async () => {
    const { server, kratos, atreus } = await asClasses('knight', 'witch');
    const duel = await startDuel(server, kratos, atreus);
    const classOf = (player) => (player === kratos ? 'knight' : 'witch');
    for (let turn = 0; turn < 2; turn++) {
      expect(movesOn(duel.board()).slice(0, -2)).toEqual(CLASSES[classOf(duel.toMove())].moves);
      await duel.play('Strike');
    }

    const [mover, waiting] = [duel.toMove(), duel.waiting()];
    const help = await waiting.press(duel.board(), 'Moves');
    expect(textOf(help)).toContain(t(`class.${classOf(mover)}.pitch`));
    const own = await waiting.press(help, t(`class.${classOf(waiting)}.name`));
    expect(textOf(own)).toContain(waiting === kratos ? 'Fortify' : 'Reap');
    await expectRefused(server, () => mover.command('attack', { move: 'fireball' }), /do not have that move/);

    await server.restart();
    const moved = await mover.command('attack', { move: mover === kratos ? 'bash' : 'hex' });
    expect(textOf(moved)).toMatch(/with (Bash|Hex)/);
    const rest = follow(server, moved.message.id, [kratos, atreus]);
    await rest.playOut();
    expect(textOf(await kratos.press(rest.board(), 'Review'))).toMatch(/Knight against .* Witch/);
  });

  test('a Jab keeps the turn, and its second tap is not a second Jab', async () => {
    const { server, kratos } = await asClasses('rogue');
    const duel = await startSolo(server, kratos, 'tower');
    const before = duel.board();
    await duel.play('Jab');
    expect(duel.text()).toMatch(/with Jab \(.*moves again\).*Kratos’s turn/s);
    await expectRefused(server, () => kratos.press(before, 'Jab'), /already been played/);
  });

  test('in sums, a Jab keeps the turn only if its sum is right', async () => {
    const { server, kratos, atreus } = await asClasses('rogue');
    const duel = await startDuel(server, kratos, atreus, { mode: 'sums' });
    if (duel.toMove() === atreus) {
      const form = await duel.play('Guard');
      await atreus.submit(form, solve(form));
    }
    const first = await duel.play('Jab');
    await kratos.submit(first, solve(first));
    expect(duel.toMove()).toBe(kratos);
    await kratos.submit(await duel.play('Jab'), '-4040');
    expect(duel.toMove()).toBe(atreus);
  });

  test('a classic duel has no classes', async () => {
    const { server, kratos, atreus } = await asClasses('rogue', 'witch');
    const duel = await startDuel(server, kratos, atreus, { mode: 'classic' });
    expect(labelsOf(duel.board())).toEqual(['Attack', 'Moves', 'Forfeit']);
    expect(duel.text()).not.toMatch(/Rogue|Witch/);
  });

  test.each([
    [1, ['adventurer']],
    [9, CLASS_IDS],
  ])('at level %i the computer plays %j', async (level, expected) => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { level });
    const met = new Set();
    for (let duels = 0; duels < (level === 1 ? 4 : 30) && met.size < CLASS_IDS.length; duels++) {
      const duel = await startSolo(server, kratos);
      met.add(/Computer\*\* · (\w+)/.exec(duel.text())?.[1].toLowerCase() ?? 'adventurer');
      await duel.forfeit(kratos);
    }
    expect(met).toEqual(new Set(expected));
  });
});
