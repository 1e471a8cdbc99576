import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { REST, Routes } from 'discord.js';
import { systemClock } from '../../src/clock.ts';
import { COMMAND_DECLARATIONS } from '../../src/discord/commands.ts';
import { readLine } from '../../src/playground/command-line.ts';
import { openRoom, type Room } from '../../src/playground/room.ts';
import { suggest } from '../../src/playground/suggestions.ts';
import { StandIn } from '../../src/standin/index.ts';

let room: Room;
const member = (name: string) => room.members.find((each) => each.name === name);

beforeAll(async () => {
  const discord = await StandIn.start();
  room = openRoom(discord, systemClock);
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  await rest.put(Routes.applicationCommands(discord.botUser.id), { body: COMMAND_DECLARATIONS });
});

afterAll(() => room.discord.close());

describe('a typed command', () => {
  const read = (line: string, name = 'Kratos') => readLine(room, member(name), line);

  test.each([
    ['/quiz rounds:3 topic: Powers ', 'quiz', { rounds: 3, topic: 'powers' }],
    ['  duel OPEN:true rated:false', 'duel', { open: true, rated: false }],
    ['/character  create name:Ghost of: Sparta', 'character create', { name: 'Ghost of: Sparta' }],
    ['/character rename name:My name: Bob', 'character rename', { name: 'My name: Bob' }],
    ['/answer -12', 'answer', { value: '-12' }],
    ['/duel mode:', 'duel', {}],
  ])('%j is read', (line, name, values) => {
    expect(read(line)).toEqual({ name, values });
  });

  test('a person is found by their name, spaces and all, or by its start', () => {
    expect(read('/duel opponent:Mimir 🔥 mode:sums').values).toEqual({ opponent: member('Mimir 🔥'), mode: 'sums' });
    expect(read('/stats @atr').values.user).toBe(member('Atreus'));
    expect(read('/duel opponent:Sumdown').values.opponent).toBe(room.discord.botUser);
  });

  test.each([
    ['/dual', 'no such command'],
    ['/duel opponent:Thor', 'Nobody here is called Thor'],
    ['/duel foe:Atreus', '/duel takes opponent: mode:'],
    ['/quiz rounds:3 secnods:10', 'no option secnods:'],
    ['/duel mode:sums oponent:Freya', 'no option oponent:'],
    ['/admin', 'Type one of /admin settings'],
    ['/tower now', 'no options'],
    ['/duel open:maybe', 'true or false'],
    ['/quiz rounds:2.5', 'whole number'],
    ['/quiz rounds:2 rounds:3', 'only once'],
  ])('%j is refused with the cause', (line, cause) => {
    expect(() => read(line)).toThrow(cause);
  });
});

describe('suggestions', () => {
  const typing = (line: string, name = 'Kratos') =>
    suggest(room, { member: member(name), channel: room.channels[0] }, line);
  const offered = async (line: string, name = 'Kratos') => (await typing(line, name)).items.map((item) => item.line);

  test.each([
    ['/du', ['/duel ']],
    ['/ren', ['/character rename name:']],
    ['/stats', ['/stats user:']],
    ['/stats user:@Atr', ['/stats user:Atreus ']],
    ['/duel mode:', ['/duel mode:tactics ', '/duel mode:sums ', '/duel mode:classic ']],
    ['/duel mode:sums op', ['/duel mode:sums opponent:', '/duel mode:sums open:']],
    ['/duel opponent:brok and', ['/duel opponent:Brok and Sindri of Svartalfheim! ']],
    ['/admin settings teacher_role:@cl', ['/admin settings teacher_role:Class 7B ']],
    ['/sprint table:7 ', []],
  ])('%j goes on as %j', async (line, lines) => {
    expect(await offered(line)).toEqual(lines);
  });

  test('only an admin is offered /admin', async () => {
    expect(await offered('/admin')).toContain('/admin stop ');
    expect(await offered('/admin', 'Atreus')).toEqual([]);
    expect((await typing('/admin', 'Atreus')).title).toContain('Play as Kratos');
    expect(() => readLine(room, member('Atreus'), '/admin stop')).toThrow('/admin is for admins. Play as Kratos');
  });

  test.each([
    ['/du', true],
    ['/duel mo', true],
    ['/duel mode:su', true],
    ['/duel', false],
    ['/duel mode:sums', false],
    ['/character create na', false],
  ])('Enter completes %j rather than sending it: %s', async (line, isUnfinished) => {
    expect((await typing(line)).isUnfinished).toBe(isUnfinished);
  });
});
