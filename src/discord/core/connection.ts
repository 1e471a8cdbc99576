import {
  type APIGatewayBotInfo,
  Client,
  DefaultRestOptions,
  DiscordjsError,
  DiscordjsErrorCodes,
  GatewayDispatchEvents as Dispatch,
  Events,
  GatewayCloseCodes,
  type GatewayGuildDeleteDispatchData,
  GatewayIntentBits,
  type GatewayInteractionCreateDispatchData,
  type GatewayThreadUpdateDispatchData,
  type Guild,
  type Interaction,
  Options,
  Routes,
  SimpleShardingStrategy,
  Status,
} from 'discord.js';
import type { Clock } from '../../clock.ts';
import { MINUTE } from '../../game/time.ts';
import type { Logger } from '../../monitoring/logger.ts';
import type { GuildScope, Shards } from '../../services/records.ts';
import { StartupError } from '../../startup-error.ts';
import { REQUEST_LIMIT_MS } from './api.ts';
import { describeFailure, notDiscord, TOKEN_REJECTED } from './failures.ts';
import * as http from './http.ts';
import { isGatewayInfo } from './login-limit.ts';
import { Logins } from './logins.ts';
import { INVITE_PERMISSIONS } from './permissions.ts';
import type { Gateway } from './publisher/deadlines.ts';
import { type RawChannel, type Thread, threadOf } from './threads.ts';

const SHARDS_REFUSED =
  'Discord refused the shards: raise SHARD_COUNT, or unset it to run as many as Discord recommends.';

const CLOSE_REASONS: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]: SHARDS_REFUSED,
  [GatewayCloseCodes.ShardingRequired]: SHARDS_REFUSED,
};

export interface ConnectionOptions {
  token: string;
  apiUrl: string | undefined;
  shards: Shards | undefined;
  logger: Logger;
  /** What carries each request to Discord. The simulation brings its own. */
  makeRequest?: http.MakeRequest;
}

/** The bot's session with Discord. */
export class Connection implements Gateway {
  readonly client: Client;
  /** Resolves if Discord ends the session for good. */
  readonly failed: Promise<StartupError>;
  readonly unavailableGuilds = new Set<string>();
  readonly #token: string;
  readonly #apiUrl: string;
  readonly #logins: Logins;
  #isClosed = false;

  constructor(options: ConnectionOptions, clock: Clock) {
    const { token, apiUrl = DefaultRestOptions.api, shards, logger, makeRequest = http.makeRequest } = options;
    this.#token = token;
    this.#apiUrl = apiUrl;
    this.#logins = new Logins({ ask: () => this.#askForGateway(), shards: shards?.ids.length, clock, logger });
    // discord.js would otherwise keep every user it meets.
    const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === this.client.user?.id };
    this.client = new Client({
      intents: [GatewayIntentBits.Guilds],
      // Always explicit: left out, discord.js reads SHARD_COUNT by itself and runs every shard.
      ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto', shardCount: 1 }),
      ws: {
        buildStrategy: (manager) => {
          // A shard that is between two tries does not hear `destroy`, and would reconnect. Each try starts with this call.
          const { retrieveSessionInfo } = manager.options;
          manager.options.retrieveSessionInfo = (shard) =>
            this.#isClosed ? new Promise(() => {}) : retrieveSessionInfo(shard);
          return new SimpleShardingStrategy(manager);
        },
        buildIdentifyThrottler: async (manager) =>
          this.#logins.throttler((await manager.fetchGatewayInformation()).session_start_limit.max_concurrency),
      },
      makeCache: Options.cacheWithLimits({
        UserManager: onlyTheBot,
        GuildMemberManager: onlyTheBot,
        MessageManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        GuildScheduledEventManager: 0,
      }),
      rest: {
        api: apiUrl,
        makeRequest,
        // Each interaction token that is edited through leaves a handler behind.
        handlerSweepInterval: MINUTE,
        rejectOnRateLimit: ({ retryAfter, timeToReset }) => Math.max(retryAfter, timeToReset) > REQUEST_LIMIT_MS,
      },
    });
    this.client.on(Events.Error, (err) => logger.error({ err }, 'The Discord client reported an error'));
    this.client.on(Events.ShardError, (err, shard) => logger.warn({ err, shard }, 'The gateway reported an error'));
    this.client.on(Events.ShardReconnecting, (shard) => logger.info({ shard }, 'The gateway connection closed'));
    this.client.on(Events.ShardResume, (shard) => logger.info({ shard }, 'The gateway session resumed'));
    this.failed = new Promise((resolve) => {
      this.client.on(Events.ShardDisconnect, ({ code }) => {
        resolve(
          new StartupError(CLOSE_REASONS[code] ?? `Discord closed the session with code ${code}: upgrade Sumdown.`),
        );
      });
    });
  }

  get inviteUrl(): string {
    const query = `client_id=${this.client.application?.id}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
    return `https://discord.com/oauth2/authorize?${query}`;
  }

  shards(): Shards & { connected: number[] } {
    const { shards } = this.client.ws;
    const connected = shards.filter((shard) => shard.status === Status.Ready);
    return { count: this.client.options.shardCount ?? 1, ids: [...shards.keys()], connected: [...connected.keys()] };
  }

  guild(guildId: string): Guild | undefined {
    return this.client.guilds.cache.get(guildId);
  }

  /** discord.js drops the channel from an interaction's payload, so a thread is read from the raw event before it. */
  onInteraction(accept: (interaction: Interaction, thread: Thread | undefined) => void): void {
    const threads = new Map<string, Thread>();
    this.client.ws.on(Dispatch.InteractionCreate, ({ id, channel }: GatewayInteractionCreateDispatchData) => {
      const thread = threadOf(channel);
      if (thread) threads.set(id, thread);
    });
    this.client.on(Events.InteractionCreate, (interaction) => {
      accept(interaction, threads.get(interaction.id));
      threads.delete(interaction.id);
    });
  }

  /** Reports where members can no longer play. It reads the raw events: discord.js drops those it has not cached. */
  onScopeClosed(report: (scope: GuildScope, thread?: Thread) => void): void {
    const { client, unavailableGuilds } = this;
    const channelClosed = (channel: RawChannel & { id: string; guild_id?: string }): void => {
      if (channel.guild_id) report({ guildId: channel.guild_id, channelId: channel.id }, threadOf(channel));
    };
    client.ws.on(Dispatch.ChannelDelete, channelClosed).on(Dispatch.ThreadDelete, channelClosed);
    client.ws.on(Dispatch.ThreadUpdate, (thread: GatewayThreadUpdateDispatchData) => {
      if (thread.thread_metadata?.locked) channelClosed(thread);
    });
    const guildClosed = ({ id, unavailable }: GatewayGuildDeleteDispatchData): void => {
      unavailableGuilds[unavailable ? 'add' : 'delete'](id);
      report({ guildId: id });
    };
    client.ws.on(Dispatch.GuildDelete, guildClosed);
    client.on(Events.ShardReady, (_shard, missing) => {
      for (const id of missing ?? []) guildClosed({ id, unavailable: true });
    });
    client.ws.on(Dispatch.GuildCreate, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      unavailableGuilds[unavailable ? 'add' : 'delete'](id);
    });
  }

  /** Resolves to the application's id once every shard is ready. */
  async open(): Promise<string> {
    const { client } = this;
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    try {
      client.rest.setToken(this.#token);
      await this.#logins.waitForTurn();
      const outcome = await Promise.race([this.failed, client.login(this.#token).then(() => ready)]);
      if (outcome instanceof StartupError) throw outcome;
      return outcome.application.id;
    } catch (error) {
      if (error instanceof StartupError) throw error;
      const rejected = error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid;
      throw new StartupError(rejected ? TOKEN_REJECTED : describeFailure(error, this.#apiUrl));
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#logins.stop();
    return this.client.destroy();
  }

  async #askForGateway(): Promise<APIGatewayBotInfo> {
    const answer = await this.client.rest.get(Routes.gatewayBot());
    if (!isGatewayInfo(answer)) throw new StartupError(notDiscord(this.#apiUrl));
    return answer;
  }
}
