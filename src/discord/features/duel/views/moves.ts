import { CLASS_IDS, CLASSES, type ClassId, classNamed, FIRST_CLASS } from '../../../../game/duel/classes.ts';
import { CONDITIONS } from '../../../../game/duel/conditions.ts';
import type { MoveId } from '../../../../game/duel/moves.ts';
import { MOVES, POWER_SCALE, TURN_LIMIT } from '../../../../game/duel/moves.ts';
import { movesOf } from '../../../../game/duel/rules.ts';
import { SUM_MS } from '../../../../game/duel/state.ts';
import { moveIn } from '../../../../game/duel/turn.ts';
import type { Mode } from '../../../../game/duel/types.ts';
import { SECOND } from '../../../../game/time.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { type ControlId, customId } from '../../../core/custom-id.ts';
import { tabButtons } from '../../../core/views/tabs.ts';
import { lines } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type View } from '../../../core/views/view.ts';

export function moveName(t: Translator, mode: Mode, id: MoveId): string {
  return t(`move.${mode === 'classic' ? mode : id}.name`);
}

/** Any description may use any of these values. Those from `tickMin` on are of the condition that the move starts. */
export function describeMove(t: Translator, mode: Mode, id: MoveId): string {
  const move = moveIn(mode, id);
  const started = move.inflicts?.condition ?? move.grants;
  const condition = started && CONDITIONS[started];
  return t(`move.${mode === 'classic' ? mode : id}.description`, {
    ...(move.damage ?? move.healing ?? { min: 0, max: 0 }),
    manaGain: move.manaGain ?? 0,
    bonus: move.consumes?.bonus ?? 0,
    accuracy: move.accuracy ?? 1,
    surerChance: move.surerOn?.chance ?? 1,
    avenges: move.avenges ?? 0,
    steals: move.steals ?? 0,
    chance: move.inflicts?.chance ?? 0,
    tickMin: condition?.damage?.min ?? 0,
    tickMax: condition?.damage?.max ?? 0,
    turns: condition?.lasts ?? 0,
    stacks: condition?.stacksTo ?? 0,
    absorbs: condition?.absorbs ?? 0,
    effectChance: condition?.chance ?? 0,
  });
}

/** A move with its cost and what it does. */
export function moveEntry(t: Translator, mode: Mode, id: MoveId): string {
  return t('moves.entry', {
    emoji: MOVES[id].emoji,
    name: moveName(t, mode, id),
    cost: t('moves.cost', moveIn(mode, id)),
    description: describeMove(t, mode, id),
  });
}

export function classLabel(t: Translator, classId: ClassId): string {
  return `${CLASSES[classId].emoji} ${t(`class.${classId}.name`)}`;
}

/** The id carries both classes, so that the help needs no duel to be read. Two adventurers keep the released id. */
export function movesId(mode: Mode, shown: ClassId, other: ClassId): string {
  return customId('moves', mode, shown === FIRST_CLASS && other === FIRST_CLASS ? undefined : `${shown}+${other}`);
}

export function classesInMovesId({ gameId }: ControlId): [ClassId, ClassId] {
  const [shown = '', other = ''] = gameId.split('+');
  return [classNamed(shown), classNamed(other)];
}

/** The moves of the first class, with a tab for the second if it differs. */
export function movesView(t: Translator, mode: Mode, [shown, other]: [ClassId, ClassId]): View {
  const inDuel = CLASS_IDS.filter((id) => id === shown || id === other);
  const tabs = tabButtons(inDuel, shown, (id) => ({ label: t(`class.${id}.name`), id: movesId(mode, id, shown) }));
  const heading = lines(
    `### ${t('moves.title')}`,
    (shown !== FIRST_CLASS || other !== FIRST_CLASS) && `**${classLabel(t, shown)}**\n-# ${t(`class.${shown}.pitch`)}`,
  );
  const entries = movesOf(mode, shown).map((id) => moveEntry(t, mode, id));
  const notes = lines(
    mode === 'sums' && t('moves.sums', { seconds: SUM_MS / SECOND, bonus: POWER_SCALE.fast - 1 }),
    mode !== 'classic' && `-# ${t('moves.effects')}`,
    `-# ${t('moves.ending', { turns: TURN_LIMIT })}`,
  );
  return {
    accent: ACCENT.waiting,
    parts: [heading, ...entries, DIVIDER, notes, shown !== other && tabs],
  };
}
