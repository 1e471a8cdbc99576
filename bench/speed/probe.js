// Loaded into the program under test, to report its memory on request.
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  process.send({ peakMb: process.resourceUsage().maxRSS / 1024, heapMb: process.memoryUsage().heapUsed / 2 ** 20 });
});
process.on('SIGTERM', () => {
  // Sumdown exits by itself, once its work is done.
  if (process.listenerCount('SIGTERM') === 1) process.exit();
});
