import { MINUTE } from '../time.ts';
import { GameCharacter, MAX_HEALTH, MAX_MANA, type SavedCharacter } from './character.ts';

/** What one right answer outside a fight restores, and so does one minute of rest. */
export const RECOVERY = { health: 10, mana: 5 } as const;

export interface Sheet extends SavedCharacter {
  xp: number;
  restedAt: number;
}

export function xpForNextLevel(level: number): number {
  return 100 * level;
}

export function canLevelUp({ level, xp }: Pick<Sheet, 'level' | 'xp'>): boolean {
  return xp >= xpForNextLevel(level);
}

export function recover<Own extends Sheet>(sheet: Own, times = 1): Own {
  const character = new GameCharacter('', sheet);
  character.health += RECOVERY.health * times;
  character.mana += RECOVERY.mana * times;
  return { ...sheet, health: character.health, mana: character.mana };
}

/** Credits the whole minutes since the last rest, and keeps the part of a minute that is left over. */
export function rest<Own extends Sheet>(sheet: Own, now: number): Own {
  const minutes = Math.floor((now - sheet.restedAt) / MINUTE);
  // The wall clock has been set back, and how long they rested is lost. No player can cause that, so they get it all.
  if (minutes < -1) return { ...sheet, health: MAX_HEALTH, mana: MAX_MANA, restedAt: now };
  return minutes > 0 ? { ...recover(sheet, minutes), restedAt: sheet.restedAt + minutes * MINUTE } : sheet;
}

/** How many right answers, or minutes of rest, bring the sheet up to `health`. */
export function recoveriesUntil(sheet: Sheet, health: number): number {
  return Math.max(0, Math.ceil((health - sheet.health) / RECOVERY.health));
}

export function levelUp<Own extends Sheet>(sheet: Own): Own {
  const character = new GameCharacter('', sheet);
  character.levelUp();
  const { level, health, mana } = character;
  return { ...sheet, level, health, mana, xp: sheet.xp - xpForNextLevel(sheet.level) };
}
