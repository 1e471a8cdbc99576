import type { Style } from '../duel/computer/style.ts';
import { SPIRE_FOES, type SpireFoeId } from '../spire/foes.ts';
import { FOES, type FoeId } from './foes.ts';

/** A foe of the tower or of the Spire. */
export type AnyFoeId = FoeId | SpireFoeId;

const ALL = { ...FOES, ...SPIRE_FOES };
export const ANY_FOE_IDS = Object.keys(ALL) as readonly AnyFoeId[];

export function emojiOf(id: AnyFoeId): string {
  return ALL[id].emoji;
}

export function styleOf(id: AnyFoeId | null): Style | undefined {
  const foe = id && ALL[id];
  return foe && 'mind' in foe ? foe.mind.style : foe?.style;
}
