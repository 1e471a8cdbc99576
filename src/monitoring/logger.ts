import { createRequire } from 'node:module';
import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';
import { HIDDEN, scrub } from './scrub.ts';

export type { Logger };

const PRIVATE_FIELDS = new Set(['token', 'password', 'authorization', 'requestBody']);

/**
 * Logs JSON lines, or readable ones in a terminal. Log an error under `err`.
 * `secrets`, and anything shaped like a token or a password, are hidden wherever they turn up.
 */
export function createLogger(level: LevelWithSilent, secrets: string[] = [], destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => scrubLine(line, secrets) },
    },
    destination ?? standardOutput(),
  );
}

/** Keeps a fixed few fields: discord.js errors also carry the request, with its token and members' names. */
function describeError(error: unknown): Record<string, unknown> {
  if (typeof error !== 'object' || error === null) return { type: typeof error, message: String(error) };
  const { name, message, code, status, stack } = error as Record<string, unknown>;
  return { type: name, message, code, status, stack };
}

/** Works value by value, so that a password such as `level` or `"` cannot break the JSON around it. */
function scrubLine(line: string, secrets: string[]): string {
  const scrubValue = (field: string, value: unknown): unknown => {
    if (PRIVATE_FIELDS.has(field)) return HIDDEN;
    return typeof value === 'string' && field !== 'time' && field !== 'level' ? scrub(value, secrets) : value;
  };
  return `${JSON.stringify(JSON.parse(line), scrubValue)}\n`;
}

/** Writes at once, so the last lines before an exit or a kill are not lost. */
function standardOutput(): DestinationStream {
  if (!process.stdout.isTTY) return pino.destination({ sync: true });
  const { build }: typeof import('pino-pretty') = createRequire(import.meta.url)('pino-pretty');
  return build({ sync: true, singleLine: true, translateTime: 'SYS:HH:MM:ss' });
}
