import type { Guild } from 'discord.js';
import { inServer } from '../../../services/context.ts';
import type { Game } from '../../../services/games.ts';
import { findDueJobs, finishJob, retryJob } from '../../../services/jobs.ts';
import { type DueJob, type JobKind, type JobScope, StoreUnavailable } from '../../../services/records.ts';
import { rateLimitWaitOf } from '../api.ts';
import type { Runtime } from '../runtime.ts';
import { Absences } from './absences.ts';
import type { Showing } from './game-writer.ts';

/** Few enough that what a job posts never waits long under Discord's 50 requests a second, nor holds up a game. */
const JOBS_AT_ONCE = 10;

/** What a job works with. Its `context` waits in the line of the job's server. */
export interface JobRuntime extends Runtime {
  publisher: { show(game: Game, showing?: Showing): Promise<boolean> };
  /** Undefined if the bot has left the server. */
  guild: Guild | undefined;
  /** When the bot came back to the server after its last long absence. */
  backSince: number;
}

/** It runs at least once: the job goes when it returns, unless set anew, and runs again later if it throws. */
export type JobHandler = (runtime: JobRuntime, job: DueJob) => Promise<void>;
export type JobHandlers = Record<JobKind, JobHandler>;

/** The loop that asks for due jobs at each tick. */
interface Ticker {
  readonly isHeld: boolean;
  hurry(): void;
  fault(error: unknown): void;
}

/** Runs the stored jobs as they come due, one of a server at a time. The rest wait in the database. */
export class JobLoop {
  readonly #runtime: Runtime;
  readonly #guilds: { guild(guildId: string): Guild | undefined };
  readonly #publisher: JobRuntime['publisher'];
  readonly #handlers: JobHandlers;
  readonly #absences = new Absences();
  readonly #busyGuilds = new Set<string>();
  /** The servers that the alarm was last set for. */
  #scopeAsked = '';

  constructor(
    runtime: Runtime,
    guilds: { guild(guildId: string): Guild | undefined },
    publisher: JobRuntime['publisher'],
    handlers: JobHandlers,
  ) {
    this.#runtime = runtime;
    this.#guilds = guilds;
    this.#publisher = publisher;
    this.#handlers = handlers;
  }

  async runDue(served: JobScope, ticker: Ticker): Promise<void> {
    const { context, tasks } = this.#runtime;
    this.#absences.note(served, context.clock.now());
    const room = JOBS_AT_ONCE - this.#busyGuilds.size;
    const scope = { ...served, exceptGuilds: [...served.exceptGuilds, ...this.#busyGuilds] };
    const asked = `${scope.ids}/${scope.exceptGuilds}`;
    if (room === 0 || (asked === this.#scopeAsked && !context.store.jobAlarm.hasRung(context.clock.now()))) return;

    // If the query fails, the alarm may have been set by rows that were rolled back.
    this.#scopeAsked = '';
    const due = await findDueJobs(context, scope, room);
    this.#scopeAsked = asked;
    if (ticker.isHeld) return;
    for (const job of due) {
      if (this.#busyGuilds.has(job.guildId)) continue;
      this.#busyGuilds.add(job.guildId);
      const release = (): void => {
        this.#busyGuilds.delete(job.guildId);
        ticker.hurry();
      };
      tasks.add(
        this.#run(job)
          .catch((error: unknown) => ticker.fault(error))
          .finally(release),
      );
    }
  }

  async #run(job: DueJob): Promise<void> {
    const { guildId, kind } = job;
    const context = inServer(this.#runtime.context, guildId);
    const [guild, backSince] = [this.#guilds.guild(guildId), this.#absences.backSince(guildId)];
    const runtime = { ...this.#runtime, context, publisher: this.#publisher, guild, backSince };
    try {
      await this.#handlers[kind](runtime, job);
      await finishJob(context, job);
    } catch (err) {
      if (err instanceof StoreUnavailable) throw err;
      const { logger } = runtime;
      if (!(await retryJob(context, job))) logger.error({ err, kind, guildId }, 'A job kept failing, and was dropped');
      else logger[rateLimitWaitOf(err) === null ? 'warn' : 'info']({ err, kind, guildId }, 'A job will be tried again');
    }
  }
}
