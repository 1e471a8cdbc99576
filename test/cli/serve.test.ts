import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { STOP_TIMEOUT_MS, serve } from '../../src/cli/serve.ts';
import { createLogger } from '../../src/monitoring/logger.ts';
import { StartupError } from '../../src/startup-error.ts';
import { ManualClock } from '../support/manual-clock.ts';

const never = () => new Promise(() => {});

/** Serves `start`; `state.outcome` becomes 'ended' or the error that it ends with. */
async function serving(start) {
  const state = { host: new EventEmitter(), clock: new ManualClock(), log: [], outcome: 'running' };
  const logger = createLogger('info', ['s3cret'], { write: (line) => state.log.push(JSON.parse(line)) });
  serve(start, logger, state.host, state.clock).then(
    () => Object.assign(state, { outcome: 'ended' }),
    (error) => Object.assign(state, { outcome: error }),
  );
  await settle();
  return state;
}

async function emit({ host }, ...event) {
  host.emit(...event);
  await settle();
}

test.each(['SIGTERM', 'SIGINT'])('%s, even twice, waits for one stop to finish', async (signal) => {
  const stops = [];
  const state = await serving(async () => ({ stop: () => new Promise((finish) => stops.push(finish)) }));
  await emit(state, signal);
  await emit(state, signal);
  expect([stops.length, state.outcome]).toEqual([1, 'running']);
  stops[0]();
  await settle();
  expect(state.outcome).toBe('ended');
});

test('a stop that hangs is given up', async () => {
  const state = await serving(async () => ({ stop: never }));
  await emit(state, 'SIGTERM');
  state.clock.advance(STOP_TIMEOUT_MS);
  await settle();
  expect(state.outcome).toBe('ended');
  expect(state.log.at(-1).level).toBe('warn');
});

test('a signal does not wait for a start that hangs', async () => {
  const state = await serving(never);
  await emit(state, 'SIGINT');
  expect(state.outcome).toBe('ended');
});

test('a service that fails for good is stopped, and its fault is passed on', async () => {
  const fault = new StartupError('The token was reset.');
  let stops = 0;
  const state = await serving(async () => ({ failed: Promise.resolve(fault), stop: async () => stops++ }));
  expect([stops, state.outcome]).toEqual([1, fault]);
});

test('an unhandled rejection is logged without its secret, and the service runs on', async () => {
  const state = await serving(async () => ({ stop: never }));
  await emit(state, 'unhandledRejection', new Error('Bad s3cret'));
  expect(state.log).toMatchObject([{ level: 'error', err: { message: 'Bad [hidden]' } }]);
  expect(state.outcome).toBe('running');
});

test('a crash, at the start or later, is logged without its secret and ends in a fault', async () => {
  const early = await serving(() => Promise.reject(new Error('Bad s3cret')));
  const late = await serving(async () => ({ stop: async () => {} }));
  await emit(late, 'uncaughtException', new Error('Bad s3cret'));
  for (const { log, outcome } of [early, late]) {
    expect(log[0]).toMatchObject({ level: 'fatal', err: { message: 'Bad [hidden]' } });
    expect(outcome).toBeInstanceOf(StartupError);
  }
});
