import { fromList, type QuestionFromList } from '../../game/questions/from-list.ts';
import type { QuizDefaults, QuizSettings } from '../../game/quiz/quiz.ts';
import { openQuiz, QUIZ_ROUNDS, QUIZ_SECONDS, SCHEDULED_COUNTDOWN_SECONDS } from '../../game/quiz/quiz.ts';
import { TEAM_COUNTDOWN_SECONDS } from '../../game/quiz/teams.ts';
import { Random } from '../../game/random.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { findSettings, type GuildSettings } from '../../store/guilds.ts';
import { createQuiz, type QuizRecord } from '../../store/quiz/quizzes.ts';
import type { Unit } from '../../store/unit.ts';
import { refuseIfChannelTaken } from '../channel-hold.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, newId, type Venue } from '../context.ts';
import { drawListQuestions, findListToStart } from '../lists/starting.ts';
import { refuseIfOptionsClash } from '../questions/options.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { loadQuiz, type QuizGame, withStandings } from './commit.ts';

export interface QuizRequest extends Partial<QuizDefaults & Pick<QuizSettings, 'answers' | 'teams'>> {
  table?: number;
  /** A list's name. */
  list?: string;
  startsInSeconds?: number;
}

export interface ScheduledQuiz extends Venue {
  /** Pinged by the countdown. */
  roleId: string | null;
  topic?: QuizDefaults['topic'] | null;
  list?: string | null;
  rounds?: number | null;
}

interface Opening extends Venue {
  settings: QuizSettings;
  listName: string | undefined;
  /** A teacher may start a closed list, and their quiz counts for the report. */
  byTeacher: boolean;
  starter?: Actor;
  startsInSeconds?: number;
  scheduled?: { roleId: string | null };
}

/** What was asked for, else the server's choice, else the usual. */
export function quizSettings(guild: GuildSettings | null, asked: QuizRequest = {}): QuizDefaults {
  return {
    rounds: asked.rounds ?? guild?.quizRounds ?? QUIZ_ROUNDS.usual,
    seconds: asked.seconds ?? guild?.quizSeconds ?? QUIZ_SECONDS.usual,
    topic: asked.topic ?? guild?.quizTopic ?? 'mixed',
    difficulty: asked.difficulty ?? guild?.quizDifficulty ?? 'normal',
  };
}

export async function startQuiz(
  context: Context,
  actor: Actor,
  asked: QuizRequest,
  byTeacher = false,
): Promise<QuizGame | Refusal> {
  const { list, startsInSeconds } = asked;
  const clash = refuseIfOptionsClash(asked);
  if (clash) return clash;
  return context.store.run(async (unit) => {
    const settings = await settingsFor(unit, actor.guildId, asked);
    const opening = { ...actor, starter: actor, settings, listName: list, byTeacher, startsInSeconds };
    return open(context, unit, opening, context.clock.now());
  });
}

/** A list is looked up again by its name, and for whoever asks now. */
export function repeatQuiz(
  context: Context,
  actor: Actor,
  id: string,
  byTeacher: boolean,
): Promise<QuizGame | Refusal> {
  return context.store.run(async (unit) => {
    const last = await loadQuiz(unit, actor, id);
    if (isRefusal(last)) return last;
    const { settings } = last.quiz;
    const opening = { ...actor, starter: actor, settings, listName: settings.list?.name, byTeacher };
    return open(context, unit, opening, context.clock.now());
  });
}

/** Only teachers make schedules, so it is as if one had started it. A refusal has written nothing. */
export async function openScheduledQuiz(
  context: Context,
  unit: Unit,
  { guildId, channelId, locale, roleId, topic, list, rounds }: ScheduledQuiz,
  now: number,
): Promise<QuizGame | Refusal> {
  const settings = await settingsFor(unit, guildId, { topic: topic ?? undefined, rounds: rounds ?? undefined });
  const opening = { guildId, channelId, locale, settings, listName: list ?? undefined, byTeacher: true };
  return open(context, unit, { ...opening, startsInSeconds: SCHEDULED_COUNTDOWN_SECONDS, scheduled: { roleId } }, now);
}

async function settingsFor(unit: Unit, guildId: string, asked: QuizRequest): Promise<QuizSettings> {
  const { table, topic, difficulty, answers = 'typed', teams } = asked;
  return {
    ...quizSettings(await findSettings(unit, guildId), { ...asked, topic: table ? 'tables' : topic }),
    table: table ? { number: table, whole: difficulty === undefined } : null,
    answers,
    teams,
  };
}

async function open(context: Context, unit: Unit, opening: Opening, now: number): Promise<QuizGame | Refusal> {
  const { guildId, channelId, starter, scheduled, byTeacher } = opening;
  const taken = await refuseIfChannelTaken(unit, channelId);
  if (taken) return taken;
  const drawn = await withListDrawn(context, unit, opening);
  if (isRefusal(drawn)) return drawn;

  const { settings, upcoming } = drawn;
  const startsInSeconds = opening.startsInSeconds ?? (settings.teams ? TEAM_COUNTDOWN_SECONDS : 0);
  const quiz = openQuiz(settings, context.newSeed(), startsInSeconds, now, { upcoming, scheduled });
  const record: QuizRecord = {
    kind: 'quiz',
    id: newId(),
    guildId,
    channelId,
    messageId: null,
    locale: opening.locale,
    starterId: starter ? (await saveCharacter(unit, await loadCharacter(unit, starter))).id : null,
    reported: byTeacher,
    quiz,
    version: 0,
    dueAt: quiz.deadline,
    interrupted: false,
    createdAt: now,
    endedAt: null,
  };
  await createQuiz(unit, record);
  return withStandings(unit, record);
}

/** No question comes twice, so a short list makes a short quiz. */
async function withListDrawn(
  context: Context,
  unit: Unit,
  { guildId, settings, listName, byTeacher }: Opening,
): Promise<{ settings: QuizSettings; upcoming?: QuestionFromList[] } | Refusal> {
  if (listName === undefined) return { settings };
  const list = await findListToStart(unit, guildId, { name: listName, teacher: byTeacher });
  if (isRefusal(list)) return list;
  const drawn = await drawListQuestions(unit, list, settings.rounds, new Random(context.newSeed()));
  if (drawn.length === 0) return { refused: 'noSuchList' };
  return {
    settings: { ...settings, rounds: drawn.length, list: { name: list.name, size: list.size } },
    upcoming: drawn.map((question) => fromList(list.name, question)),
  };
}
