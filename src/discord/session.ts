import type { Metrics } from '../monitoring/metrics.ts';
import { loadFixedLanguages } from '../services/admin/language.ts';
import type { Context } from '../services/context.ts';
import { interruptGames } from '../services/games.ts';
import { StoreUnavailable } from '../services/records.ts';
import { StartupError } from '../startup-error.ts';
import { DiscordApi } from './core/api.ts';
import { Connection, type ConnectionOptions } from './core/connection.ts';
import { Publisher } from './core/publisher/publisher.ts';
import { Registration } from './core/registration.ts';
import { type Limits, Router } from './core/router.ts';
import type { Runtime } from './core/runtime.ts';
import { Servers } from './core/servers.ts';
import { Tasks } from './core/tasks.ts';
import { watchRoles } from './features/reward/watch.ts';
import { welcome } from './features/welcome/welcome.ts';
import { JOB_HANDLERS } from './jobs.ts';

const DATABASE_UNAVAILABLE =
  'The database is full, locked or out of reach: free some space or close what holds it, then start again.';

export interface SessionOptions extends ConnectionOptions, Limits {
  metrics: Metrics;
}

export interface Session {
  inviteUrl: string;
  /** Resolves if Discord ends the session for good. */
  failed: Promise<StartupError>;
  isConnected(): boolean;
  countServers(): number;
  /** Resolves once nothing is in flight. */
  idle(): Promise<void>;
  /** Finishes what is in flight, then disconnects. */
  stop(): Promise<void>;
}

/** Connects the game to Discord: interactions go to the router, and deadlines come from the publisher. */
export async function openSession(context: Context, options: SessionOptions): Promise<Session> {
  const { logger, metrics } = options;
  const connection = new Connection(options, context.clock);
  const tasks = new Tasks(logger);
  const api = new DiscordApi(connection.client.rest, context.clock, logger);
  const runtime: Runtime = { context, api, tasks, logger, metrics };
  const publisher = new Publisher(runtime, connection, JOB_HANDLERS);
  const servers = new Servers(runtime, connection.client, (guild) => welcome(runtime, guild));
  const router = new Router(runtime, publisher, options);
  connection.onInteraction((interaction, thread) => router.accept(interaction, thread));
  connection.onScopeClosed((scope, thread) => publisher.doubt(scope, thread));
  const stopWatchingRoles = watchRoles(runtime, connection.client);
  const registration = new Registration(runtime);

  const stop = async (): Promise<void> => {
    router.close();
    servers.stop();
    stopWatchingRoles();
    publisher.stop();
    await tasks.idle();
    // A write that failed just now has scheduled a retry.
    publisher.stop();
    registration.stop();
    await connection.close();
  };

  try {
    await interruptGames(context, options.shards ?? { count: 1, ids: [0] });
    await loadFixedLanguages(context);
    const applicationId = await connection.open();
    publisher.start();
    if (connection.shards().ids.includes(0)) await registration.run(applicationId);
  } catch (error) {
    await stop();
    throw error instanceof StoreUnavailable ? new StartupError(DATABASE_UNAVAILABLE) : error;
  }
  return {
    inviteUrl: connection.inviteUrl,
    failed: connection.failed,
    isConnected(): boolean {
      const { ids, connected } = connection.shards();
      return connected.length === ids.length;
    },
    countServers: () => servers.count,
    idle: () => tasks.idle(),
    stop,
  };
}
