import type { Topic } from '../../game/questions/types.ts';
import { SCHEDULED_COUNTDOWN_SECONDS } from '../../game/quiz/quiz.ts';
import type { ScheduledGame } from '../../game/schedule/timetable.ts';
import type { Game } from '../../store/kinds.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context, Venue } from '../context.ts';
import { openScheduledQuiz } from '../quiz/opening.ts';
import { openRaid } from '../raid/opening.ts';
import type { Refusal } from '../refusal.ts';
import { openSignup } from '../tournament/signup.ts';

export const GAME_OPTIONS = ['topic', 'list', 'rounds'] as const;
type GameOption = (typeof GAME_OPTIONS)[number];

interface Opening extends Venue {
  roleId: string | null;
  topic: Topic | null;
  list: string | null;
  rounds: number | null;
}

interface ScheduledKind {
  /** `/schedule add` refuses the others. */
  takes: readonly GameOption[];
  /**
   * Opens it on a minute's countdown that pings the role, and writes nothing before a refusal. Any refusal but
   * `noSuchList` is taken for a busy channel.
   */
  open(context: Context, unit: Unit, opening: Opening, now: number): Promise<Game | Refusal>;
}

/** What a schedule can start. `winners` is no game, and takes no options. */
export const SCHEDULED_KINDS: Record<Exclude<ScheduledGame, 'winners'>, ScheduledKind> = {
  quiz: { takes: ['topic', 'list', 'rounds'], open: openScheduledQuiz },
  raid: {
    takes: ['topic'],
    open: (context, unit, { topic, roleId, ...place }) =>
      openRaid(context, unit, place, {
        topic: topic ?? undefined,
        startsInSeconds: SCHEDULED_COUNTDOWN_SECONDS,
        scheduled: { roleId },
      }),
  },
  tournament: {
    takes: [],
    open: (_context, unit, opening, now) =>
      openSignup(unit, opening, { startsInSeconds: SCHEDULED_COUNTDOWN_SECONDS, pingRoleId: opening.roleId }, now),
  },
};
