import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/standin/index.ts';

export const SUMDOWN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
export const BASELINE = fileURLToPath(new URL('./baseline.js', import.meta.url));
const PROBE = new URL('./probe.js', import.meta.url).href;

export interface Program {
  readyMs: number;
  usage(options?: { collect: boolean }): Promise<{ peakMb: number; heapMb: number; cpuMs: number }>;
  stop(): Promise<void>;
}

/** Starts a bot in a process of its own, and resolves when it says that it is running. */
export async function launch(script: string, discord: StandIn, settings: Record<string, string>): Promise<Program> {
  const profile =
    process.env.BENCH_PROFILE && script === SUMDOWN
      ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
      : [];
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    RATE_LIMIT: '0',
    LOG_LEVEL: 'warn',
    ...settings,
  };
  const started = performance.now();
  const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...profile, script], {
    cwd: tmpdir(),
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.on('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  await new Promise<void>((resolve, reject) => {
    child.stdout?.on('data', (text) => (String(text).includes('is running') ? resolve() : process.stderr.write(text)));
    exited.then(() => reject(new Error(`${script} ended before it was ready`)));
  });
  return {
    readyMs: performance.now() - started,
    async usage(options = { collect: false }) {
      child.send(options);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}
