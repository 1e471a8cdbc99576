import { DAY } from '../../src/game/time.ts';
import { buttonsOf, type Message, textOf } from '../../src/standin/index.ts';
import type { Closure } from './chaos.ts';
import type { Tables } from './tables.ts';
import type { Shown } from './witness.ts';

const FAILURES_THAT_PAUSE = 3;

export interface Card {
  homeworkId: string;
  finished: number;
  wasEditRefused: boolean;
}

export interface Post {
  subject: string;
  channelId: string;
  createdAt: number;
  deletedAt: number;
}

export function cardOn(message: Message): Card {
  const finished = Number(/(\d+) ha(s|ve) finished/.exec(textOf(message))?.[1] ?? 0);
  return { homeworkId: buttonsOf(message)[0].customId.split(':')[2], finished, wasEditRefused: false };
}

/** What the message is the one post of: a homework, a week's podium, or a run of the schedule whose role it pings. */
export function subjectOf(message: Message): string | undefined {
  const [, homeworkId, podiumId] =
    /^1:(?:homework:(\w+):0:start|go:(\w+):0:practice)$/.exec(buttonsOf(message)[0]?.customId ?? '') ?? [];
  if (homeworkId || podiumId) return homeworkId ? `homework ${homeworkId}` : `podium ${podiumId}`;
  const roleId = message.pinged.find((id) => textOf(message).includes(`<@&${id}>`));
  return roleId && `role ${roleId}`;
}

/** A card counts no pupil who is not stored as finished, and a run that is stored as done took place. */
export function lostClasswork({ cards, posts }: Shown, tables: Tables): string[] {
  const games = scheduledGames(tables);
  const tookPlace = ({ game, roleId, channelId, lastDate }: Tables['Schedule'][number]): boolean =>
    game === 'winners'
      ? [...posts.values()].some((post) => post.subject.startsWith('podium') && post.channelId === channelId)
      : games.some((one) => one.roleId === roleId && one.createdAt >= lastDate * DAY);
  return [
    ...[...cards.values()]
      .filter(
        ({ homeworkId, finished }) =>
          !tables.Homework.some(({ id }) => id === homeworkId) || finished > finishersOf(homeworkId, tables).length,
      )
      .map(({ homeworkId, finished }) => `Homework ${homeworkId} was shown with ${finished} finished, and not stored`),
    ...tables.Schedule.filter(
      (schedule) => schedule.lastDate !== null && !schedule.problem && !tookPlace(schedule),
    ).map(({ id, game }) => `Schedule ${id} counts a run, and there was no ${game}`),
  ];
}

/** Every schedule here is daily, so two of anything within half a day are the same run. */
export function repeatedClasswork({ posts }: Shown, tables: Tables): string[] {
  const isSameRun = (one: { createdAt: number }, other: { createdAt: number }): boolean =>
    Math.abs(one.createdAt - other.createdAt) < DAY / 4;
  const copies = [...posts.values()].filter((post, index, all) =>
    all
      .slice(0, index)
      .some(
        (earlier) =>
          earlier.subject === post.subject &&
          earlier.deletedAt > post.createdAt &&
          (!post.subject.startsWith('role') || isSameRun(earlier, post)),
      ),
  );
  const reruns = scheduledGames(tables).filter((game, index, all) =>
    all.slice(0, index).some((other) => other.roleId === game.roleId && isSameRun(other, game)),
  );
  return [
    ...copies.map(({ subject }) => `Posted twice: ${subject}`),
    ...reruns.map(({ id }) => `Game ${id} is a second one for its schedule's run`),
  ];
}

/** A schedule that is not paused has a job, and a homework has a card that is up to date, unless Discord was in the way. */
export function stuckClasswork({ cards }: Shown, tables: Tables, closures: Closure[]): string[] {
  const idle = tables.Schedule.filter(
    ({ id, failures }) => failures < FAILURES_THAT_PAUSE && !tables.Job.some(({ key }) => key === id),
  );
  const behind = tables.Homework.filter(({ id, channelId, messageId, createdAt }) => {
    const finishes = finishersOf(id, tables).map(({ finishedAt }) => finishedAt);
    const changedAt = messageId ? Math.max(createdAt, ...finishes) : createdAt;
    if (closures.some((closure) => closure.channelId === channelId && closure.to >= changedAt)) return false;
    const card = cards.get(messageId);
    return messageId === null || (card && !card.wasEditRefused && card.finished !== finishes.length);
  });
  return [
    ...idle.map(({ id }) => `Schedule ${id} will never run again`),
    ...behind.map(({ id }) => `The card of homework ${id} is missing or behind`),
  ];
}

export function scheduledGames({
  Quiz,
  Raid,
  Tournament,
}: Tables): { id: string; roleId: string; createdAt: number }[] {
  return [...Quiz, ...Raid, ...Tournament].flatMap(({ id, state, createdAt }) => {
    const roleId = state.pingRoleId ?? state.scheduled?.roleId;
    return roleId ? { id, roleId, createdAt } : [];
  });
}

function finishersOf(homeworkId: string, { HomeworkProgress }: Tables): Tables['HomeworkProgress'] {
  return HomeworkProgress.filter((row) => row.homeworkId === homeworkId && row.finishedAt !== null);
}
