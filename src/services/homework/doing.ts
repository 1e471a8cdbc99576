import { type HomeworkQuestion, isLate, solutionsWait } from '../../game/homework/homework.ts';
import { type AnyQuestion, isFromList } from '../../game/questions/from-list.ts';
import { thinkingTime } from '../../game/questions/thinking-time.ts';
import { Random } from '../../game/random.ts';
import { type CharacterRecord, saveCharacter } from '../../store/character/characters.ts';
import { findHomework, type HomeworkRecord } from '../../store/homework/homework.ts';
import { findProgress, type ProgressRecord, type PupilHomework, saveProgress } from '../../store/homework/progress.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, type GameStep, newId } from '../context.ts';
import { bringBackLater } from '../practice/self-paced.ts';
import { recordAnswer, type Verdict } from '../questions/answers.ts';
import { loadDesk } from '../questions/desk.ts';
import { judgeResponse, type QuestionResponse } from '../questions/judging.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { moveOn } from './asking.ts';
import { restartAllowedAt } from './limit.ts';

const LARGEST_SEED = 2 ** 31 - 1;

/** What the sheet tells above its open question. */
export type HomeworkNews =
  | { of: 'opening' }
  | { of: 'answer'; question: AnyQuestion; verdict: Verdict }
  /** The pressed message showed an earlier question. */
  | { of: 'outdatedCard' };

/** A pupil's private view of one homework, at the moment `now`. */
export interface HomeworkSheet extends PupilHomework {
  kind: 'homework';
  character: CharacterRecord;
  news: HomeworkNews | null;
  now: number;
}

export type AskingSheet = HomeworkSheet & { progress: { open: HomeworkQuestion } };

/** Starts or resumes it. One who can answer no more gets their result. */
export function startHomework(
  context: Context,
  actor: Actor,
  id: string,
  roleIds: readonly string[],
): Promise<HomeworkSheet | Refusal> {
  return context.store.run<HomeworkSheet | Refusal>(async (unit) => {
    const now = actor.at;
    const homework = await findHomework(unit, actor.guildId, id);
    if (!homework) return { refused: 'homeworkGone' };
    const loaded = await loadCharacter(unit, actor);
    const earlier = await findProgress(unit, id, loaded.id);
    const refusal = !earlier && (await whyNotStart(unit, homework, loaded, roleIds, now));
    if (refusal) return refusal;

    const character = await saveCharacter(unit, loaded);
    let progress = earlier ?? newProgress(context, id, character.id, now);
    const sheet = { kind: 'homework', homework, character, now } as const;
    if (progress.finishedAt !== null || homework.closedAt !== null) return { ...sheet, progress, news: null };
    if (progress.open) {
      progress = { ...progress, shownAt: now };
      await saveProgress(unit, progress);
    } else {
      progress = await moveOn(context, unit, character, { homework, progress }, now);
    }
    return { ...sheet, progress, news: { of: 'opening' } };
  });
}

async function whyNotStart(
  unit: Unit,
  { id, guildId, roleId, closedAt }: HomeworkRecord,
  character: CharacterRecord,
  roleIds: readonly string[],
  now: number,
): Promise<Refusal | null> {
  if (closedAt !== null) return { refused: 'homeworkClosed' };
  // @everyone has the server's id, and is among nobody's roles.
  if (roleId !== null && ![guildId, ...roleIds].includes(roleId))
    return { refused: 'homework', why: 'forRole', roleId };
  const allowedAt = await restartAllowedAt(unit, character, id, now);
  return allowedAt === null ? null : { refused: 'homework', why: 'erased', allowedAt };
}

function newProgress(context: Context, homeworkId: string, characterId: string, now: number): ProgressRecord {
  const orderSeed = new Random(context.newSeed()).int(0, LARGEST_SEED);
  const marks = { step: 1, answered: 0, correct: 0, late: 0, xp: 0 };
  return { id: newId(), homeworkId, characterId, orderSeed, ...marks, open: null, shownAt: now, finishedAt: null };
}

/** The sheet as it stands, for a button made at `asked.step`. */
export function showQuestion(context: Context, actor: Actor, asked: GameStep): Promise<HomeworkSheet | Refusal> {
  return onSheet(context, actor, asked, async (_unit, sheet) => sheet);
}

export function takeHint(context: Context, actor: Actor, asked: GameStep): Promise<HomeworkSheet | Refusal> {
  return onSheet(context, actor, asked, async (unit, sheet) => {
    if (!isAsking(sheet) || isFromList(sheet.progress.open.question)) return sheet;
    const progress = { ...sheet.progress, open: { ...sheet.progress.open, hinted: true } };
    await saveProgress(unit, progress);
    return { ...sheet, progress };
  });
}

/** No `response` is a skip. */
export function answerHomework(
  context: Context,
  actor: Actor,
  asked: GameStep,
  response: QuestionResponse | null,
): Promise<HomeworkSheet | Refusal> {
  return onSheet(context, actor, asked, async (unit, sheet) =>
    isAsking(sheet)
      ? markAnswer(context, unit, actor, sheet, response)
      : { refused: 'homework', why: 'movedOn', id: asked.gameId },
  );
}

/** Whether the open question is the one that the pressed message showed. */
export function isAsking(sheet: HomeworkSheet): sheet is AskingSheet {
  return sheet.progress.open !== null && sheet.news?.of !== 'outdatedCard';
}

function onSheet(
  context: Context,
  actor: Actor,
  asked: GameStep,
  work: (unit: Unit, sheet: HomeworkSheet) => Promise<HomeworkSheet | Refusal>,
): Promise<HomeworkSheet | Refusal> {
  return context.store.run<HomeworkSheet | Refusal>(async (unit) => {
    const now = actor.at;
    const homework = await findHomework(unit, actor.guildId, asked.gameId);
    if (!homework) return { refused: 'homeworkGone' };
    if (homework.closedAt !== null) return { refused: 'homeworkClosed' };
    const { character } = await loadDesk(unit, actor);
    let progress = await findProgress(unit, homework.id, character.id);
    if (!progress) return { refused: 'homeworkNotStarted' };

    const isCurrent = progress.open !== null && progress.step === asked.step;
    const wasDamaged = progress.open === null && progress.finishedAt === null;
    if (wasDamaged) progress = await moveOn(context, unit, character, { homework, progress }, now);
    const news = isCurrent ? null : ({ of: 'outdatedCard' } as const);
    return work(unit, { kind: 'homework', homework, progress, character, news, now });
  });
}

export async function markAnswer(
  context: Context,
  unit: Unit,
  actor: Actor,
  sheet: AskingSheet,
  response: QuestionResponse | null,
): Promise<HomeworkSheet | Refusal> {
  const { homework, progress: before, now } = sheet;
  const { question, choices, hinted } = before.open;
  const asked = { gameId: homework.id, step: before.step };
  const attempt =
    response === null
      ? null
      : judgeResponse(before.open, response, { source: 'homework', question: asked, locale: actor.locale });
  if (attempt && isRefusal(attempt)) return attempt;

  const verdict = await recordAnswer(unit, sheet.character, {
    source: 'homework',
    ...asked,
    question,
    given: attempt?.given ?? null,
    correct: attempt?.correct ?? false,
    chosen: attempt !== null && choices !== null,
    hinted,
    skipped: attempt === null,
    elapsedMs: thinkingTime(before.shownAt, now),
    answeredAt: now,
    solutionAt: solutionsWait(homework, now) ? homework.dueAt : undefined,
  });
  const { character, correct, xp } = verdict;
  if (!correct && !isFromList(question)) await bringBackLater(unit, character, { question, timesMissed: 0 });

  const marked = {
    ...before,
    step: before.step + 1,
    answered: before.answered + 1,
    correct: before.correct + Number(correct),
    late: before.late + Number(isLate(homework, now)),
    xp: before.xp + xp,
  };
  const progress = await moveOn(context, unit, character, { homework, progress: marked }, now);
  return { ...sheet, character, progress, news: { of: 'answer', question, verdict } };
}
