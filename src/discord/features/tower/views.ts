import type { Sheet } from '../../../game/character/progression.ts';
import { canLevelUp, recoveriesUntil, xpForNextLevel } from '../../../game/character/progression.ts';
import type { DuelState } from '../../../game/duel/state.ts';
import type { Outcome } from '../../../game/duel/types.ts';
import type { Floor, Progress } from '../../../game/tower/floors.ts';
import {
  FLOORS,
  floorAt,
  foeHealthAfter,
  isOpen,
  MIN_TOWER_HEALTH,
  nextFloor,
  xpUntilEarlyOpening,
} from '../../../game/tower/floors.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import type { DuelRecord } from '../../../services/records.ts';
import { customId } from '../../core/custom-id.ts';
import { go, levelUpButton } from '../../core/views/buttons.ts';
import { dotted, lines } from '../../core/views/text.ts';
import type { Button, View } from '../../core/views/view.ts';
import { notice } from '../../core/views/view.ts';
import { runAfter } from '../spire/fight-views.ts';

/** Where a tower fight leaves the climber. */
export interface Climb {
  news: string;
  /** What has to be put right before the next fight. */
  obstacle?: string | null;
  /** In place of Rematch. */
  fightOn?: Button;
  /** The other thing worth doing next. */
  aside: Button | false;
}

export function climbAfter(
  t: Translator,
  { id, towerFloor: floor, seats }: DuelRecord,
  state: DuelState,
  { winner }: Outcome,
): Climb | null {
  if (floor === null) return null;
  if (state.spire) return runAfter(t, id, floor, state.spire, winner === 0);
  const upward = (label: string, style: 'primary' | 'secondary'): Button => ({
    label,
    emoji: '🗼',
    style,
    id: customId('duel', 'rematch', id),
  });
  const practice = (obstacle: string | null): Button => go(t, 'practice', obstacle ? 'primary' : 'secondary');
  const wounds =
    state.fighters[0].health < MIN_TOWER_HEALTH ? t('tower.needsHealth', { health: MIN_TOWER_HEALTH }) : null;
  if (winner !== 0) {
    const news = lines(t('tower.stays', { floor }), foeWounds(t, floorAt(floor), state.fighters[1].health));
    return { news, obstacle: wounds, aside: practice(wounds) };
  }
  if (floor === FLOORS.length)
    return { news: t('tower.won'), fightOn: upward(t('spire.enter'), 'primary'), aside: false };

  const next = floorAt(floor + 1);
  const { person } = seats[0];
  const obstacle = person && !isOpen(next, person) ? lockText(t, next, person, t('tower.nextLocked', next)) : wounds;
  const news = lines(
    t('tower.cleared', { floor, emoji: next.emoji, foe: t(`foe.${next.id}.name`) }),
    !obstacle && `-# ${t('tower.woundsStay')}`,
  );
  return {
    news,
    obstacle,
    fightOn: upward(t('tower.nextFloor'), obstacle ? 'secondary' : 'primary'),
    aside: practice(obstacle),
  };
}

function foeWounds(t: Translator, floor: Floor, healthLeft: number): string | false {
  const wounds = floor.health - foeHealthAfter(floor, healthLeft);
  return wounds > 0 && t('tower.foeWounds', { wounds });
}

/** The tower's part of a character sheet. */
export function towerText(t: Translator, sheet: CharacterSheet): string {
  const { floorsCleared, spireBest } = sheet;
  if (floorsCleared >= FLOORS.length) {
    const best = t('spire.sheet', { best: spireBest, floor: floorsCleared + spireBest });
    return lines(t('tower.mastered', { floors: FLOORS.length }), best);
  }
  const next = nextFloor(floorsCleared);
  const lock = !isOpen(next, sheet) && t(next.opensEarly ? 'tower.opensHalfway' : 'tower.opensAt', next);
  return lines(
    t('tower.nextFoe', { emoji: next.emoji, foe: t(`foe.${next.id}.name`) }),
    `-# ${dotted(t('tower.floor', { floor: next.number }), t(`foe.${next.id}.style`), lock)}`,
  );
}

export function woundedView(t: Translator, sheet: Sheet): View {
  const cures = recoveriesUntil(sheet, MIN_TOWER_HEALTH);
  const text = t('refusal.tooWounded', { health: sheet.health, needed: MIN_TOWER_HEALTH, cures });
  return notice(lines(text, canLevelUp(sheet) && t('tower.levelUpHeals')), ...waysUp(t, sheet));
}

export function lockedView(t: Translator, { sheet, ...lock }: { floor: number; level: number; sheet: Sheet }): View {
  const text = lockText(t, floorAt(lock.floor), sheet, t('refusal.floorLocked', lock));
  return notice(text, ...waysUp(t, sheet), go(t, 'duel'));
}

/** `opensAtLevel` is the sentence for a floor that waits for a whole level. */
function lockText(t: Translator, floor: Floor, climber: Progress, opensAtLevel: string): string {
  const xp = xpUntilEarlyOpening(floor, climber);
  return xp === null
    ? `${opensAtLevel} ${levelHint(t, climber)}`
    : t('tower.lockedUntilHalfway', { floor: floor.number, level: floor.level, xp });
}

function waysUp(t: Translator, sheet: Sheet): (Button | false)[] {
  return [go(t, 'practice', 'primary'), canLevelUp(sheet) && levelUpButton(t, { gameId: 'sheet', step: sheet.level })];
}

function levelHint(t: Translator, sheet: Progress): string {
  const { level, xp } = sheet;
  return canLevelUp(sheet)
    ? t('level.affordable')
    : t('level.distance', { level: level + 1, xp: xpForNextLevel(level) - xp });
}
