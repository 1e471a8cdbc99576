import { sprintDeed } from '../../game/badges/deeds.ts';
import type { Attempt } from '../../game/questions/judge.ts';
import { judge } from '../../game/questions/judge.ts';
import type { Unreadable } from '../../game/questions/read-answer.ts';
import type { Question } from '../../game/questions/types.ts';
import {
  isRunning,
  markForm,
  openSprint,
  personalBest,
  SUMS_IN_A_FORM,
  scoreAfter,
  takesForm,
} from '../../game/sprint/sprint.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import type { SprintRecord } from '../../store/sprint/sprints.ts';
import { findSprint, findSprintBests, saveSprint, saveSprintBest } from '../../store/sprint/sprints.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { newId } from '../context.ts';
import { recordAnswer } from '../questions/answers.ts';
import type { Refusal } from '../refusal.ts';

export interface SprintOffer {
  table: number | null;
  /** 0 before the first score. */
  best: number;
}

export interface SprintStanding {
  character: CharacterRecord;
  sprint: SprintRecord;
  running: boolean;
  /** The form just sent was marked, or came back, or was not counted. */
  marks?: boolean[];
  unreadable?: { question: Question; cause: Unreadable }[];
  tooLate?: boolean;
}

/** The sprint that the member is running, or else the terms of a new one. Nothing starts yet. */
export function offerSprint(
  context: Context,
  actor: Actor,
  table: number | null,
): Promise<SprintStanding | SprintOffer> {
  return context.store.run(async (unit) => {
    const character = await loadCharacter(unit, actor);
    return (await runningSprint(unit, character, actor.at)) ?? { table, best: await bestAt(unit, character, table) };
  });
}

/** A second press of Start finds the first one's sprint. */
export function startSprint(context: Context, actor: Actor, table: number | null): Promise<SprintStanding> {
  return context.store.run(async (unit) => {
    const loaded = await loadCharacter(unit, actor);
    const running = await runningSprint(unit, loaded, actor.at);
    if (running) return running;
    const character = await saveCharacter(unit, loaded);
    const best = await bestAt(unit, character, table);
    const sprint = { ...openSprint(table, context.newSeed(), best, context.clock.now()), id: newId() };
    await saveSprint(unit, character.id, sprint);
    return { character, sprint, running: true };
  });
}

export function showSprint(context: Context, actor: Actor, id: string): Promise<SprintStanding | Refusal> {
  return onSprint(context, actor, id, async (_unit, standing) => standing);
}

export function stopSprint(context: Context, actor: Actor, id: string): Promise<SprintStanding | Refusal> {
  return onSprint(context, actor, id, async (unit, { character, sprint }) => {
    const stopped = { ...sprint, stopped: true };
    await saveSprint(unit, character.id, stopped);
    return { character, sprint: stopped, running: false };
  });
}

/** A form with an unreadable answer is not marked at all, so that it gives nothing away and costs no try. */
export function answerSprint(
  context: Context,
  actor: Actor,
  form: GameStep,
  typed: string[],
): Promise<SprintStanding | Refusal> {
  return onSprint(context, actor, form.gameId, async (unit, standing) => {
    const { character, sprint } = standing;
    if (form.step !== sprint.form) return { refused: 'sprintFormSent' };
    if (!takesForm(sprint, actor.at)) return { ...standing, tooLate: true };

    const judged = sprint.questions.map((question, index) => {
      const text = typed[index] ?? '';
      return { question, judgement: text.trim() === '' ? null : judge(question, text, actor.locale) };
    });
    const unreadable = judged.flatMap(({ question, judgement }) =>
      judgement?.ok === false ? { question, cause: judgement.cause } : [],
    );
    // Once the time is up there is no mending it, so the rest still counts and the unreadable is a blank.
    if (unreadable.length === 0 || !standing.running) {
      return markAndRecord(
        unit,
        standing,
        judged.map(({ judgement }) => (judgement?.ok ? judgement : null)),
        actor.at,
      );
    }
    const kept = { ...sprint, draft: typed };
    await saveSprint(unit, character.id, kept);
    return { ...standing, sprint: kept, unreadable };
  });
}

async function markAndRecord(
  unit: Unit,
  standing: SprintStanding,
  attempts: (Attempt | null)[],
  at: number,
): Promise<SprintStanding> {
  const { sprint: before, running } = standing;
  let { character } = standing;
  let xp = 0;
  const badges = [...before.badges];
  const deed = sprintDeed(scoreAfter(before, attempts), before.table);
  for (const [index, question] of before.questions.entries()) {
    const attempt = attempts[index];
    const verdict = await recordAnswer(unit, character, {
      source: 'sprint',
      gameId: before.id,
      step: (before.form - 1) * SUMS_IN_A_FORM + index + 1,
      question,
      given: attempt?.given ?? null,
      correct: attempt?.correct ?? false,
      skipped: !attempt,
      elapsedMs: Math.round(Math.max(0, at - before.askedAt) / SUMS_IN_A_FORM),
      answeredAt: at,
      deed,
    });
    character = verdict.character;
    xp += verdict.xp;
    badges.push(...verdict.badges);
  }
  // The grace is for the form that was open. The one drawn after it was never on the clock.
  const sprint = { ...markForm(before, attempts, xp, at), id: before.id, stopped: !running, badges };
  await saveSprint(unit, character.id, sprint);
  if (personalBest(sprint) !== personalBest(before))
    await saveSprintBest(unit, character, { table: sprint.table, score: personalBest(sprint) });
  return { character, sprint, running, marks: attempts.map((attempt) => attempt?.correct ?? false) };
}

function onSprint(
  context: Context,
  actor: Actor,
  id: string,
  act: (unit: Unit, standing: SprintStanding) => Promise<SprintStanding | Refusal>,
): Promise<SprintStanding | Refusal> {
  return context.store.run<SprintStanding | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const sprint = await findSprint(unit, character.id);
    return sprint?.id === id
      ? act(unit, { character, sprint, running: isRunning(sprint, actor.at) })
      : { refused: 'sprintOver' };
  });
}

async function runningSprint(unit: Unit, character: CharacterRecord, at: number): Promise<SprintStanding | null> {
  const sprint = await findSprint(unit, character.id);
  return sprint && isRunning(sprint, at) ? { character, sprint, running: true } : null;
}

async function bestAt(unit: Unit, { id }: CharacterRecord, table: number | null): Promise<number> {
  return (await findSprintBests(unit, id)).find((best) => best.table === table)?.score ?? 0;
}
