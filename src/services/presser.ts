import { findCharacter } from '../store/character/characters.ts';
import type { Unit } from '../store/unit.ts';
import type { Actor } from './context.ts';

/** Who presses Start, Next or Stop on a game that a whole channel plays. */
export interface Presser extends Actor {
  teacher: boolean;
  /** They have Manage Messages. */
  moderator: boolean;
}

/** A teacher stands in where there is no starter: a schedule opened the game, or its starter has been erased. */
export async function isStarter(
  unit: Unit,
  presser: Presser,
  { starterId }: { starterId: string | null },
): Promise<boolean> {
  if (starterId === null) return presser.teacher;
  return (await findCharacter(unit, presser.guildId, presser.userId))?.id === starterId;
}

export async function isStarterOrModerator(
  unit: Unit,
  presser: Presser,
  game: { starterId: string | null },
): Promise<boolean> {
  return presser.moderator || isStarter(unit, presser, game);
}
