import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../../src/clock.ts';
import { Random } from '../../src/game/random.ts';
import { secureSeed } from '../../src/services/context.ts';
import { makeVeteran } from '../../src/services/tower/veteran.ts';
import type { StandIn } from '../../src/standin/index.ts';
import { Store } from '../../src/store/store.ts';
import { Chaos } from './chaos.ts';
import { type Evidence, lostPlay } from './checks.ts';
import { probeEveryone, waitForGamesToEnd } from './ending.ts';
import { unlessOutOfReach } from './hands.ts';
import type { Host } from './host.ts';
import { Player } from './player.ts';
import { type Tables, withSweptGames } from './tables.ts';
import { Teacher } from './teacher.ts';
import { Town } from './town.ts';
import { Witness } from './witness.ts';

const PAUSE_MS = { player: [150, 1200], teacher: [3000, 25_000], away: 40_000 } as const;
const ODDS_OF_GOING_AWAY = 0.004;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A town that plays against the bot through all its lives, and the evidence of how that went. */
export class Trial {
  readonly witness: Witness;
  readonly chaos: Chaos;
  readonly #town: Town;
  readonly #host: Host;
  readonly #random: Random;
  readonly #teachers: Teacher[];
  readonly #stopping = new AbortController();
  readonly #playing: Promise<unknown>[] = [];
  readonly #lostAtKills = new Set<string>();
  #veterans: Tables['Character'];
  /** As they were last read. */
  #tables: Tables;

  constructor(discord: StandIn, host: Host, members: number, random: Random) {
    this.#host = host;
    this.#random = random;
    this.#town = new Town(discord, members);
    this.witness = new Witness(discord);
    this.chaos = new Chaos(this.#town, this.witness, host, this.#ownDice());
    this.#teachers = this.#town.guilds.map((guild) => new Teacher(this.#town, guild, this.witness, this.#ownDice()));
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Starts the bot, and sets everyone playing. */
  async begin(): Promise<void> {
    await this.#makeVeterans();
    await this.#host.start();
    for (const teacher of this.#teachers) {
      await teacher.setUp();
      await teacher.act();
      this.#keepActing(teacher, PAUSE_MS.teacher);
    }
    for (const resident of this.#town.residents)
      this.#keepActing(new Player(this.#town, resident, this.witness, this.#ownDice()), PAUSE_MS.player);
  }

  addSchedules(): void {
    for (const teacher of this.#teachers)
      this.#playing.push(teacher.addSchedule(this.#host.now()).catch(unlessOutOfReach));
  }

  /** Checked at once, because a lost move that is played again would look the same later. */
  async kill(): Promise<void> {
    await this.#host.stop('SIGKILL');
    const shown = structuredClone(this.witness.shown);
    this.#tables = withSweptGames(await this.#host.readTables(), this.#tables);
    for (const fault of lostPlay(shown, this.#tables)) this.#lostAtKills.add(fault);
  }

  /** Stops the members and the faults, and lets every game end. */
  async end(lookEveryMs: number): Promise<Evidence> {
    const [town, host, { witness, chaos }] = [this.#town, this.#host, this];
    this.#stopping.abort();
    await chaos.end();
    await host.start();
    await Promise.all(this.#playing);
    const tables = withSweptGames(await waitForGamesToEnd(town, witness, host, lookEveryMs), this.#tables);
    const shown = structuredClone(witness.shown);
    const { openMessageIds, actions, replies } = witness;
    const turnedAway = await probeEveryone(town, tables);
    await host.stop('SIGTERM');
    const { refusals, token } = town.discord;
    const { log, crashes } = host;
    const { closures, strikes } = chaos;
    const records = { veterans: this.#veterans, lostAtKills: this.#lostAtKills, counts: { actions, replies, strikes } };
    return { ...records, shown, tables, openMessageIds, closures, turnedAway, refusals, log, crashes, token };
  }

  /** Half the members start above the tower, with every class open. */
  async #makeVeterans(): Promise<void> {
    const store = Store.on(await this.#host.openDatabase(), { secret: '', now: Date.now, onDamage() {} });
    const context = { store, clock: systemClock, newSeed: secureSeed };
    for (const { member } of this.#town.residents.filter((_, index) => index % 2 === 0))
      await makeVeteran(context, { guildId: member.guild.id, userId: member.id, displayName: member.name });
    await store.close();
    this.#tables = await this.#host.readTables();
    this.#veterans = this.#tables.Character;
  }

  #keepActing(person: { act(): Promise<unknown> }, pauseMs: readonly [number, number]): void {
    const [{ signal }, { discord }, random] = [this.#stopping, this.#town, this.#ownDice()];
    const isBotOnline = (): boolean => discord.connectedShards.length > 0;
    const keepActing = async (): Promise<void> => {
      while (!signal.aborted) {
        const pause = random.chance(ODDS_OF_GOING_AWAY) ? PAUSE_MS.away : random.int(...pauseMs);
        await sleep(pause, undefined, { signal }).catch(() => undefined);
        if (signal.aborted) return;
        if (isBotOnline()) await person.act().catch(unlessOutOfReach);
        else await discord.waitFor(isBotOnline, LONGEST_TIMER_MS);
      }
    };
    this.#playing.push(keepActing());
  }

  #ownDice(): Random {
    return Random.fromSeed(this.#random.int(0, 2 ** 30));
  }
}
