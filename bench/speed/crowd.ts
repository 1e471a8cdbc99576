import { type Arena, expectKind, inParallel } from './arena.ts';
import { openDuel } from './duels.ts';

const SAMPLES = 5;
/** A forfeited duel is one in every so many visits, so that a finished game must leave nothing behind either. */
const VISITS_PER_DUEL = 20;

/** The heap, after a collection, at each fifth of the way through `actions` actions, each by a new member. */
export async function heapOverCrowd(arena: Arena, actions: number): Promise<number[]> {
  const [channel] = arena.channels;
  // Drawing would take most of the time, and its memory is not on the heap.
  channel.denyBot('AttachFiles');
  const visit = async (index: number): Promise<unknown> => {
    if (index % VISITS_PER_DUEL === 0) return (await openDuel(arena, index, 'computer')).forfeit();
    const command = ['practice', 'stats', 'leaderboard', 'help'][index % 4];
    return expectKind(await arena.newMember(channel).command(channel, command), 'message');
  };
  const heaps: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await inParallel(actions / SAMPLES, 50, visit);
    heaps.push((await arena.programs[0].usage({ collect: true })).heapMb);
  }
  return heaps;
}
