import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { resolve } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { folderWith } from './fixtures.ts';

const running = new Set<ChildProcess>();

afterEach(() => {
  for (const child of running) child.kill('SIGKILL');
});

/** Starts the built program in `folder`, with no variable but those in `env`. */
export function launch(args: string[], env: Record<string, string> = {}, folder = folderWith()) {
  const child = spawn(process.execPath, [resolve('dist/main.js'), ...args], { cwd: folder, env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  running.add(child);
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child);
    return { code, ...output };
  });

  return {
    ended,
    async printed(pattern: RegExp) {
      while (!pattern.test(output.stdout)) {
        if (!running.has(child))
          throw new Error(`Ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
        await Promise.race([once(child.stdout, 'data'), ended]);
      }
      return pattern.exec(output.stdout)[0];
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export const sumdown = (...how: Parameters<typeof launch>) => launch(...how).ended;

/** A fault is one line on standard error, and status 1. */
export function expectFault({ code, stderr }, message: RegExp) {
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toMatch(message);
  expect(code).toBe(1);
}

/** Holds a loopback port until it is released. */
export async function takePort() {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const port = String((server.address() as AddressInfo).port);
  return { port, release: () => once(server.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await takePort();
  await release();
  return port;
}
