import type { Server } from 'node:http';
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Events,
  GatewayIntentBits as Intents,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { guildPayload } from '../payloads.ts';
import type { WorldState } from '../world/state.ts';
import type { Sessions } from './connection.ts';
import { type Admission, type Identify, type Resume, serveConnection } from './connection.ts';
import { LoginCount } from './login-count.ts';
import { Session } from './session.ts';

const PRIVILEGED = Intents.GuildMembers | Intents.GuildPresences | Intents.MessageContent;
const KNOWN_INTENTS = Object.values(Intents).reduce<number>((bits, bit) => bits | (Number(bit) || 0), 0);
const MAX_GUILDS_A_SHARD = 2500;
const IDENTIFY_GAP_MS = 5_000;
const RESUME_WINDOW_MS = 180_000;

interface Dispatch {
  guildId: string;
  event: Events;
  data: object;
  /** Only sessions with this intent hear it. */
  intent?: Intents;
}

export class Gateway implements Sessions {
  url = '';
  isRefusing = false;
  readonly logins = new LoginCount(() => this.#world.now());
  readonly #world: WorldState;
  readonly #sessions = new Set<Session>();
  readonly #lastIdentifyByBucket = new Map<number, number>();
  #sockets: WebSocketServer | undefined;
  #lastDispatch: Dispatch | undefined;

  constructor(world: WorldState) {
    this.#world = world;
  }

  get connected(): Session[] {
    return [...this.#sessions].filter((session) => session.socket);
  }

  listen(server: Server, url: string): void {
    this.url = url;
    this.#sockets = new WebSocketServer({ server, verifyClient: (_, answer) => answer(!this.isRefusing, 503) });
    this.#sockets.on('connection', (socket, request) => this.connect(socket, request.url ?? ''));
  }

  connect(socket: WebSocket, address: string): void {
    serveConnection(this, socket, new URL(address, this.url).searchParams.get('v'));
  }

  /** Returns whether a connected shard heard it. A dropped one gets it when it resumes. */
  dispatch(dispatch: Dispatch): boolean {
    const { guildId, event, data, intent } = dispatch;
    this.#lastDispatch = dispatch;
    let isHeard = false;
    for (const session of this.#sessions) {
      if (this.#hasLapsed(session)) this.#sessions.delete(session);
      else if (session.serves(guildId) && (!intent || session.intents & intent)) {
        session.send(event, data);
        isHeard ||= session.socket !== undefined;
      }
    }
    return isHeard;
  }

  repeatLastDispatch(): void {
    if (!this.#lastDispatch) throw new Error('There has been no event to repeat.');
    this.dispatch(this.#lastDispatch);
  }

  identify(socket: WebSocket, { token, intents, shard }: Identify): Admission {
    const [shardId, shardCount] = shard;
    if (!this.#accepts(token)) return Close.AuthenticationFailed;
    if (shardId < 0 || shardId >= shardCount) return Close.InvalidShard;
    if (intents & ~KNOWN_INTENTS) return Close.InvalidIntents;
    if (intents & PRIVILEGED) return Close.DisallowedIntents;
    const session = new Session(this.#world.network, shardId, shardCount, intents);
    const guilds = [...this.#world.guilds.values()].filter(
      ({ id, state }) => state !== 'removed' && session.serves(id),
    );
    if (guilds.length > MAX_GUILDS_A_SHARD) return Close.ShardingRequired;
    if (!this.#takeIdentifyTurn(shardId)) return 'invalid';
    this.logins.spend();

    // A restarted bot will never resume what it left behind.
    for (const old of this.#sessions) if (!old.socket && old.shardId === shardId) this.#sessions.delete(old);
    const { botUser } = this.#world;
    this.#sessions.add(session);
    session.socket = socket;
    session.send(Events.Ready, {
      v: 10,
      user: botUser,
      application: { id: botUser.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const guild of guilds) {
      if (guild.state === 'present' && intents & Intents.Guilds) {
        session.send(Events.GuildCreate, guildPayload(guild, botUser));
      }
    }
    this.#world.changes.announce({ kind: 'gateway' });
    return session;
  }

  resume(socket: WebSocket, { token, session_id, seq }: Resume): Admission {
    if (!this.#accepts(token)) return Close.AuthenticationFailed;
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!session || this.#hasLapsed(session) || !session.canReplayAfter(seq)) return 'invalid';
    if (seq > session.sequence) return Close.InvalidSeq;
    session.socket?.terminate();
    session.socket = socket;
    session.replayAfter(seq);
    session.send(Events.Resumed, {});
    this.#world.changes.announce({ kind: 'gateway' });
    return session;
  }

  detach(session: Session, resumable: boolean): void {
    session.socket = undefined;
    session.droppedAt = this.#world.now();
    if (!resumable) this.#sessions.delete(session);
    this.#world.changes.announce({ kind: 'gateway' });
  }

  close(): void {
    for (const socket of this.#sockets?.clients ?? []) socket.terminate();
    this.#sockets?.close();
    this.#sessions.clear();
  }

  #accepts(token: string): boolean {
    return token.replace(/^Bot /, '') === this.#world.token && !this.logins.tokenWasReset;
  }

  #hasLapsed(session: Session): boolean {
    return !session.socket && this.#world.now() - session.droppedAt > RESUME_WINDOW_MS;
  }

  /** On real time, since that is how the client spaces its identifies. */
  #takeIdentifyTurn(shardId: number): boolean {
    const { maxConcurrency } = this.#world.settings;
    if (maxConcurrency === undefined) return true;
    const bucket = shardId % maxConcurrency;
    if (Date.now() - (this.#lastIdentifyByBucket.get(bucket) ?? 0) < IDENTIFY_GAP_MS) return false;
    this.#lastIdentifyByBucket.set(bucket, Date.now());
    return true;
  }
}
