import type { EventEmitter } from 'node:events';
import { type Clock, systemClock } from '../clock.ts';
import type { Logger } from '../monitoring/logger.ts';
import { StartupError } from '../startup-error.ts';

interface Service {
  stop(): Promise<void>;
  /** Resolves if the service cannot go on. */
  failed?: Promise<StartupError>;
}

interface Ending {
  failure?: StartupError;
}

/** Shorter than the time that the files in deploy/ allow before a kill. */
export const STOP_TIMEOUT_MS = 15_000;

/** Runs a service until a signal, its own failure or a crash, then gives it a bounded time to finish its work. */
export async function serve(
  start: () => Promise<Service>,
  logger: Logger,
  host: EventEmitter = process,
  clock: Clock = systemClock,
): Promise<void> {
  host.on('unhandledRejection', (err) => logger.error({ err }, 'A background task failed'));
  // The listeners stay: under `npm start` one Ctrl+C arrives twice, and the second must not cut the stop short.
  const interrupted = new Promise<Ending>((resolve) => {
    host.on('SIGTERM', () => resolve({})).on('SIGINT', () => resolve({}));
    host.on('uncaughtException', (err) => resolve({ failure: explain(err, logger) }));
  });

  // Start-up can be dropped at any point: each migration is atomic.
  const first = await Promise.race([start().catch((err): Ending => ({ failure: explain(err, logger) })), interrupted]);
  const { failure } = 'stop' in first ? await runUntil(interrupted, first, logger, clock) : first;
  if (failure) throw failure;
}

async function runUntil(interrupted: Promise<Ending>, service: Service, logger: Logger, clock: Clock): Promise<Ending> {
  const failed = service.failed?.then((failure): Ending => ({ failure }));
  const ending = await Promise.race([interrupted, failed ?? interrupted]);
  logger.info('Stopping');
  await new Promise<void>((resolve) => {
    const cancel = clock.after(STOP_TIMEOUT_MS, () => {
      logger.warn('Stopped before all work was finished; games go on from their last saved step');
      resolve();
    });
    service
      .stop()
      .catch((err) => logger.error({ err }, 'Could not stop cleanly'))
      .finally(cancel)
      .finally(resolve);
  });
  return ending;
}

/** An error that nobody foresaw goes through the logger, which knows the secrets to hide in it. */
function explain(err: unknown, logger: Logger): StartupError {
  if (err instanceof StartupError) return err;
  logger.fatal({ err }, 'Unexpected error');
  return new StartupError('Sumdown stopped on an unexpected error: the log has it, unless LOG_LEVEL is silent.');
}
