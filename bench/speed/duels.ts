import { buttonsOf, type Member, type Message, type Outcome, textOf } from '../../src/standin/index.ts';
import { type Arena, cpuMs, expectKind, type Figures, inParallel, written } from './arena.ts';

/** The baseline's board never ends, so it gets as many clicks as a usual duel. */
const BASELINE_TURNS = 24;

export class Duel {
  readonly #arena: Arena;
  readonly #players: Member[];
  #turns = 0;
  board: Message;

  constructor(arena: Arena, players: Member[], board: Message) {
    this.#arena = arena;
    this.#players = players;
    this.board = board;
  }

  get over(): boolean {
    return this.#arena.baseline ? this.#turns >= BASELINE_TURNS : this.#moves().length === 0;
  }

  /** Plays a random move that can be paid for. */
  async move(): Promise<Outcome> {
    const text = textOf(this.board);
    const player = this.#players.find(({ id }) => text.includes(id)) ?? this.#players[0];
    const outcome = await player.press(this.board, this.#arena.random.pick(this.#moves()));
    this.#turns += 1;
    if (outcome.kind !== 'unanswered') this.board = await written(expectKind(outcome, 'update', 'deferred'));
    return outcome;
  }

  async forfeit(): Promise<void> {
    const [player] = this.#players;
    expectKind(await player.press(await player.press(this.board, 'Forfeit'), 'Confirm'), 'update');
  }

  #moves(): string[] {
    return buttonsOf(this.board).flatMap(({ label, disabled }) => (label.includes(' · ') && !disabled ? label : []));
  }
}

export async function openDuel(arena: Arena, index: number, against: 'person' | 'computer'): Promise<Duel> {
  const channel = arena.channels[index % arena.channels.length];
  const challenger = arena.newMember(channel);
  if (arena.baseline || against === 'computer') {
    const started = await challenger.command(channel, 'duel', arena.baseline ? {} : { difficulty: 'hard' });
    const players = against === 'person' ? [challenger, arena.newMember(channel)] : [challenger];
    return new Duel(arena, players, expectKind(started, 'message').message as Message);
  }
  const opponent = arena.newMember(channel);
  const accepted = await opponent.press(await challenger.command(channel, 'duel', { opponent }), 'Accept');
  return new Duel(arena, [challenger, opponent], await written(expectKind(accepted, 'update', 'deferred')));
}

export async function openDuels(
  arena: Arena,
  count: number,
  against: 'person' | 'computer' = 'person',
): Promise<Duel[]> {
  const duels: Duel[] = [];
  await inParallel(count, 25, async (index) => duels.push(await openDuel(arena, index, against)));
  return duels;
}

/** Plays duels to their end, rewards and ratings included, 100 at once. The first 200 warm the process up. */
export async function playDuels(arena: Arena, count: number): Promise<Figures> {
  const play = async (duels: Duel[]): Promise<Figures> => {
    let moves = 0;
    const cpuBefore = await cpuMs(arena);
    const started = performance.now();
    await inParallel(duels.length, 100, async (index) => {
      for (const duel = duels[index]; !duel.over; moves++) expectKind(await duel.move(), 'update');
    });
    const seconds = (performance.now() - started) / 1000;
    return { 'moves a second': moves / seconds, 'CPU µs a move': (1000 * ((await cpuMs(arena)) - cpuBefore)) / moves };
  };
  await play(await openDuels(arena, 200));
  return play(await openDuels(arena, count));
}

export async function burst(
  arena: Arena,
  count: number,
): Promise<{ slowestMs: number; late: number; deferred: number }> {
  const outcomes = await Promise.all((await openDuels(arena, count)).map((duel) => duel.move()));
  return {
    slowestMs: Math.max(...outcomes.map(({ tookMs }) => tookMs)),
    late: outcomes.filter(({ kind }) => kind === 'unanswered').length,
    deferred: outcomes.filter(({ kind }) => kind === 'deferred').length,
  };
}
