import { setImmediate as letOthersIn } from 'node:timers/promises';

const WORK_MS = 5;

/** Gives the items one by one, and lets other servers' actions in whenever the loop over them has run for a while. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  await letOthersIn();
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < WORK_MS) continue;
    await letOthersIn();
    since = performance.now();
  }
}

export function* chunksOf(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length; from += size) yield bytes.subarray(from, from + size);
}
