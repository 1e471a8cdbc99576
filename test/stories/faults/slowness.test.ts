import { expect, test } from '@jest/globals';
import { textOf } from '../../../src/standin/index.ts';
import { solve } from '../../support/solve.ts';
import { ALWAYS, type Arena, expectFullRound, expectFullTurn, on, openArena, stepOf } from './setup.ts';

/** Makes an action take 2 seconds, counted from the moment the bot has it. */
function slowly({ clock }: Arena) {
  const after = clock.after.bind(clock);
  clock.after = (delayMs, task) => {
    if (delayMs === 2000) {
      clock.after = after;
      queueMicrotask(() => clock.advance(2000));
    }
    return after(delayMs, task);
  };
}

/** The next edit of a duel's board, due at half time, hangs until it is released. */
async function hangAtHalfTime(arena: Arena, when = on('tokenEdit')) {
  await arena.wait(29);
  const held = arena.discord.faults.hold({ when });
  arena.clock.advance(1500);
  await held.arrived;
  return held;
}

test('a slow command is deferred in private and then answered', async () => {
  const arena = await openArena();
  slowly(arena);
  const outcome = await arena.kratos.command('practice');

  expect(outcome).toMatchObject({ kind: 'deferred', isPrivate: true });
  expect(textOf(await outcome.completed())).toContain('WELCOME');
});

test('a slow /quiz still gets its public message', async () => {
  const arena = await openArena();
  slowly(arena);
  const outcome = await arena.kratos.command('quiz', { seconds: 20 });

  expect(textOf(outcome.latest())).toContain('posted');
  await expectFullRound(arena, 1);
});

test('a slow /homework set still gets its public card', async () => {
  const arena = await openArena();
  const teacher = arena.member('Freya', { permissions: ['ManageGuild'] });
  slowly(arena);
  const outcome = await teacher.command('homework set', { questions: 1, due: 'today' }, arena.place);
  await arena.wait(1);

  expect(textOf(outcome.latest())).toContain('posted');
  expect(arena.place.messagesFor().map(textOf)).toEqual([expect.stringContaining('Homework')]);
});

test('a slow move is acknowledged, then drawn on the board', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  slowly(arena);

  expect((await duel.play('Attack')).kind).toBe('deferred');
  expect(duel.text()).toContain('90/100');
});

test('a form that is too slow to open asks for another press, which costs no try', async () => {
  const arena = await openArena();
  const round = await arena.quiz();
  slowly(arena);

  expect(textOf(await (await arena.atreus.press(round, 'Answer')).completed())).toContain('press again');
  expect(textOf(await arena.atreus.answer(round, solve(round)))).toContain('Well Done!');
});

test('a game has one write in flight, so a slow edit cannot bury a later move', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const held = await hangAtHalfTime(arena);
  const pressed = arena.kratos.raw.press(duel.board(), 'Attack');
  // Actions are stored in order, so the move is in by the time that this one is answered.
  await arena.atreus.raw.command(arena.place, 'practice');
  expect(stepOf(duel.board())).toBe(1);

  held.release();
  await pressed;
  await arena.idle();
  expect(stepOf(duel.board())).toBe(2);
  expect(arena.place.messagesFor()).toHaveLength(1);
});

test('a slow reminder does not hold up a move, and goes once it has arrived', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const held = await hangAtHalfTime(arena, on('channelPost'));

  expect((await arena.kratos.raw.press(duel.board(), 'Attack')).kind).toBe('update');
  held.release();
  await arena.idle();
  expect(arena.place.messagesFor()).toHaveLength(1);
});

test('a turn whose board comes late gets its time back', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const held = await hangAtHalfTime(arena);
  void arena.kratos.raw.press(duel.board(), 'Attack');
  await arena.atreus.raw.command(arena.place, 'practice');
  arena.clock.advance(2000);
  await arena.discord.waitFor(() => arena.discord.requests.at(-1).body?.type === 6);
  arena.clock.advance(2900);
  held.release();

  await expectFullTurn(arena, 2);
});

test('a stale click redraws a board that an edit, long given up, has set back', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const held = await hangAtHalfTime(arena);
  arena.clock.advance(15_000);
  await arena.wait(3);
  await duel.play('Attack');
  held.release();
  await arena.discord.waitFor(() => stepOf(duel.board()) === 1);
  await arena.wait(3);

  expect((await arena.atreus.press(duel.board(), 'Attack')).isPrivate).toBe(true);
  expect(stepOf(duel.board())).toBe(2);
});

test('a double click costs no second write', async () => {
  const arena = await openArena();
  const board = (await arena.duel()).board();
  await arena.kratos.press(board, 'Attack');
  await arena.kratos.press(board, 'Attack');

  expect(arena.boards().map(({ edits }) => edits)).toEqual([board.edits + 1]);
});

test('a move on a board that is being replaced leaves one board, up to date', async () => {
  const arena = await openArena({ expectTrouble: true });
  const old = (await arena.duel()).board();
  const deleting = arena.discord.faults.hold({ when: on('channelDelete') });
  await arena.atreus.raw.command(arena.place, 'duel');
  await deleting.arrived;
  await arena.kratos.raw.press(old, 'Attack');
  deleting.release();
  await arena.idle();

  expect(arena.boards().map(stepOf)).toEqual([2]);
});

test('stopping finishes a move in flight, and asks later ones to wait', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const held = arena.discord.faults.hold();
  const pressed = arena.kratos.raw.press(duel.board(), 'Attack');
  await held.arrived;
  const restarted = arena.restart();

  expect(textOf(await arena.atreus.raw.command(arena.place, 'attack'))).toContain('restarting');
  held.release();
  expect(textOf(await pressed)).toContain('90/100');
  await restarted;
  expect(stepOf(duel.board())).toBe(2);
});

test('RATE_LIMIT refuses one member’s excess in private, and only for ten seconds', async () => {
  const arena = await openArena({ rateLimit: 2 });
  const duel = await arena.duel();
  await arena.kratos.command('help');
  const refused = await duel.play('Attack');

  expect([refused.isPrivate, stepOf(duel.board())]).toEqual([true, 1]);
  expect(textOf(refused)).toContain('too fast');
  expect(textOf(await arena.atreus.command('help'))).not.toContain('too fast');
  await arena.wait(10);
  expect(textOf(await duel.play('Attack'))).toContain('90/100');
});

test('games go on when commands cannot be registered, and that is tried again', async () => {
  const arena = await openArena();
  const duel = await arena.duel();
  const registered = () => arena.discord.requests.filter(on('putCommands')).at(-1).status;
  arena.discord.faults.serverError({ times: ALWAYS, when: on('putCommands') });
  await arena.restart();

  expect(textOf(await duel.play('Attack'))).toContain('90/100');
  expect(registered()).toBe(500);
  arena.discord.faults.clear();
  await arena.wait(60);
  expect(registered()).toBe(200);
});
