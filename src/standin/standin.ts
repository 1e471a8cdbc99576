import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { APIApplicationCommand, APIUser } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { type Clock, systemClock } from '../clock.ts';
import { Faults } from './faults.ts';
import type { LoginCount } from './gateway/login-count.ts';
import { Api } from './rest/api.ts';
import { type RateLimitOptions, RateLimits } from './rest/rate-limits.ts';
import { loadSchemaCheck } from './rules/openapi.ts';
import type { Change, Exchange, Message } from './types.ts';
import type { Truthy } from './world/changes.ts';
import { Guild } from './world/guild.ts';
import { World } from './world/world.ts';

export interface StandInOptions {
  /** Judges the 3-second and 15-minute limits. */
  clock?: Clock;
  /** How long each request, reply and gateway event is under way. 0 unless given. */
  latencyMs?: number;
  /** Times the latency. Defaults to `clock`. */
  networkClock?: Clock;
  /** Turns on Discord's standing rate limits. Without it there are only those that `faults` injects. */
  rateLimits?: RateLimitOptions;
  /** Off for benchmarks: bodies are not validated, and only recent messages and tokens are kept. */
  checks?: boolean;
  /** Discord's OpenAPI file, to check every request against as well. Defaults to `DISCORD_OPENAPI`. */
  openApiPath?: string;
  /** Whether to fill `requests`. Defaults to `checks`. */
  logRequests?: boolean;
  /** The shard count that it recommends. */
  shards?: number;
  /** How many shards may identify in 5 seconds. Unlimited unless given. */
  maxConcurrency?: number;
  /** Bytes in one uploaded file. */
  attachmentSizeLimit?: number;
}

/** Discord's REST API and gateway on loopback, with servers and members that a program can play. */
export class StandIn {
  /** For `rest.api`: without `/v10`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly botUser: APIUser;
  readonly faults: Faults;
  readonly requests: readonly Exchange[];
  /** The requests that were refused through the bot's own mistake. Those that a fault explains are only in `requests`. */
  readonly refusals: readonly Exchange[];
  readonly #world: World;
  readonly #server: Server;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const { clock = systemClock, checks = true, shards = 1, attachmentSizeLimit = 10 * 1024 * 1024 } = options;
    const { openApiPath = process.env.DISCORD_OPENAPI, logRequests = checks, maxConcurrency } = options;
    const checkSchema = checks && openApiPath ? await loadSchemaCheck(openApiPath) : undefined;
    const { latencyMs = 0, networkClock = clock } = options;
    const world = new World({ clock, networkClock, checks, shards, maxConcurrency, attachmentSizeLimit });
    world.network.latencyMs = latencyMs;
    const faults = new Faults(world);
    const api = new Api(
      world,
      faults,
      logRequests,
      checkSchema,
      options.rateLimits && new RateLimits(options.rateLimits),
    );
    // Idle connections stay open, so that no request is lost to one that closes under it.
    const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
      if (!world.uploads.serve(request.url ?? '', response)) void api.serve(request, response);
    });
    await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
    return new StandIn(world, server, faults, api);
  }

  private constructor(world: World, server: Server, faults: Faults, api: Api) {
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    world.gateway.listen(server, `ws://${host}`);
    world.uploads.origin = `http://${host}`;
    this.#world = world;
    this.#server = server;
    this.apiUrl = `http://${host}/api`;
    this.token = world.token;
    this.botUser = world.botUser;
    this.faults = faults;
    this.requests = api.requests;
    this.refusals = api.refusals;
  }

  get latencyMs(): number {
    return this.#world.network.latencyMs;
  }

  set latencyMs(ms: number) {
    this.#world.network.latencyMs = ms;
  }

  get commands(): readonly APIApplicationCommand[] {
    return this.#world.commands;
  }

  get logins(): LoginCount {
    return this.#world.gateway.logins;
  }

  /** The ids of the shards that are connected now. */
  get connectedShards(): number[] {
    return this.#world.gateway.connected.map(({ shardId }) => shardId).sort((a, b) => a - b);
  }

  /** A server, with the bot long in it unless `withBot` is false. Ids repeat from run to run, and servers fall on the shards in turn. */
  addGuild({ withBot = true, ...options }: { id?: string; name?: string; withBot?: boolean } = {}): Guild {
    const guild = new Guild(this.#world, options);
    if (withBot) guild.addBot({ longAgo: true });
    return guild;
  }

  /** Takes a request that has come by another way than the port, as a simulation's do. */
  serve(request: IncomingMessage, response: ServerResponse): void {
    this.#server.emit('request', request, response);
  }

  /** The same for a connection to the gateway. */
  connect(socket: WebSocket, address: string): void {
    this.#world.gateway.connect(socket, address);
  }

  /** The latest version of a message, unless it was deleted. */
  message(id: string): Message | undefined {
    return this.#world.messages.get(id);
  }

  /** Puts back a message that an earlier run recorded, under its own id, which Discord's API would not let one choose. */
  restoreMessage(message: Message): void {
    this.#world.messages.save(message);
  }

  /** Returns a function that stops listening. */
  onChange(listener: (change: Change) => void): () => void {
    return this.#world.changes.listen(listener);
  }

  /** Resolves with the predicate's first truthy value. It is asked now and after each change, for 20 s of real time. */
  waitFor<Value>(predicate: () => Value, timeoutMs?: number): Promise<Truthy<Value>> {
    return this.#world.changes.waitFor(predicate, timeoutMs);
  }

  /** Resolves once commands are registered and every shard of the bot is connected. */
  async ready(timeoutMs?: number): Promise<void> {
    const { gateway } = this.#world;
    await this.waitFor(
      () => this.commands.length > 0 && new Set(this.connectedShards).size === gateway.connected[0]?.shardCount,
      timeoutMs,
    );
  }

  async close(): Promise<void> {
    for (const interaction of this.#world.interactions.values()) interaction.report('unanswered');
    this.#world.gateway.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
