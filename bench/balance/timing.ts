import { mean } from '../learners/figures.ts';
import { quantile } from '../quantile.ts';
import type { Figure } from './figure.ts';
import type { Player } from './play.ts';

/**
 * Adds the milliseconds that each choice takes to `times`. The clock counts time spent waiting for a core, and the
 * process's CPU time counts its other threads, so the lesser of the two is the nearer.
 */
export function timed(player: Player, times: number[]): Player {
  return {
    choose(position, random) {
      const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
      const move = player.choose(position, random);
      const { user, system } = process.cpuUsage(cpuBefore);
      times.push(Math.min(performance.now() - start, (user + system) / 1000));
      return move;
    },
  };
}

export function* moveTimes(times: number[]): Generator<Figure> {
  const [average, p99] = [mean(times), quantile(times, 0.99)];
  const sample = `${times.length} moves`;
  yield { label: 'Time for a move, mean', value: average, shown: `${average.toFixed(2)} ms`, sample };
  yield { label: 'Time for a move, p99', value: p99, shown: `${p99.toFixed(2)} ms`, sample, target: { max: 20 } };
}
