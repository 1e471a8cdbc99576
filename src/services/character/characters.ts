import { GameCharacter } from '../../game/character/character.ts';
import { readName, tidyDisplayName } from '../../game/character/names.ts';
import { canLevelUp, levelUp, rest, xpForNextLevel } from '../../game/character/progression.ts';
import { liveStreak } from '../../game/daily/streak.ts';
import { FIRST_CLASS } from '../../game/duel/classes.ts';
import { NEW_RATING } from '../../game/duel/rating.ts';
import { type CharacterRecord, findCharacter, nameOf, saveCharacter } from '../../store/character/characters.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import { calendarOf } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import { type Actor, type Context, newId } from '../context.ts';
import { seatOf } from '../duel/seats.ts';
import { inheritLimits } from '../privacy/limits.ts';
import type { Refusal } from '../refusal.ts';

export type Member = Pick<Actor, 'guildId' | 'userId' | 'displayName' | 'at'>;

export interface CharacterSheet extends CharacterRecord {
  /** 0 once a day has been missed. */
  dayStreak: number;
  name: string;
  named: boolean;
  duelling: boolean;
  /** The duel is in the Spire, whose health and mana are not the sheet's. */
  inSpire?: boolean;
}

/** The member's character with its rest credited, or a new one that is stored only if it is saved. */
export async function loadCharacter(unit: Unit, member: Member): Promise<CharacterRecord> {
  return characterOrNew(unit, member, await findCharacter(unit, member.guildId, member.userId));
}

/** As `loadCharacter`, where the member has been looked up already. */
export async function characterOrNew(
  unit: Unit,
  member: Member,
  found: CharacterRecord | null,
): Promise<CharacterRecord> {
  const displayName = tidyDisplayName(member.displayName);
  return found
    ? rest({ ...found, displayName }, member.at)
    : inheritLimits(unit, newCharacter({ ...member, displayName }), member.at);
}

export function newCharacter({ displayName, ...member }: Member): CharacterRecord {
  const { level, health, mana } = new GameCharacter(displayName);
  return {
    stored: false,
    id: newId(),
    guildId: member.guildId,
    userId: member.userId,
    displayName,
    name: null,
    level,
    xp: 0,
    health,
    mana,
    restedAt: member.at,
    spentOffer: null,
    classId: FIRST_CLASS,
    score: 0,
    quizScore: 0,
    answered: 0,
    streak: 0,
    bestStreak: 0,
    pointsDay: 0,
    dayPoints: 0,
    tableFacts: null,
    wins: 0,
    losses: 0,
    draws: 0,
    floorsCleared: 0,
    spireBest: 0,
    beatComputer: false,
    computerDay: 0,
    computerDuels: 0,
    dayStreak: 0,
    streakDay: 0,
    bestDayStreak: 0,
    dailyOpen: false,
    badges: [],
    rating: NEW_RATING.rating,
    ratingDeviation: NEW_RATING.deviation,
    ratingVolatility: NEW_RATING.volatility,
    ratedAt: null,
    ratedDuels: 0,
    ranked: false,
    createdAt: member.at,
    remnantsUntil: null,
  };
}

export function showSheet(context: Context, member: Member): Promise<CharacterSheet> {
  return context.store.run(async (unit) => sheetOf(unit, await loadCharacter(unit, member), member.at));
}

export async function nameCharacter(
  context: Context,
  actor: Actor,
  typed: string,
  intent: 'create' | 'rename',
): Promise<CharacterSheet | Refusal> {
  const read = readName(typed);
  if (!read.ok) return { refused: 'badName', fault: read.fault };
  return context.store.run<CharacterSheet | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    if (intent === 'create' && character.name !== null) return { refused: 'alreadyNamed', name: character.name };
    return sheetOf(unit, await saveCharacter(unit, { ...character, name: read.name }), actor.at);
  });
}

/** A button names its `offer`, so that a double click buys one level. */
export function spendXp(
  context: Context,
  actor: Actor,
  offer: string | null = null,
): Promise<CharacterSheet | Refusal> {
  return context.store.run<CharacterSheet | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const duel = await findLiveDuel(unit, character.id);
    if (duel) return { refused: 'seatTaken', wanted: 'level', duel };
    if (!canLevelUp(character)) {
      return { refused: 'notEnoughXp', xp: character.xp, needed: xpForNextLevel(character.level) };
    }
    if (offer !== null && offer === character.spentOffer) return { refused: 'offerSpent' };
    return sheetOf(unit, await saveCharacter(unit, levelUp({ ...character, spentOffer: offer })), actor.at);
  });
}

async function sheetOf(unit: Unit, character: CharacterRecord, at: number): Promise<CharacterSheet> {
  const dayStreak = liveStreak(character, await calendarOf(unit, character.guildId), at);
  const sheet = { ...character, dayStreak, name: nameOf(character), named: character.name !== null, duelling: false };
  const duel = await findLiveDuel(unit, character.id);
  const seat = duel && seatOf(duel, character.userId);
  if (!duel?.state || seat === null) return sheet;
  if (duel.state.spire) return { ...sheet, duelling: true, inSpire: true };
  const { health, mana } = duel.state.fighters[seat];
  return { ...sheet, health, mana, duelling: true };
}
