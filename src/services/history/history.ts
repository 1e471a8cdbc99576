import type { Mastery } from '../../game/practice/mastery.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { countFinishedDuels, findFinishedDuels } from '../../store/duel/history.ts';
import { masteryOf } from '../../store/practice/mastery.ts';
import { findSkills, type SkillRecord } from '../../store/questions/skills.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { fromOwnSide, type OwnDuel } from '../duel/history.ts';
import { loadAnswers, type PastAnswer } from '../questions/history.ts';

const ANSWERS_IN_CHART = 200;
export const RECENT_DUELS = 3;
export const ON_A_PAGE = { answers: 10, duels: 5 } as const;

/** Answers and duels are oldest first. */
export interface History {
  character: CharacterRecord;
  skills: SkillRecord[];
  answers: PastAnswer[];
  duels: OwnDuel[];
}

export interface Page<Item> {
  /** Newest first. */
  items: Item[];
  /** From 0. */
  page: number;
  pages: number;
  total: number;
}

export interface PageRequest {
  /** From 0. */
  page: number;
  /** The total on the page that was turned. Released buttons do not hold it. */
  total: number | null;
}

/** The totals, with only the latest answers and duels. */
export function showProgress(context: Context, actor: Actor): Promise<History> {
  return context.store.run(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const { id, answered } = character;
    return {
      character,
      skills: await findSkills(unit, id),
      answers: await loadAnswers(unit, character, { first: answered - ANSWERS_IN_CHART + 1, last: answered }, actor.at),
      duels: fromOwnSide(await findFinishedDuels(unit, id, 0, RECENT_DUELS), actor.userId).reverse(),
    };
  });
}

export function showAnswers(context: Context, actor: Actor, asked: PageRequest): Promise<Page<PastAnswer>> {
  return context.store.run(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const place = pageOf(asked, character.answered, ON_A_PAGE.answers);
    const last = place.total - place.page * ON_A_PAGE.answers;
    const range = { first: last - ON_A_PAGE.answers + 1, last };
    return { ...place, items: (await loadAnswers(unit, character, range, actor.at)).reverse() };
  });
}

export function showDuels(context: Context, actor: Actor, asked: PageRequest): Promise<Page<OwnDuel>> {
  return context.store.run(async (unit) => {
    const { id } = await loadCharacter(unit, actor);
    const finished = await countFinishedDuels(unit, id);
    const place = pageOf(asked, finished, ON_A_PAGE.duels);
    const skip = finished - place.total + place.page * ON_A_PAGE.duels;
    return { ...place, items: fromOwnSide(await findFinishedDuels(unit, id, skip, ON_A_PAGE.duels), actor.userId) };
  });
}

export function showMastery(context: Context, actor: Actor): Promise<Mastery> {
  return context.store.run(async (unit) => masteryOf(await loadCharacter(unit, actor)));
}

/** Later pages leave out what is newer than the first page was, or its last rows would slide onto the second. */
function pageOf(asked: PageRequest, totalNow: number, size: number): Omit<Page<never>, 'items'> {
  const total = asked.page > 0 ? Math.min(totalNow, asked.total ?? totalNow) : totalNow;
  const pages = Math.max(1, Math.ceil(total / size));
  return { page: Math.min(asked.page, pages - 1), pages, total };
}
