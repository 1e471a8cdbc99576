import { describe, expect, test } from '@jest/globals';
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import fc from 'fast-check';
import { COMMAND_DECLARATIONS } from '../../src/discord/commands.ts';
import { CONTROLS } from '../../src/discord/controls.ts';
import { customId, parseCustomId } from '../../src/discord/core/custom-id.ts';
import { TOPICS } from '../../src/game/questions/types.ts';
import { newId } from '../../src/services/context.ts';
import { asTable, pageOf, tableIn } from '../support/manual.ts';

/** Every command that can be typed: a subcommand stands for itself. */
const COMMANDS = COMMAND_DECLARATIONS.flatMap((command) =>
  command.options[0]?.type === OptionType.Subcommand
    ? command.options.map((subcommand) => ({ ...subcommand, name: `${command.name} ${subcommand.name}` }))
    : [command],
);

function valuesOf({ type, choices, min_value, max_value }): string {
  if (choices) return choices.map(({ value }) => value).join(' ');
  return type === OptionType.Integer ? `${min_value}–${max_value}` : OptionType[type].toLowerCase();
}

// Members' habits, servers' permission rules and old messages all rely on these: add to them, but never change one.
describe('the released interface', () => {
  test('has these commands, options and choices', () => {
    const topic =
      'mixed addition subtraction multiplication division powers tables fractions decimals percentages negatives equations roots';
    const quiz = { rounds: '1–25', seconds: '5–120', topic, difficulty: 'easy normal hard expert master rising' };
    const optionsOf = ({ options }) =>
      Object.fromEntries(
        options.map((option) => [option.name, `${option.required ? 'required ' : ''}${valuesOf(option)}`]),
      );

    expect(Object.fromEntries(COMMANDS.map((command) => [command.name, optionsOf(command)]))).toEqual({
      'character create': { name: 'required string' },
      'character rename': { name: 'required string' },
      'character class': { class: 'adventurer knight witch rogue' },
      stats: { user: 'user' },
      levelup: {},
      duel: {
        opponent: 'user',
        mode: 'tactics sums classic',
        difficulty: 'easy normal hard',
        rated: 'boolean',
        open: 'boolean',
      },
      tower: {},
      attack: {
        move: 'strike fireball venom shock lullaby heal guard bash avenge fortify hex reap drain jab gamble steal',
      },
      quiz: { ...quiz, starts_in: '0–600', table: '2–12', answers: 'typed choices', list: 'string', teams: '2–4' },
      practice: {
        topic,
        difficulty: 'easy normal hard expert master',
        table: '2–12',
        answers: 'typed choices',
        list: 'string',
      },
      tournament: { mode: 'tactics sums', starts_in: '0–600' },
      raid: { topic, starts_in: '0–600' },
      sprint: { table: '2–12' },
      daily: {},
      answer: { value: 'required string' },
      history: {},
      'homework set': {
        questions: 'required 1–50',
        due: 'required string',
        topic,
        table: '2–12',
        list: 'string',
        difficulty: 'easy normal hard expert master',
        role: 'role',
      },
      'homework show': {},
      'list import': { name: 'required string', file: 'required attachment', open: 'boolean' },
      'list show': { name: 'string' },
      'list delete': { name: 'required string' },
      report: { user: 'user' },
      leaderboard: { by: 'score quiz level rating sprint streak tower', period: 'week all' },
      help: {},
      'privacy export': {},
      'privacy delete': {},
      'admin settings': {
        turn_seconds: '10–600',
        ...quiz,
        timezone: 'string',
        language: 'auto en es de fr pt-BR',
        teacher_role: 'role',
      },
      'schedule add': {
        game: 'required quiz raid tournament winners',
        day: 'required daily weekdays monday tuesday wednesday thursday friday saturday sunday',
        time: 'required string',
        role: 'role',
        topic,
        list: 'string',
        rounds: '1–25',
      },
      'schedule show': {},
      'admin reward': { role: 'role', level: '1–1000', weekly: 'boolean', remove: 'boolean' },
      'admin stop': {},
      'admin reset': { user: 'required user' },
      'admin unname': { user: 'required user' },
      'admin export': {},
    });
  });

  test('has these buttons and forms', () => {
    const released = Object.entries({
      duel: 'strike fireball venom shock lullaby heal guard bash avenge fortify hex reap drain jab gamble steal accept decline answer submit forfeit confirm stay rematch review resume',
      quiz: 'start answer submit next stop again results page explain choose0 choose1 choose2 choose3 red blue green yellow',
      which: 'duel quiz raid practice sprint daily homework',
      tournament: 'join leave start stop ready bracket again',
      practice: 'answer submit stop hint skip resume again choose0 choose1 choose2 choose3',
      raid: 'join start stop attack heal guard answer submit again results page',
      sprint: 'start again answer submit stop',
      spire:
        'rewards relics rest pencil lens pin hardback sponge abacus secondDraft coin apple fountainPen scarf scissors crayon umbrella teapot deadline nib padlock piggyBank ruler',
      daily: 'answer submit share',
      homework: 'start answer submit skip hint mistakes turn page close reopen choose0 choose1 choose2 choose3',
      report: 'open grid page',
      list: 'page save discard download delete keep',
      character: 'levelup',
      class: 'open show choose',
      moves: 'tactics sums classic',
      topic:
        'mixed addition subtraction multiplication division powers tables fractions decimals percentages negatives equations roots',
      go: 'duel tower quiz raid tournament practice stats history leaderboard quizboard tables sprint sprintboard badges daily streakboard towerboard',
      help: 'fight count grow teach',
      history: 'progress questions tables duels download',
      leaderboard: 'score quiz level rating sprint streak tower',
      privacy: 'confirm cancel',
      admin: 'reset',
      schedule: 'page remove resume',
      reward: 'tidy',
      settings: 'reset confirm cancel',
    }).flatMap(([kind, actions]) => actions.split(' ').map((action) => `${kind}:${action}`));
    expect([...CONTROLS.keys()].sort()).toEqual(released.sort());
  });

  test('has custom ids of this form', () => {
    expect([customId('duel', 'strike', 'ab12', 7), customId('go', 'quiz')]).toEqual([
      '1:duel:ab12:7:strike',
      '1:go:-:0:quiz',
    ]);
  });
});

describe('a custom id', () => {
  test('reads back as it was written, within Discord’s 100 characters', () => {
    const gameId = newId();
    fc.assert(
      fc.property(fc.constantFrom(...CONTROLS.keys()), fc.nat(999_999_999), (control, step) => {
        const [kind, action] = control.split(':');
        const id = customId(kind, action, gameId, step);
        expect(parseCustomId(id)).toEqual({ kind, action, gameId, step });
        expect(id.length).toBeLessThanOrEqual(100);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each([
    '',
    '2:duel:a:1:strike',
    '1:duel::1:strike',
    '1:duel:a:-1:strike',
    '1:duel:a:1e3:strike',
    '1:duel:a:1:b:c',
  ])('is not %j', (text) => expect(parseCustomId(text)).toBeNull());
});

test('docs/commands.md lists every command with its options', () => {
  const describeOption = (option) => {
    const isListed = (option.choices || option.type === OptionType.Integer) && option.name !== 'topic';
    const values = isListed ? ` (${valuesOf(option).replaceAll(' ', ', ')})` : '';
    return `\`${option.name}${option.required ? '' : '?'}\`${values}`;
  };
  const rows = COMMANDS.map(({ name, options, description }) => [
    `\`/${name}\``,
    options.map(describeOption).join(', '),
    description,
  ]);
  expect(tableIn('commands.md', 'Command')).toBe(asTable(rows));
  expect(pageOf('commands.md')).toContain(`is one of ${TOPICS.join(', ')}.`);
});
