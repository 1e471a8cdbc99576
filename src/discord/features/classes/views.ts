import { CLASS_IDS, CLASSES, type ClassId, FIRST_CLASS } from '../../../game/duel/classes.ts';
import { MOVES, type MoveId } from '../../../game/duel/moves.ts';
import type { Translator } from '../../../locales/translator.ts';
import { customId } from '../../core/custom-id.ts';
import { go } from '../../core/views/buttons.ts';
import { tabButtons } from '../../core/views/tabs.ts';
import { lines } from '../../core/views/text.ts';
import { ACCENT, type Button, notice, type Picture, type View } from '../../core/views/view.ts';
import { classLabel, moveEntry } from '../duel/views/moves.ts';
import { drawRoster, type Standing, standingText } from './roster.ts';

/** One class in full, under a picture of them all. */
export function classesView(t: Translator, own: Standing, shown: ClassId, justChosen = false): View {
  const { moves } = CLASSES[shown];
  // Everyone knows the first class's moves, so they are only named.
  const isKnown = (move: MoveId): boolean => CLASSES[FIRST_CLASS].moves.includes(move);
  const kept = moves.filter(isKnown).map((move) => `${MOVES[move].emoji}\u00a0${t(`move.${move}.name`)}`);
  return {
    accent: justChosen ? ACCENT.right : ACCENT.character,
    parts: [
      roster(t, own, shown),
      tabButtons(CLASS_IDS, shown, (id) => ({ label: t(`class.${id}.name`), id: customId('class', 'show', id) })),
      lines(`### ${classLabel(t, shown)}`, `*${t(`class.${shown}.pitch`)}*`),
      ...moves.filter((move) => !isKnown(move)).map((move) => moveEntry(t, 'tactics', move)),
      shown === FIRST_CLASS ? t.list(kept) : `-# ${t('classes.also', { moves: t.list(kept) })}`,
      justChosen ? t(`class.${shown}.chosen`) : `-# ${t('classes.fair')}`,
      shown === own.classId ? [go(t, 'duel'), go(t, 'tower')] : [chooseButton(t, own, shown)],
    ],
  };
}

function chooseButton(t: Translator, own: Standing, classId: ClassId): Button {
  const { emoji, level } = CLASSES[classId];
  const id = customId('class', 'choose', classId);
  return own.level < level
    ? { label: t('classes.opensAt', { level }), emoji: '🔒', disabled: true, id }
    : { label: t(`class.${classId}.choose`), emoji, style: 'success', id };
}

/** Opens the chooser at that class, in a message of its own. */
export function classButton(t: Translator, classId: ClassId): Button {
  return { label: t(`class.${classId}.name`), emoji: CLASSES[classId].emoji, id: customId('class', 'open', classId) };
}

export function classLockedView(t: Translator, { classId, level }: Standing): View {
  const text = t('refusal.classLocked', { className: classLabel(t, classId), needed: CLASSES[classId].level, level });
  return notice(text, classButton(t, classId), go(t, 'practice'));
}

function roster(t: Translator, own: Standing, shown: ClassId): Picture {
  const text = lines(
    ...CLASS_IDS.map((id) => t('classes.entry', { className: classLabel(t, id), standing: standingText(t, own, id) })),
  );
  return { type: 'picture', name: 'classes', alt: text, fallback: text, draw: () => drawRoster(t, own, shown) };
}
