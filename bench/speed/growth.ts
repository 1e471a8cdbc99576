import { PLACES_ON_A_PAGE } from '../../src/services/leaderboard/leaderboard.ts';
import { textOf } from '../../src/standin/index.ts';
import { median } from '../quantile.ts';
import { type Arena, expectKind, written } from './arena.ts';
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

interface Read {
  name: string;
  samples: number;
  run(): Promise<void>;
}

/** Each read's median time in a small server and a large one. They take turns, so that the machine's drift falls on both. */
export async function* readTimes(
  small: Arena,
  large: Arena,
): AsyncGenerator<{ name: string; smallMs: number; largeMs: number }> {
  const [inSmall, inLarge] = [await readsIn(small, 1000), await readsIn(large, 10_000)];
  for (const [index, { name, samples }] of inSmall.entries()) {
    const times: number[][] = [];
    // The first half warms the processes up.
    while (times.length < 2 * samples) times.push([await timeOf(inSmall[index]), await timeOf(inLarge[index])]);
    const [smallMs, largeMs] = [0, 1].map((side) => median(times.slice(samples).map((pair) => pair[side])));
    yield { name, smallMs, largeMs };
  }
}

/** Fills a server of that size. Its reads are by members picked at random. */
async function readsIn(arena: Arena, size: number): Promise<Read[]> {
  const { random } = arena;
  const [channel] = arena.channels;
  const members = await fillServer(arena, size);
  const pupils = members.slice(-REPORTED_PUPILS);
  const teacher = channel.guild.addMember({ name: 'Teacher', permissions: ['ManageGuild'] });
  const report = async (options: object): Promise<void> => {
    const { attachments } = await written(await teacher.command(channel, 'report', options));
    if (attachments.length === 0) throw new Error('/report came without its file');
  };

  // Drawing would hide the queries.
  const textOnly = channel.guild.addChannel();
  textOnly.denyBot('AttachFiles');
  const membersReads = READS.map(([command, options]): Read => {
    const name = [`/${command}`, ...Object.entries(options).map((option) => option.join(':'))].join(' ');
    const run = async (): Promise<void> => {
      const shown = textOf(expectKind(await random.pick(members).command(textOnly, command, options), 'message'));
      const isShort = command === 'leaderboard' && shown.split('Member ').length <= PLACES_ON_A_PAGE;
      if (isShort) throw new Error(`${name} is not full`);
    };
    return { name, samples: SAMPLES, run };
  });
  return [
    { name: '/report', samples: REPORT_SAMPLES, run: () => report({}) },
    { name: '/report user', samples: SAMPLES / 4, run: () => report({ user: random.pick(pupils) }) },
    ...membersReads,
  ];
}

async function timeOf(read: Read): Promise<number> {
  const started = performance.now();
  await read.run();
  return performance.now() - started;
}
