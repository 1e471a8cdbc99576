import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a machine of its own, and a bot usually shares one. Call this before Prisma loads. */
export function useLessMemory(): void {
  // Optimising Prisma's query compiler takes tens of megabytes, and it runs only once for each shape of query.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  // With memory to spare, V8 lets the heap reach four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=33');
}
