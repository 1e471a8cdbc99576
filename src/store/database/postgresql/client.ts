import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../../generated/postgresql/client.ts';
import type { Database } from '../database.ts';
import { followTransactions, type HotQuery } from '../direct.ts';
import { postgresAddress } from '../location.ts';
import { useSchema } from './session.ts';
import { connectionSettings } from './settings.ts';

const LOCK_TIMEOUT_MS = 2_000;
/** Each holds memory on the server, and each length of an IN list makes another. */
const MOST_PREPARED = 500;
/** In transactions. A plan made while a table was nearly empty scans it, and the server may keep that for minutes. */
const REPLAN_EVERY = 200;
const IDLE_MS = 10_000;
/** Longer than IDLE_MS, so only a connection that awaits an answer is ever silent for this long. */
const SILENCE_MS = 15_000;

interface ServerTraits {
  /** The connection is the bot's alone, so what it prepares stays. */
  prepares?: boolean;
  hasLz4?: boolean;
}

/** The client that the bot plays through. Hand-written SQL finds `schema` only inside a transaction. */
export function createClient(
  url: string,
  schema: string,
  traits: ServerTraits = {},
): Pick<Database, 'client' | 'direct'> {
  // Prisma puts the name between quotes as it is.
  const escaped = schema.replaceAll('"', '""');
  const adapter = new PrismaPg(createPool(url, schema, traits), {
    schema: escaped,
    disposeExternalPool: true,
    statementNameGenerator: traits.prepares ? statementNamer() : undefined,
  });
  const direct = followTransactions(adapter);
  return { client: new PrismaClient({ adapter, errorFormat: 'minimal' }) as unknown as Database['client'], direct };
}

/** The server keeps the plan of a named statement, and planning an answer's read takes longer than running it. */
function statementNamer(): (query: HotQuery) => string {
  const names = new Map<string, string>();
  return ({ sql, isHot }) => {
    if (isHot && !names.has(sql) && names.size < MOST_PREPARED) names.set(sql, `sumdown_${names.size}`);
    return names.get(sql) ?? '';
  };
}

function createPool(url: string, schema: string, { prepares = false, hasLz4 }: ServerTraits): pg.Pool {
  const hostSetsLockTimeout = postgresAddress(url).searchParams.has('lock_timeout');
  const settings = [useSchema(schema)];
  if (!hostSetsLockTimeout) settings.push(`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}`);
  // Each move packs its duel's turns anew, and the default method is slow at it.
  if (hasLz4) settings.push('SET LOCAL default_toast_compression = lz4');
  const pool = new pg.Pool({ ...connectionSettings(url), idleTimeoutMillis: IDLE_MS });
  // The pool replaces a dead connection by itself; an event that nobody hears would end the process.
  pool.on('error', () => {});
  pool.on('connect', (session) => {
    session.on('error', () => {});
    beginWith(session, settings, prepares);
    // A server that vanishes without closing the socket would hold up every unit of work until TCP gives up.
    const { stream } = session.connection;
    if (stream instanceof Socket) stream.setTimeout(SILENCE_MS, () => stream.destroy());
  });
  return pool;
}

/**
 * Behind a pooler, each transaction may get another server connection, so each makes its own settings.
 * Sent with the adapter's BEGIN, they cost no round trip.
 */
function beginWith(session: pg.PoolClient, settings: string[], prepares: boolean): void {
  const { query } = session;
  const begin = ['BEGIN', ...settings].join('; ');
  let begun = 0;
  const nextBegin = (): string => (prepares && ++begun % REPLAN_EVERY === 0 ? `${begin}; DISCARD PLANS` : begin);
  Reflect.set(session, 'query', (request: pg.QueryConfig, ...rest: unknown[]) =>
    Reflect.apply(query, session, request.text === 'BEGIN' ? [nextBegin()] : [request, ...rest]),
  );
}
