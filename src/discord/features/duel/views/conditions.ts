import { CONDITIONS, type ConditionId, type ConditionWith } from '../../../../game/duel/conditions.ts';
import { conditionThatHurt } from '../../../../game/duel/events.ts';
import { MOVES, type MoveId, type MoveRecord } from '../../../../game/duel/moves.ts';
import type { DuelEvent, HeldCondition } from '../../../../game/duel/types.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { dotted } from '../../../core/views/text.ts';

// A condition needs words only for what the tables let happen to it. These guards narrow its id to match, so the
// compiler asks a catalogue for exactly those messages.

const isInflicted = namedBy((move) => ('inflicts' in move ? move.inflicts.condition : undefined));
const isCured = namedBy((move) => ('cures' in move ? move.cures : undefined));
const isEased = namedBy((move) => ('eases' in move ? move.eases : undefined));
const isConsumed = namedBy((move) => ('consumes' in move ? move.consumes.condition : undefined));

function namedBy<Id extends ConditionId>(pick: (move: MoveRecord) => Id | undefined): (id?: ConditionId) => id is Id {
  const ids = new Set<unknown>((Object.values(MOVES) as MoveRecord[]).flatMap((move) => pick(move) ?? []));
  return (id): id is Id => ids.has(id);
}

function hasField<Field extends 'damage' | 'stuns' | 'shields'>(
  id: ConditionId,
  field: Field,
): id is ConditionWith<Field> {
  return CONDITIONS[id][field] !== undefined;
}

/** A lasting condition has no words in a duel. */
function hasWords(id: ConditionId): id is Exclude<ConditionId, ConditionWith<'lasting'>> {
  return !CONDITIONS[id].lasting;
}

/** Each passing condition in words, then the emoji of the lasting ones. */
export function statusesOf(t: Translator, conditions: readonly HeldCondition[]): string {
  const worded = conditions.map(
    ({ id, left }) => hasWords(id) && `${CONDITIONS[id].emoji} ${t(`condition.${id}.status`, { turns: left })}`,
  );
  const lasting = conditions.map(({ id }) => CONDITIONS[id]).filter((condition) => condition.lasting);
  return dotted(...worded, lasting.map(({ emoji }) => emoji).join(''));
}

/** The remark on a hit that consumed a condition. */
export function consumedBy(t: Translator, move: MoveId): string | false {
  const id = MOVES[move].consumes?.condition;
  return isConsumed(id) && t(`condition.${id}.ignited`);
}

type ConditionEvent = Extract<DuelEvent, { type: `effect${string}` | `${string}Hurt` | 'turnLost' }>;

/** Null for what the panels or a neighbouring line already say. */
export function describeCondition(
  t: Translator,
  event: ConditionEvent,
  turn: DuelEvent[],
  name: string,
): string | null {
  switch (event.type) {
    case 'effectStarted': {
      const { effect } = event;
      return isInflicted(effect) ? `${CONDITIONS[effect].emoji} ${t(`condition.${effect}.started`, { name })}` : null;
    }
    case 'effectEnded': {
      const { effect, cause } = event;
      if (cause === 'cured' && isCured(effect)) return `✨ ${t(`condition.${effect}.cured`, { name })}`;
      const pierced = cause === 'broken' && !turn.some((other) => other.type === 'attacked' && other.guarded);
      return pierced && hasWords(effect) && hasField(effect, 'shields')
        ? `💥 ${t(`condition.${effect}.broken`, { name })}`
        : null;
    }
    case 'effectResisted': {
      const { effect, cause } = event;
      const how = cause !== 'luck' && CONDITIONS[cause].shields ? 'blocked' : 'resisted';
      return isInflicted(effect) ? `💨 ${t(`condition.${effect}.${how}`, { name })}` : null;
    }
    case 'effectEased':
      return isEased(event.effect) ? `✨ ${t(`condition.${event.effect}.eased`, { name })}` : null;
    case 'effectHealed':
      return `${CONDITIONS[event.effect].emoji} ${t('log.healthGained', { name, amount: event.amount })}`;
    case 'effectSaved':
      return `${CONDITIONS[event.effect].emoji} ${t('log.saved', { name, amount: event.amount })}`;
    case 'turnLost': {
      const { cause } = event;
      if (cause === 'clock') return t('log.outOfTime', { name });
      return hasWords(cause) && hasField(cause, 'stuns')
        ? `${CONDITIONS[cause].emoji} ${t(`condition.${cause}.turnLost`, { name })}`
        : null;
    }
    default: {
      const id = conditionThatHurt(event.type);
      const text =
        hasWords(id) && hasField(id, 'damage')
          ? t(`condition.${id}.hurt`, { name, damage: event.damage })
          : t('log.healthLost', { name, amount: event.damage });
      return `${CONDITIONS[id].emoji} ${text}`;
    }
  }
}
