import { EventEmitter } from 'node:events';
import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import type { Random } from '../../src/game/random.ts';
import type { StandIn } from '../../src/standin/index.ts';
import type { Process, Scheduler } from './scheduler.ts';

const SOCKET = { connecting: 0, open: 1, closed: 3 };
const CUT_OFF = 1006;
/** Each way. Now and then a message takes far longer than the rest. */
const LATENCY = { usualMs: [10, 120], spikeMs: [300, 2500], spikes: 0.005 } as const;

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer | undefined;
}

/** The network between the bot and the stand-in, with every crossing an event. What has been sent still arrives. */
export class Wire {
  discord: StandIn;
  readonly #scheduler: Scheduler;
  readonly #random: Random;
  readonly #note: (line: string) => void;
  readonly #sockets = new Set<{ owner: Process; cut(): void }>();

  constructor(scheduler: Scheduler, random: Random, note: (line: string) => void) {
    this.#scheduler = scheduler;
    this.#random = random;
    this.#note = note;
  }

  /** For discord.js. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, { method, headers, body, signal }) => {
    signal.throwIfAborted();
    const answer = await new Promise<Answer>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      this.#request(url, method, new Headers(headers as HeadersInit), String(body ?? '')).then(resolve, reject);
    });
    const { status } = answer;
    const text = String(answer.body ?? '');
    return {
      status,
      statusText: STATUS_CODES[status],
      ok: status < 300,
      headers: new Headers(answer.headers),
      body: null,
      bodyUsed: false,
      json: async () => JSON.parse(text),
      text: async () => text,
      arrayBuffer: async () => new TextEncoder().encode(text).buffer,
    } as ResponseLike;
  };

  async download(url: string): Promise<Response> {
    const { status, body } = await this.#request(url, 'GET', new Headers(), '');
    // The bot now loads the file's parser.
    this.#scheduler.holdUntilNextEvent();
    return new Response(body as BodyInit, { status });
  }

  /** The bot's end of a gateway connection, with as much of `ws` as discord.js and the stand-in use. */
  openSocket(url: string): object {
    const owner = this.#scheduler.running;
    const [toBot, toDiscord] = [this.#lane(owner), this.#lane(this.#scheduler.world)];
    const closeAtBot = (code: number): void => {
      if (near.readyState === SOCKET.closed) return;
      near.readyState = SOCKET.closed;
      near.onclose?.({ code });
    };
    const close = (code: number): void => {
      if (!this.#sockets.delete(socket)) return;
      this.#note(`gateway closed ${code}`);
      toBot(() => closeAtBot(code));
      toDiscord(() => far.emit('close', code));
    };
    const socket = { owner, cut: () => close(CUT_OFF) };
    const near = {
      readyState: SOCKET.connecting,
      onopen: undefined,
      onmessage: undefined,
      onclose: undefined,
      send: (data: string) => toDiscord(() => this.#sockets.has(socket) && far.emit('message', data)),
      close: (code: number) => toDiscord(() => close(code)),
    };
    const far = Object.assign(new EventEmitter(), {
      send: (data: string) => {
        if (!this.#sockets.has(socket)) return;
        this.#note(`gateway ${data}`);
        toBot(() => near.onmessage?.({ data }));
      },
      close,
      terminate: socket.cut,
    });
    this.#sockets.add(socket);
    toDiscord(() => {
      toBot(() => {
        near.readyState = SOCKET.open;
        near.onopen?.();
      });
      this.discord.connect(far as never, url);
    });
    return near;
  }

  /** As the operating system does for a process that has ended. */
  closeSocketsOf(owner: Process): void {
    for (const socket of this.#sockets) if (socket.owner === owner) socket.cut();
  }

  #request(address: string, method: string, headers: Headers, body: string): Promise<Answer> {
    const scheduler = this.#scheduler;
    const owner = scheduler.running;
    const { pathname, search } = new URL(address);
    return new Promise((resolve, reject) => {
      const reply = (outcome: string | number, arrive: () => void): void => {
        this.#note(`${method} ${pathname} ${body} → ${outcome}`);
        scheduler.after(this.#latency(), arrive, owner);
      };
      const answer: Answer = { status: 200, headers: {}, body: undefined };
      const response = {
        writeHead: (status: number, headers = {}) => Object.assign(answer, { status, headers }) && response,
        setHeader: () => response,
        end: (body?: string) => reply(answer.status, () => resolve({ ...answer, body })),
      };
      const reset = (): void => reject(Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }));
      const request = Object.assign(new EventEmitter(), {
        method,
        url: pathname + search,
        headers: Object.fromEntries(headers),
        socket: { resetAndDestroy: () => reply('lost', reset) },
      });
      const arrive = (): void => {
        this.discord.serve(request as never, response as never);
        request.emit('data', Buffer.from(body));
        request.emit('end');
      };
      scheduler.after(this.#latency(), arrive, scheduler.world);
    });
  }

  /** One direction of a connection, in which nothing overtakes. */
  #lane(to: Process): (arrive: () => void) => void {
    const scheduler = this.#scheduler;
    let lastAt = 0;
    return (arrive) => {
      lastAt = Math.max(lastAt, scheduler.now + this.#latency());
      scheduler.after(lastAt - scheduler.now, arrive, to);
    };
  }

  #latency(): number {
    const random = this.#random;
    return random.int(...LATENCY[random.chance(LATENCY.spikes) ? 'spikeMs' : 'usualMs']);
  }
}
