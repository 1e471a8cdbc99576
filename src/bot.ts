import { type Clock, systemClock } from './clock.ts';
import { openSession, type Session, type SessionOptions } from './discord/session.ts';
import type { RandomState } from './game/random.ts';
import { type Metrics, NO_METRICS } from './monitoring/metrics.ts';
import { secureSeed } from './services/context.ts';
import { makeVeteran, type Newcomer } from './services/tower/veteran.ts';
import type { DatabaseLocation } from './store/database/location.ts';
import { openDatabase } from './store/database/open.ts';
import { countOpenByKind } from './store/games.ts';
import { Store } from './store/store.ts';

export interface BotOptions extends Omit<SessionOptions, 'metrics'> {
  database: DatabaseLocation;
  metrics?: Metrics;
  clock?: Clock;
  /** Where each game's chance comes from. Tests bring a repeatable one. */
  newSeed?: () => RandomState;
  /** A simulation brings a database whose transactions it can time and cut short. */
  open?: typeof openDatabase;
}

export interface Bot extends Omit<Session, 'isConnected' | 'countServers'> {
  health(): Promise<{ gateway: boolean; database: boolean }>;
  /** No command does this: it lets the playground show what takes weeks to reach. */
  makeVeteran(member: Newcomer): Promise<void>;
}

/** Opens the database and connects to Discord. Throws a StartupError for whatever a host can put right. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { logger, metrics = NO_METRICS, clock = systemClock, newSeed = secureSeed, open = openDatabase } = options;
  const database = await open(options.database);
  if (database.applied.length > 0) logger.info({ migrations: database.applied }, 'Migrated the database');
  const store = Store.on(database, {
    secret: options.token,
    now: () => clock.now(),
    onDamage: (damage) => logger.error(damage, 'A damaged row was set aside: "sumdown doctor" lists it'),
    onTurn: (waitedMs) => metrics.waitedInQueue(waitedMs / 1000),
  });
  try {
    const { isConnected, countServers, ...session } = await openSession(
      { store, clock, newSeed },
      { ...options, metrics },
    );
    metrics.watch({
      servers: countServers,
      openGames: () => store.run((unit) => countOpenByKind(unit, options.shards ?? { count: 1, ids: [0] })),
      databaseBytes: database.sizeInBytes,
    });
    return {
      ...session,
      health: async () => ({ gateway: isConnected(), database: await store.isReachable() }),
      makeVeteran: (member) => makeVeteran({ store, clock, newSeed }, member),
      async stop(): Promise<void> {
        await session.stop();
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}
