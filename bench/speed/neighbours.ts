import { setTimeout as sleep } from 'node:timers/promises';
import { buttonsOf, type Member, type Message, type Outcome, textOf } from '../../src/standin/index.ts';
import { lengthenHistory } from '../../test/support/long-history.ts';
import { solve } from '../../test/support/solve.ts';
import { quantile } from '../quantile.ts';
import { type Arena, expectKind, inParallel, written } from './arena.ts';
import { type Duel, openDuel } from './duels.ts';

const TARGET = { p99Ms: 250, peakMb: 500 };
const SIZE = { players: 1000, presses: 500, answers: 50_000, exports: 15 };
/** How long the busy server's own deferred work may take. */
const PATIENCE_MS = 120_000;
const MOVES_A_SECOND = 50;
/** Enough that a stall of several seconds does not run out of duels to move in. */
const DUELS_NEXT_DOOR = 300;
/** Room for a slow machine. The starter closes the round at half time, if everyone has answered. */
const ROUND_SECONDS = 90;

/** Times duel moves in one server while another does each heavy thing in turn, and prints whether the targets hold. */
export async function neighbours(arena: Arena): Promise<void> {
  const duels = await openDuelsNextDoor(arena);
  /** The busy server's own actions must be answered too: dropping them would be an easy way to stay quick. */
  let dropped = 0;
  const answered = async (action: Promise<Outcome>): Promise<Message | null> => {
    const outcome = await action;
    if (outcome.kind === 'deferred') return outcome.completed(PATIENCE_MS);
    if (outcome.kind !== 'unanswered') return written(outcome);
    dropped += 1;
    return null;
  };
  const measure = async (name: string, nuisance: () => Promise<unknown>): Promise<void> => {
    dropped = 0;
    const { times, late } = await movesDuring(duels, nuisance);
    const [p99, { peakMb }] = [quantile(times, 0.99), await arena.programs[0].usage()];
    const met = p99 < TARGET.p99Ms && late + dropped === 0 && peakMb < TARGET.peakMb;
    const figures = `p99 ${p99.toFixed(0)} ms, ${late} of ${times.length} moves late, ${dropped} of its own actions late, peak ${peakMb.toFixed(0)} MB`;
    console.log(`  ${name}: ${figures}: ${met ? 'met' : 'missed'}`);
  };

  const [channel] = arena.channels;
  const { players, round } = await playQuiz(arena);
  const rush = (on: Message | Outcome, button: string, seconds: number): Promise<unknown> =>
    Promise.all(
      players.slice(0, SIZE.presses).map(async (player, index) => {
        await sleep((index * seconds * 1000) / SIZE.presses);
        await answered(player.press(on, button));
      }),
    );
  await shown(arena, (message) => !hasButton(message, 'Answer'));
  await measure('late answers', () => rush(round, 'Answer', 3));
  const podium = await shown(arena, (message) => hasButton(message, 'Results'));
  await measure('Results', () => rush(podium, 'Results', 5));

  const veteran = await newVeteran(arena);
  await measure('exports', async () => {
    const asked = Array.from({ length: SIZE.exports }, () => answered(veteran.command(channel, 'privacy export')));
    if (!(await Promise.all(asked)).some((message) => message?.attachments.length)) throw new Error('No export came');
  });
  await measure('erasure', async () => {
    const done = await written(await veteran.press(await veteran.command(channel, 'privacy delete'), 'Confirm'));
    if (!textOf(done).includes('is erased')) throw new Error('The member was not erased');
  });
}

/** In the second server, and already warmed up. */
export async function openDuelsNextDoor(arena: Arena): Promise<Duel[]> {
  const duels: Duel[] = [];
  await inParallel(DUELS_NEXT_DOOR, 4, async () => duels.push(await openDuel(arena, 1, 'person')));
  await movesDuring(duels, () => sleep(2000));
  return duels;
}

/** Moves go out on a fixed schedule and are timed from when they were due. A deferred one counts until its board is shown. */
export async function movesDuring(
  duels: Duel[],
  nuisance: () => Promise<unknown>,
): Promise<{ times: number[]; late: number }> {
  const result = { times: [] as number[], late: 0 };
  const move = async (dueAt: number): Promise<void> => {
    const duel = duels.shift();
    const late = !duel || (await duel.move()).kind === 'unanswered';
    result.times.push(performance.now() - dueAt);
    if (late) result.late += 1;
    else if (!duel.over) duels.push(duel);
  };
  let busy = true;
  const sending = (async () => {
    const sent: Promise<void>[] = [];
    for (let dueAt = performance.now(); busy; dueAt += 1000 / MOVES_A_SECOND) {
      await sleep(Math.max(0, dueAt - performance.now()));
      sent.push(move(Math.min(dueAt, performance.now())));
    }
    await Promise.all(sent);
  })();
  await nuisance().finally(() => {
    busy = false;
  });
  await sending;
  return result;
}

async function playQuiz({ channels: [channel], newMember }: Arena): Promise<{ players: Member[]; round: Outcome }> {
  const players = Array.from({ length: SIZE.players }, () => newMember(channel));
  const round = await players[0].command(channel, 'quiz', { rounds: 1, seconds: ROUND_SECONDS });
  const value = `${solve(round)}`;
  // Every form is opened first, so that the round waits for all of them.
  const forms: Outcome[] = [];
  await inParallel(players.length, 50, async (index) => {
    forms[index] = expectKind(await players[index].press(round, 'Answer'), 'form');
  });
  await inParallel(players.length, 50, async (index) => {
    const verdict = await written(await players[index].submit(forms[index], { value }));
    if (!textOf(verdict).includes('✅')) throw new Error(`A quiz answer did not count: ${textOf(verdict)}`);
  });
  for (let tries = 0; tries < ROUND_SECONDS && hasButton(round.latest(), 'Answer'); tries++) {
    await sleep(1000);
    await players[0].press(round, 'Next');
  }
  return { players, round };
}

async function newVeteran({ channels: [channel], newMember, databaseUrl }: Arena): Promise<Member> {
  const veteran = newMember(channel);
  let asked = await veteran.command(channel, 'practice');
  for (let answers = 0; answers < 200; answers++) {
    asked = await veteran.submit(await veteran.press(asked, 'Answer'), {
      value: answers % 4 ? `${solve(asked)}` : '0',
    });
    if (!hasButton(await written(asked), 'Answer')) asked = await veteran.command(channel, 'practice');
  }
  await lengthenHistory(databaseUrl, veteran.id, SIZE.answers);
  return veteran;
}

function hasButton(message: Message, label: string): boolean {
  return buttonsOf(message).some((button) => button.label === label);
}

async function shown({ channels: [channel] }: Arena, wanted: (message: Message) => boolean): Promise<Message> {
  for (let waited = 0; waited < 2 * ROUND_SECONDS * 1000; waited += 20) {
    const message = channel.messagesFor().at(-1) as Message;
    if (wanted(message)) return message;
    await sleep(20);
  }
  throw new Error('The quiz did not move on');
}
