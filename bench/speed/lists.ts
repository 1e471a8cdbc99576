import { setTimeout as sleep } from 'node:timers/promises';
import { readListFile } from '../../src/services/lists/files/read-file.ts';
import { buttonsOf } from '../../src/standin/index.ts';
import { median, quantile } from '../quantile.ts';
import { type Arena, written } from './arena.ts';
import { LIST_FILES, type ListFile } from './list-files.ts';
import { movesDuring, openDuelsNextDoor } from './neighbours.ts';

const TARGET = { readMs: 2000, p99Ms: 250 };

/** Reads each file in this process, and prints the time that it took and the longest that the event loop waited. */
export async function readingLists(runs: number): Promise<void> {
  for (const file of LIST_FILES) {
    const bytes = file.make();
    const readings = [];
    for (let run = 0; run < runs; run++) readings.push(await timedReading(file, bytes));
    const [ms, cpuMs, stallMs, stallCpuMs] = ['ms', 'cpuMs', 'stallMs', 'stallCpuMs'].map((figure) =>
      Math.round(median(readings.map((reading) => reading[figure]))),
    );
    const figures = `${ms} ms (${cpuMs} of CPU), longest stall ${stallMs} ms (${stallCpuMs} of CPU)`;
    console.log(`  ${file.name}: ${figures}: ${ms < TARGET.readMs ? 'met' : 'missed'}`);
  }
}

async function timedReading({ name, expected }: ListFile, bytes: Buffer) {
  const cpuNow = (): number => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;
  const start = { at: performance.now(), cpu: cpuNow() };
  const longest = { stallMs: 0, stallCpuMs: 0 };
  let last = start;
  const turn = (): void => {
    const now = { at: performance.now(), cpu: cpuNow() };
    longest.stallMs = Math.max(longest.stallMs, now.at - last.at);
    longest.stallCpuMs = Math.max(longest.stallCpuMs, now.cpu - last.cpu);
    last = now;
  };
  const ticking = setInterval(turn, 1);
  const read = await readListFile(bytes, 'en-GB');
  clearInterval(ticking);
  turn();
  const outcome = 'refused' in read ? (read.fault ?? read.refused) : read.questions.length;
  if (outcome !== expected) throw new Error(`${name} gave ${outcome}, not ${expected}`);
  return { ms: last.at - start.at, cpuMs: last.cpu - start.cpu, ...longest };
}

/** Times duel moves in one server while another imports each file, and saves and downloads those that give a list. */
export async function importingNextDoor(arena: Arena): Promise<void> {
  const files = LIST_FILES.map((file) => ({ ...file, bytes: file.make() }));
  const duels = await openDuelsNextDoor(arena);
  const [channel] = arena.channels;
  const teacher = channel.guild.addMember({ name: 'Teacher', permissions: ['ManageGuild'] });
  console.log(`  before: peak ${(await arena.programs[0].usage()).peakMb.toFixed(0)} MB`);

  for (const { name, expected, bytes } of files) {
    let replyMs = 0;
    const { times, late } = await movesDuring(duels, async () => {
      const started = performance.now();
      const reply = await written(
        await teacher.command(channel, 'list import', { name: 'A', file: { filename: 'a', bytes } }),
      );
      replyMs = performance.now() - started;
      const isPreview = buttonsOf(reply).some(({ label }) => label === 'Save');
      if (isPreview !== (typeof expected === 'number')) throw new Error(`${name} got the wrong reply`);
      if (!isPreview) return sleep(200);
      await written(await teacher.press(reply, 'Save'));
      await written(await teacher.press(await teacher.command(channel, 'list show', { name: 'A' }), 'Download'));
    });
    const [p99, { peakMb }] = [quantile(times, 0.99), await arena.programs[0].usage()];
    const figures = `reply in ${replyMs.toFixed(0)} ms, p99 ${p99.toFixed(0)} ms, ${late} of ${times.length} moves late, peak ${peakMb.toFixed(0)} MB`;
    console.log(`  ${name}: ${figures}: ${p99 < TARGET.p99Ms && late === 0 ? 'met' : 'missed'}`);
  }
}
