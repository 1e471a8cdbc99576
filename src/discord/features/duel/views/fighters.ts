import { MAX_MANA } from '../../../../game/character/character.ts';
import { FIRST_CLASS } from '../../../../game/duel/classes.ts';
import { PAIR_DUELS_A_DAY } from '../../../../game/duel/rewards.ts';
import type { Fighter, Seat } from '../../../../game/duel/types.ts';
import { emojiOf } from '../../../../game/tower/any-foe.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { COMPUTER_SEAT } from '../../../../services/duel/seats.ts';
import type { DuelRecord } from '../../../../services/records.ts';
import { namer } from '../../../core/views/names.ts';
import { dotted, healthBar, lines, plain, rawName } from '../../../core/views/text.ts';
import { statusesOf } from './conditions.ts';

export type Names = [string, string];

export const SEAT_EMOJI = ['🔴', '🔵'] as const;

export function fighterName(t: Translator, duel: DuelRecord, seat: Seat): string {
  if (seat !== COMPUTER_SEAT || !duel.computer) return rawName(t, duel.seats[seat].person);
  return duel.state?.foe ? t(`foe.${duel.state.foe}.name`) : t('duel.computer');
}

/** Both names, safe to put in a message. One that could be taken for the other or for a foe has a mention beside it. */
export function namesOf(t: Translator, duel: DuelRecord): Names {
  const [first, second] = duel.seats;
  const foes = duel.state?.foe ? [t(`foe.${duel.state.foe}.name`)] : [];
  const nameOf = namer(t, [first.person, second.person], foes);
  return [nameOf(first.person), duel.computer ? plain(fighterName(t, duel, COMPUTER_SEAT)) : nameOf(second.person)];
}

/** For the log, where a mention on every line would be too long: names that need telling apart get their seat's mark. */
export function shortNamesOf(t: Translator, duel: DuelRecord, names: Names = namesOf(t, duel)): Names {
  const [first, second] = [plain(fighterName(t, duel, 0)), plain(fighterName(t, duel, 1))];
  const areDistinct = first !== second && first === names[0] && second === names[1];
  return areDistinct ? names : [`${markOf(duel, 0)} ${first}`, `${markOf(duel, 1)} ${second}`];
}

/** Says why a duel that was asked for as rated is not. */
export function pairLimitNote(t: Translator, { mode, computer, rated, friendly }: DuelRecord): string | false {
  const isWithheld = mode === 'tactics' && !computer && !rated && !friendly;
  return isWithheld && `-# ${t('result.limit.pairLimit', { duels: PAIR_DUELS_A_DAY })}`;
}

export function duelKind(t: Translator, duel: DuelRecord): string {
  if (duel.towerFloor !== null) return t(duel.state?.spire ? 'spire.floor' : 'duel.tower', { floor: duel.towerFloor });
  if (duel.tournamentId) return t('tournament.match');
  return dotted(
    t(`mode.${duel.mode}.name`),
    t(duel.computer ? `difficulty.${duel.computer}` : duel.rated ? 'duel.rated' : 'duel.unrated'),
  );
}

export function fighterPanel(t: Translator, duel: DuelRecord, seat: Seat, fighter: Fighter, name: string): string {
  const { health, maxHealth, mana } = fighter;
  const effects = statusesOf(t, fighter.conditions);
  return lines(
    `${faceOf(t, duel, seat)} ${hasClasses(duel) ? t('board.fighter', { name, className: t(`class.${fighter.classId}.name`) }) : `**${name}**`}`,
    healthBar(health, maxHealth),
    t('board.vitals', { health, maxHealth, mana, maxMana: MAX_MANA }),
    duel.status === 'live' && effects && `-# ${effects}`,
  );
}

/** Two adventurers are not labelled, so that a newcomer's board has nothing on it to wonder about. */
export function hasClasses({ state }: DuelRecord): boolean {
  return state?.fighters.some(({ classId }) => classId !== FIRST_CLASS) ?? false;
}

function faceOf(t: Translator, duel: DuelRecord, seat: Seat): string {
  const winner = duel.state?.outcome?.winner ?? null;
  if (winner === null) return markOf(duel, seat);
  const fate = seat === winner ? '👑' : '💀';
  const names = namesOf(t, duel);
  return shortNamesOf(t, duel, names)[seat] === names[seat] ? fate : `${fate} ${markOf(duel, seat)}`;
}

function markOf({ state }: DuelRecord, seat: Seat): string {
  return seat === COMPUTER_SEAT && state?.foe ? emojiOf(state.foe) : SEAT_EMOJI[seat];
}
