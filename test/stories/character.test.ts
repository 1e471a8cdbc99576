import { describe, expect, test } from '@jest/globals';
import { COMMANDS } from '../../src/discord/commands.ts';
import { textOf } from '../../src/standin/index.ts';
import { startDuel, startSolo } from '../support/duels.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { questionOn, solve } from '../support/solve.ts';
import { characterOf, expectRefused, plantCharacter, plantLastBlow, rowsOf } from '../support/stored.ts';

describe('the sheet', () => {
  test('Kratos starts at level 1 with 100 health and 50 mana, and earns level 2 by answering', async () => {
    const { server } = await openWithMembers();
    const player = server.member('ghost_of_sparta');
    await player.command('character create', { name: 'Kratos' });
    expect(textOf(await player.command('stats'))).toContain('Name: Kratos\nLevel: 1\nHealth: 100\nMana: 50');
    await expectRefused(server, () => player.command('levelup'), /100 XP/);

    let practice = await player.command('practice');
    for (let asked = 0; asked < 20 && !labelsOf(practice).includes('Level up'); asked++) {
      practice = await player.answer(practice, solve(practice));
    }
    expect(textOf(await player.command('levelup'))).toContain('Kratos leveled up to 2!');
    expect(textOf(await player.command('stats'))).toContain('Name: Kratos\nLevel: 2\nHealth: 100\nMana: 50');
  });

  test('a character goes by the display name until it is named, and keeps its progress', async () => {
    const { server, kratos } = await openWithMembers();
    const practice = await kratos.command('practice');
    await kratos.answer(practice, solve(practice));
    expect(textOf(await kratos.command('stats'))).toContain('Name: Kratos');

    await kratos.command('character create', { name: '  Ghost  ' });
    expect(await characterOf(server, kratos)).toMatchObject({ name: 'Ghost', score: 1 });
    await expectRefused(server, () => kratos.command('character create', { name: 'Other' }), /\/character rename/);
    await kratos.command('character rename', { name: 'Spartan' });
    expect(textOf(await kratos.command('stats'))).toContain('Name: Spartan');
  });

  test('looking at a sheet stores nothing, and bots have none', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    expect(textOf(await kratos.command('stats', { user: atreus.raw }))).toContain('Name: Atreus');
    expect(await rowsOf(server, 'Character')).toEqual([]);
    await expectRefused(server, () => kratos.command('stats', { user: server.discord.botUser }), /Bots/);
  });

  test('the same person has a separate character in each server', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { level: 7 });
    const abroad = server.member('Kratos', { id: kratos.id }, server.discord.addGuild().addChannel());
    expect(textOf(await abroad.command('stats'))).toContain('Level: 1');
  });

  test('a duel starts fresh whatever the sheet says, shows its live values, and leaves no wounds', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await plantCharacter(server, atreus, { health: 35, level: 9 });
    const duel = await startDuel(server, kratos, atreus, { mode: 'classic' });
    await duel.play('Attack');
    expect(textOf(await atreus.command('stats'))).toContain('Health: 90');
    await duel.forfeit(atreus);
    expect(textOf(await atreus.command('stats'))).toContain('Health: 35');
  });
});

describe('names', () => {
  test('markup, mentions and links are shown as typed and ping nobody', async () => {
    const { server, kratos, freya } = await openWithMembers();
    const names = ['**bold** _x_ ~~y~~ ||z||', '@everyone', `<@${freya.id}>`, '[a](https://a.example)', '# `big`'];
    for (const name of names) {
      const named = await kratos.command('character rename', { name });
      const atreus = server.member('Atreus');
      const challenge = await kratos.command('duel', { opponent: atreus.raw });
      for (const shown of [named, challenge]) {
        expect(textOf(shown).replace(/\\(.)/g, '$1')).toContain(name);
        expect(textOf(shown).replace(/\\./g, '')).not.toContain(name);
      }
      expect(challenge.message.pinged).toEqual([atreus.id]);
      await kratos.press(challenge, 'Decline');
    }
  });

  test('a right-to-left name cannot reorder the sentence around it', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { xp: 100 });
    await kratos.command('character rename', { name: 'كريتوس' });
    expect(textOf(await kratos.command('levelup'))).toContain('\u2068كريتوس\u2069 leveled up to 2!');
  });

  test('backticks in a name cannot close the cow’s code block', async () => {
    const { server } = await openWithMembers();
    expect(textOf(await server.member('``` @everyone').command('practice')).match(/```/g)).toHaveLength(2);
  });

  test('a name that is too long, invisible or direction-changing is refused with its cause', async () => {
    const { server, kratos } = await openWithMembers();
    const create = (name: string) => () => kratos.command('character create', { name });
    await expectRefused(server, create('x'.repeat(33)), /at most 32/);
    await expectRefused(server, create('\u200b\u3164\u2800'), /visible/);
    await expectRefused(server, create('Kra\u202etos'), /direction-changing/);
    await expectRefused(server, create('Kra\ntos'), /control/);
  });
});

describe('levelling up', () => {
  test('it spends the level’s XP and restores everything', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { xp: 130, health: 5, mana: 0 });
    await kratos.command('levelup');
    expect(await characterOf(server, kratos)).toMatchObject({ level: 2, xp: 30, health: 100, mana: 50 });
  });

  test('a double click buys one level, even with XP for two', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { xp: 300 });
    const sheet = await kratos.command('stats');
    const clicks = await Promise.all([kratos.press(sheet, 'Level up'), kratos.press(sheet, 'Level up')]);
    expect(clicks.map(textOf)).toEqual([expect.stringContaining('up to 2!'), expect.stringContaining('already')]);
    expect(await characterOf(server, kratos)).toMatchObject({ level: 2, xp: 200 });
    expect(textOf(await kratos.press(clicks[0], 'Level up'))).toContain('up to 3!');
  });

  test('it waits for the end of a duel, whose result then offers it', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { xp: 100 });
    const duel = await startSolo(server, kratos);
    await expectRefused(server, () => kratos.command('levelup'), /during a duel/);
    await plantLastBlow(server, 0);
    await duel.play('Strike');
    expect(textOf(await kratos.press(duel.board(), 'Level up'))).toContain('Kratos leveled up to 2!');
  });
});

test('each button on /help starts what it names', async () => {
  const { server } = await openWithMembers();
  const press = async (label: string) => {
    const newcomer = server.member(`${label}er`);
    const help = await newcomer.command('help');
    expect(help.isPrivate).toBe(true);
    return newcomer.press(help, label);
  };
  const [duel, tower, quiz] = [await press('Duel'), await press('Tower'), await press('Quiz')];
  expect([duel, tower, quiz].map(({ isPrivate }) => isPrivate)).toEqual([false, false, false]);
  expect(textOf(duel)).toContain('Computer');
  expect(textOf(tower)).toMatch(/floor 1\b/i);
  expect(textOf(quiz)).toContain('Round 1 of 5');
  expect(questionOn(await press('Practice'))).toMatch(/\d/);
  expect(textOf(await press('Stats'))).toContain('Level: 1');
  expect(textOf(await press('Daily'))).toContain('5 sums');
  expect(textOf(await press('Teach'))).toContain('/homework set');
  const host = server.member('Odin');
  const fights = await host.press(await host.command('help'), 'More');
  expect(textOf(await host.press(fights, 'Tournament'))).toContain('A tournament starts');
});

test('/help names every command, on its first screen or behind More', async () => {
  const { server, kratos } = await openWithMembers();
  const help = await kratos.command('help');
  const seen = [textOf(help)];
  for (const label of ['More', 'Count', 'Grow', 'Teach']) seen.push(textOf(await kratos.press(help.latest(), label)));
  expect([...COMMANDS.keys()].filter((name) => !seen.join().includes(`\`/${name}`))).toEqual(['help']);
  expect(server.channel.messagesFor(kratos)).toHaveLength(1);
});
