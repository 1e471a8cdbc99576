import { PLACES_ON_A_PAGE } from '../../src/services/leaderboard/leaderboard.ts';
import { textOf } from '../../src/standin/index.ts';
import { median } from '../quantile.ts';
import { type Arena, expectKind, type Figures, written } from './arena.ts';
import { fillServer, REPORTED_PUPILS } from './filled-server.ts';

const SAMPLES = 200;
/** A class report reads 9,000 answers and packs a file of them. */
const REPORT_SAMPLES = 7;

const BOARDS = ['level', 'rating', 'sprint', 'streak', 'tower'].map((by) => ({ by }));
const READS: [command: string, options: Record<string, string>][] = [
  ['stats', {}],
  ['history', {}],
  ...[{}, { period: 'week' }, ...BOARDS, { by: 'tower', period: 'all' }].map(
    (options): [string, Record<string, string>] => ['leaderboard', options],
  ),
];

/** The median time of each read in a server of that size, for members picked at random. */
export async function readTimes(arena: Arena, size: number): Promise<Figures> {
  const { random } = arena;
  const [channel] = arena.channels;
  const members = await fillServer(arena, size);
  const medians: Figures = {};

  const teacher = channel.guild.addMember({ name: 'Teacher', permissions: ['ManageGuild'] });
  const report = async (options: object): Promise<void> => {
    const { attachments } = await written(await teacher.command(channel, 'report', options));
    if (attachments.length === 0) throw new Error('/report came without its file');
  };
  medians['/report'] = await medianMs(REPORT_SAMPLES, () => report({}));
  const pupils = members.slice(-REPORTED_PUPILS);
  medians['/report user'] = await medianMs(SAMPLES / 4, () => report({ user: random.pick(pupils) }));

  // Drawing would hide the queries.
  channel.denyBot('AttachFiles');
  for (const [command, options] of READS) {
    const name = [`/${command}`, ...Object.entries(options).map((option) => option.join(':'))].join(' ');
    medians[name] = await medianMs(SAMPLES, async () => {
      const shown = textOf(expectKind(await random.pick(members).command(channel, command, options), 'message'));
      const isShort = command === 'leaderboard' && shown.split('Member ').length <= PLACES_ON_A_PAGE;
      if (isShort) throw new Error(`${name} is not full`);
    });
  }
  return medians;
}

/** After as many again that warm the process up. */
async function medianMs(samples: number, read: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let sample = 0; sample < 2 * samples; sample++) {
    const started = performance.now();
    await read();
    times.push(performance.now() - started);
  }
  return median(times.slice(samples));
}
