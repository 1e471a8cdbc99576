// Loaded into the program under test, to report its memory and CPU time on request.
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const heapMb = process.memoryUsage().heapUsed / 2 ** 20;
  process.send({ peakMb: maxRSS / 1024, heapMb, cpuMs: (userCPUTime + systemCPUTime) / 1000 });
});
process.on('SIGTERM', () => {
  // Sumdown exits by itself, once its work is done.
  if (process.listenerCount('SIGTERM') === 1) process.exit();
});
