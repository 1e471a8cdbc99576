import type { Reply } from '../faults.ts';
import type { RestRequest, RouteName } from '../types.ts';
import { Recent } from '../world/recent.ts';

interface Limit {
  requests: number;
  windowMs: number;
}

// Discord publishes only the global figure. The others are those commonly reported.
const GLOBAL: Limit = { requests: 50, windowMs: 1_000 };
const IN_A_CHANNEL: Limit = { requests: 5, windowMs: 5_000 };
const WITH_A_TOKEN: Limit = { requests: 5, windowMs: 2_000 };
const ROLE_CHANGES: Limit = { requests: 10, windowMs: 10_000 };
const OLD_EDITS: Limit = { requests: 3, windowMs: 6_000 };
const OLD_MESSAGE_MS = 3_600_000;
const TOO_MANY_OLD_EDITS = 30046;

const TOKEN_BUCKET = { name: 'token', limit: WITH_A_TOKEN };
const ROLES_BUCKET = { name: 'roles', limit: ROLE_CHANGES };
const BUCKETS: Partial<Record<RouteName | 'unknown', { name: string; limit: Limit }>> = {
  channelPost: { name: 'post', limit: IN_A_CHANNEL },
  channelEdit: { name: 'edit', limit: IN_A_CHANNEL },
  channelDelete: { name: 'delete', limit: IN_A_CHANNEL },
  giveRole: ROLES_BUCKET,
  takeRole: ROLES_BUCKET,
  followUp: TOKEN_BUCKET,
  tokenGet: TOKEN_BUCKET,
  tokenEdit: TOKEN_BUCKET,
  tokenDelete: TOKEN_BUCKET,
};

export interface RateLimitOptions {
  /** Shortens every window by this factor. The limits run on real time, since discord.js waits on it. */
  speedUp?: number;
}

/** What the limits make of a request: the headers for its reply, or a 429 in its place. */
export type Verdict = { headers: Record<string, string>; refusal?: Reply };

/** Discord's standing rate limits. A first response to an interaction has none. */
export class RateLimits {
  readonly #speedUp: number;
  readonly #windows = new Recent<{ endsAt: number; used: number }>(10_000);

  constructor({ speedUp = 1 }: RateLimitOptions) {
    this.#speedUp = speedUp;
  }

  /** `messageAgeMs` is that of the message which the path names, if it names one. */
  judge({ route, path }: RestRequest, usesBotToken: boolean, messageAgeMs: number): Verdict {
    const global = usesBotToken ? this.#count('global', GLOBAL) : undefined;
    if (global?.isOver) return tooMany('global', global.secondsLeft, { 'x-ratelimit-global': 'true' });
    const bucket = BUCKETS[route];
    if (!bucket) return { headers: {} };

    const resource = /^\/(channels\/\d+|guilds\/\d+|webhooks\/\d+\/[^/]+)/.exec(path)?.[1];
    const { isOver, remaining, secondsLeft } = this.#count(`${bucket.name} ${resource}`, bucket.limit);
    const headers = {
      'x-ratelimit-limit': String(bucket.limit.requests),
      'x-ratelimit-remaining': String(remaining),
      'x-ratelimit-reset': (Date.now() / 1000 + secondsLeft).toFixed(3),
      'x-ratelimit-reset-after': String(secondsLeft),
      'x-ratelimit-bucket': bucket.name,
    };
    if (isOver) return tooMany('user', secondsLeft, headers);
    if (route !== 'channelEdit' || messageAgeMs <= OLD_MESSAGE_MS) return { headers };
    const old = this.#count(`old ${resource}`, OLD_EDITS);
    return old.isOver ? tooMany('shared', old.secondsLeft, headers, TOO_MANY_OLD_EDITS) : { headers };
  }

  #count(key: string, { requests, windowMs }: Limit): { isOver: boolean; remaining: number; secondsLeft: number } {
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { endsAt: now + windowMs / this.#speedUp, used: 0 };
    this.#windows.set(key, window);
    window.used += 1;
    return {
      isOver: window.used > requests,
      remaining: Math.max(0, requests - window.used),
      secondsLeft: Math.ceil(window.endsAt - now) / 1000,
    };
  }
}

function tooMany(scope: string, seconds: number, headers: Record<string, string>, code?: number): Verdict {
  const body = { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global', code };
  return {
    headers: { ...headers, 'retry-after': String(seconds), 'x-ratelimit-scope': scope },
    refusal: { status: 429, body },
  };
}
