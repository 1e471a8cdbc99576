import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/game/random.ts';
import type { Channel, RestRequest } from '../../src/standin/index.ts';
import type { Host } from './host.ts';
import type { Room, Town } from './town.ts';
import type { Witness } from './witness.ts';

const LONGEST_FAULT_MS = 4000;

/** A time when the bot was kept out of a channel. */
export interface Closure {
  channelId: string;
  from: number;
  to: number;
  /** The bot was out of the whole server. */
  isRemoval: boolean;
}

/** Injects a fault every few tenths of a second, and mends each a little later. */
export class Chaos {
  strikes = 0;
  readonly closures: Closure[] = [];
  readonly #town: Town;
  readonly #witness: Witness;
  readonly #host: Host;
  readonly #random: Random;
  readonly #mending: Promise<unknown>[] = [];
  #raging: Promise<void> | undefined;
  #isCalm = true;

  constructor(town: Town, witness: Witness, host: Host, random: Random) {
    this.#town = town;
    this.#witness = witness;
    this.#host = host;
    this.#random = random;
  }

  async strikeWhile(isAlive: () => boolean, slowdown = 1): Promise<void> {
    const random = this.#random;
    while (isAlive()) {
      await sleep(random.int(50, 400));
      if (!random.chance(1 / slowdown)) continue;
      this.strikes += 1;
      const kind = random.fraction();
      if (kind < 0.88) this.#strikeRequests();
      else if (kind < 0.96) this.#strikeRoom(random.pick(this.#town.rooms));
      else if (kind < 0.985) this.#town.discord.faults.dropGateway({ resumable: random.chance(0.8) });
      else await this.#strikeDatabase();
    }
    // A start that cannot reach Discord is meant to fail.
    this.#town.discord.faults.clear();
  }

  /** Strikes until `calm` is called, `slowdown` times less often than usual. */
  rage(slowdown: number): void {
    this.#isCalm = false;
    this.#raging = this.strikeWhile(() => !this.#isCalm, slowdown);
  }

  /** Resolves once the database is mended and Discord answers. */
  async calm(): Promise<void> {
    this.#isCalm = true;
    await this.#raging;
  }

  /** Closures go by the bot's clock, so those of the last minute now have a second time. */
  noteClockSet(byMs: number): void {
    const recent = this.closures.filter(({ to }) => to > this.#host.now() - byMs - 60_000);
    this.closures.push(...recent.map((one) => ({ ...one, from: one.from + byMs, to: one.to + byMs })));
  }

  async end(): Promise<void> {
    await Promise.all(this.#mending);
  }

  #strikeRequests(): void {
    const random = this.#random;
    const { faults } = this.#town.discord;
    const routes = random.pick([/callback/, /Edit/, /channelPost/, /callback|token|channel|followUp/]);
    const when = ({ route }: RestRequest): boolean => routes.test(route);
    random.pick([
      () => faults.rateLimit({ when, times: random.int(1, 3), retryAfterMs: random.int(20, 1500) }),
      () => faults.rateLimit({ when, global: true, retryAfterMs: random.int(20, 300) }),
      () => faults.serverError({ when, times: random.int(1, 20), status: random.pick([500, 502, 503]) }),
      () => faults.loseReply({ when, times: random.int(1, 8) }),
      () => this.#mendLater(faults.hold({ when, times: random.int(1, 3) }).release),
      () => faults.expireTokens(),
      () => {
        const open = this.#witness.openIn(random.pick(this.#town.rooms).channel.id);
        if (open.length > 0) faults.deleteMessage(random.pick(open).message);
      },
    ])();
  }

  #strikeRoom(room: Room): void {
    const random = this.#random;
    const { channel } = room;
    const { guild, parent } = channel;
    const spoil = (channels: Channel[], strike: () => void, mend: () => void): void => {
      strike();
      this.#close(channels, LONGEST_FAULT_MS);
      this.#mendLater(mend);
    };
    const deny = (permission: Parameters<Channel['denyBot']>[0]): void =>
      spoil(
        permission === 'AttachFiles' ? [] : [channel],
        () => channel.denyBot(permission),
        () => channel.allowBot(permission),
      );
    const strikes = [
      () => deny('AttachFiles'),
      () => deny(random.pick(['ViewChannel', channel.sendPermission])),
      () => {
        this.#close([channel], Number.POSITIVE_INFINITY);
        channel.delete();
        room.channel = parent?.addThread() ?? guild.addChannel();
      },
      () => {
        if (random.chance(0.5))
          spoil(
            [],
            () => guild.startOutage(),
            () => guild.endOutage(),
          );
        else
          spoil(
            guild.channels,
            () => guild.removeBot(),
            () => guild.addBot(),
          );
      },
    ];
    if (parent)
      strikes.push(
        () => channel.archive(),
        () =>
          spoil(
            [channel],
            () => channel.lock(),
            () => channel.reopen(),
          ),
      );
    if (guild.state === 'present') random.pick(strikes)();
  }

  /** Over before the next kill, because a start on a database that cannot be written is meant to fail. */
  async #strikeDatabase(): Promise<void> {
    const mend = await this.#random.pick(this.#host.databaseFaults)();
    await sleep(this.#random.int(200, 2500));
    await mend();
  }

  #close(channels: Channel[], forMs: number): void {
    const [from, to] = [this.#host.now(), this.#host.now() + forMs];
    for (const { id, guild } of channels)
      this.closures.push({ channelId: id, from, to, isRemoval: guild.state === 'removed' });
  }

  #mendLater(mend: () => void): void {
    this.#mending.push(sleep(this.#random.int(300, LONGEST_FAULT_MS)).then(mend));
  }
}
