import { z } from 'zod';
import { bareToken, tokenFault, WHERE_TO_GET_A_TOKEN } from './config/token.ts';
import { StartupError } from './startup-error.ts';
import { type DatabaseLocation, parseDatabaseUrl } from './store/database/location.ts';

export type Environment = Record<string, string | undefined>;

export interface Config {
  token: string | undefined;
  database: DatabaseLocation;
  apiUrl: string | undefined;
  /** Unset: as many shards as Discord recommends, all in this process. */
  shards: { count: number; ids: number[] } | undefined;
  healthPort: number | undefined;
  rateLimit: number;
  playgroundPort: number;
  logLevel: (typeof LOG_LEVELS)[number];
  production: boolean;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_SHARDS = 10_000;
const HIGHEST_PORT = 65_535;

const variables = z.object({
  DISCORD_TOKEN: z.string().transform(bareToken).optional(),
  DATABASE_URL: z.string().default('file:./data/sumdown.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'an http:// or https:// address, such as http://127.0.0.1:8080/api' })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*,?$/, 'shard numbers with commas between, such as 0,1')
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))].sort((a, b) => a - b))
    .optional(),
  HEALTH_PORT: wholeNumber(1, HIGHEST_PORT).optional(),
  RATE_LIMIT: wholeNumber(0, 1_000_000).default(30),
  PLAYGROUND_PORT: wholeNumber(0, HIGHEST_PORT).default(4567),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export const VARIABLE_NAMES: readonly string[] = Object.keys(variables.shape);

/** Validates the environment. A variable that is empty counts as unset. Throws StartupError, and repeats no secret. */
export function readConfig(env: Environment): Config {
  const given = Object.fromEntries(VARIABLE_NAMES.map((name) => [name, tidy(env[name])]));
  const { data, error } = variables.safeParse(given);
  if (error) {
    const faults = error.issues.map(({ path, message }) => describeFault(String(path[0]), given, message));
    throw new StartupError(faults.join(' '));
  }
  const database = parseDatabaseUrl(data.DATABASE_URL);
  return {
    token: checkedToken(data.DISCORD_TOKEN, data.DISCORD_API_URL !== undefined),
    database,
    apiUrl: data.DISCORD_API_URL,
    shards: checkedShards(data.SHARD_COUNT, data.SHARD_IDS, database),
    healthPort: data.HEALTH_PORT,
    rateLimit: data.RATE_LIMIT,
    playgroundPort: data.PLAYGROUND_PORT,
    logLevel: data.LOG_LEVEL,
    production: data.NODE_ENV === 'production',
  };
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const isInRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(isInRange, `a whole number from ${least} to ${most}`).transform(Number);
}

/** Strips what pasting adds: invisible characters, outer spaces, and quotes that `docker --env-file` or `set` keep. */
function tidy(value: string | undefined): string | undefined {
  const bare = value
    ?.replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'‘’“”„«](.*)["'‘’“”»]$/, '$1')
    .trim();
  return bare || undefined;
}

function describeFault(name: string, given: Environment, expected: string): string {
  const value = given[name] ?? '';
  // Anything longer, or with a colon in it, may be a secret pasted on the wrong line.
  const shown = /^[\w ,.+-]{1,16}$/.test(value) ? `is "${value}"` : 'cannot be read';
  return `${name} ${shown}: set it to ${expected}.`;
}

function checkedToken(token: string | undefined, behindProxy: boolean): string | undefined {
  const fault = token && tokenFault(token, behindProxy);
  if (fault) throw new StartupError(`DISCORD_TOKEN ${fault}: ${WHERE_TO_GET_A_TOKEN}, and copy all of it.`);
  return token;
}

function checkedShards(
  count: number | undefined,
  chosen: number[] | undefined,
  database: DatabaseLocation,
): Config['shards'] {
  if (count === undefined) {
    if (chosen) throw new StartupError('SHARD_IDS needs SHARD_COUNT: set it to the total over all processes.');
    return undefined;
  }
  const ids = chosen ?? Array.from({ length: count }, (_, id) => id);
  if (ids.some((id) => id >= count)) {
    throw new StartupError(`SHARD_IDS goes past the last shard: with SHARD_COUNT=${count}, use 0 to ${count - 1}.`);
  }
  if (ids.length < count && database.engine === 'sqlite') {
    throw new StartupError(
      'SHARD_IDS leaves shards to other processes, which cannot share a SQLite file: ' +
        'set DATABASE_URL to a postgresql:// address, or unset SHARD_IDS.',
    );
  }
  return { count, ids };
}
