import { MessageFlags } from 'discord-api-types/v10';
import type { Message, Origin, Outcome } from '../types.ts';
import type { ChannelRecord } from './records.ts';
import type { WorldState } from './state.ts';

const RESPONSE_LIMIT_MS = 3_000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** One action of a member. It holds message ids rather than messages, so that many thousands stay small. */
export class Interaction {
  readonly origin: Origin;
  readonly token: string;
  readonly channel: ChannelRecord;
  /** The message whose component was used, directly or to open the submitted form. */
  readonly sourceId: string | undefined;
  readonly followUpIds: string[] = [];
  originalId: string | undefined;
  isAcknowledged = false;
  expiredByFault = false;
  /** No shard was connected, so the bot can have heard of it only through a replay. */
  wasDelayed = false;
  readonly #world: WorldState;
  readonly #createdAt: number;
  #report: ((outcome: Outcome) => void) | undefined;

  constructor(world: WorldState, channel: ChannelRecord, origin: Origin, sourceId?: string) {
    this.#world = world;
    this.#createdAt = world.settings.clock.steady();
    this.origin = origin;
    this.channel = channel;
    this.sourceId = sourceId;
    this.token = Buffer.from(`interaction:${origin.interactionId}`).toString('base64url');
  }

  get #ageMs(): number {
    return this.#world.settings.clock.steady() - this.#createdAt;
  }

  get isTooLate(): boolean {
    return this.#ageMs >= RESPONSE_LIMIT_MS;
  }

  get isExpired(): boolean {
    return this.expiredByFault || this.#ageMs >= TOKEN_LIFE_MS;
  }

  awaitResponse(): Promise<Outcome> {
    return new Promise((resolve) => {
      const cancel = this.#world.settings.clock.after(RESPONSE_LIMIT_MS, () => this.report('unanswered'));
      this.#report = (outcome) => {
        cancel();
        resolve(outcome);
      };
    });
  }

  /** Tells the member how it went. Only the first report counts. */
  report(kind: Outcome['kind'], message?: Message, more?: Pick<Outcome, 'form' | 'suggestions'>): void {
    const { messages, changes } = this.#world;
    const latest = (): Message | undefined => messages.get(this.originalId);
    const followUps = (): Message[] => this.followUpIds.flatMap((id) => messages.get(id) ?? []);
    const written = (): Message | undefined => {
      const now = latest();
      const isWaiting = !now || now.flags & MessageFlags.Loading || (kind === 'deferred' && now === message);
      return isWaiting ? followUps()[0] : now;
    };
    this.#report?.({
      interactionId: this.origin.interactionId,
      kind,
      message,
      ...more,
      isPrivate: message?.privateTo !== undefined,
      tookMs: this.#ageMs,
      latest,
      followUps,
      completed: (timeoutMs?: number) => changes.waitFor(() => written(), timeoutMs),
    });
    this.#report = undefined;
  }
}
