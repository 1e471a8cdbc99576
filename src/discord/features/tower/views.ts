import type { Sheet } from '../../../game/character/progression.ts';
import { canLevelUp, recoveriesUntil, xpForNextLevel } from '../../../game/character/progression.ts';
import type { DuelState } from '../../../game/duel/state.ts';
import type { Outcome } from '../../../game/duel/types.ts';
import { FLOORS, floorAt, MIN_TOWER_HEALTH, nextFloor } from '../../../game/tower/floors.ts';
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
  if (winner !== 0) return { news: t('tower.stays', { floor }), obstacle: wounds, aside: practice(wounds) };
  if (floor === FLOORS.length)
    return { news: t('tower.won'), fightOn: upward(t('spire.enter'), 'primary'), aside: false };

  const next = floorAt(floor + 1);
  const { person } = seats[0];
  const obstacle =
    person && person.level < next.level ? `${t('tower.nextLocked', next)} ${levelHint(t, person)}` : wounds;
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

/** The tower's part of a character sheet. */
export function towerText(t: Translator, { floorsCleared, spireBest, level }: CharacterSheet): string {
  if (floorsCleared >= FLOORS.length) {
    const best = t('spire.sheet', { best: spireBest, floor: floorsCleared + spireBest });
    return lines(t('tower.mastered', { floors: FLOORS.length }), best);
  }
  const next = nextFloor(floorsCleared);
  return lines(
    t('tower.nextFoe', { emoji: next.emoji, foe: t(`foe.${next.id}.name`) }),
    `-# ${dotted(t('tower.floor', { floor: next.number }), t(`foe.${next.id}.style`), level < next.level && t('tower.opensAt', next))}`,
  );
}

export function woundedView(t: Translator, sheet: Sheet): View {
  const cures = recoveriesUntil(sheet, MIN_TOWER_HEALTH);
  const text = t('refusal.tooWounded', { health: sheet.health, needed: MIN_TOWER_HEALTH, cures });
  return notice(lines(text, canLevelUp(sheet) && t('tower.levelUpHeals')), ...waysUp(t, sheet));
}

export function lockedView(t: Translator, { sheet, ...lock }: { floor: number; level: number; sheet: Sheet }): View {
  return notice(`${t('refusal.floorLocked', lock)} ${levelHint(t, sheet)}`, ...waysUp(t, sheet), go(t, 'duel'));
}

function waysUp(t: Translator, sheet: Sheet): (Button | false)[] {
  return [go(t, 'practice', 'primary'), canLevelUp(sheet) && levelUpButton(t, { gameId: 'sheet', step: sheet.level })];
}

function levelHint(t: Translator, sheet: Pick<Sheet, 'level' | 'xp'>): string {
  const { level, xp } = sheet;
  return canLevelUp(sheet)
    ? t('level.affordable')
    : t('level.distance', { level: level + 1, xp: xpForNextLevel(level) - xp });
}
