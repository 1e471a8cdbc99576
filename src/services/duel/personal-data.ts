import { hasNewerRules } from '../../game/duel/rules.ts';
import { findChallengesOf, findLiveDuel, findTurns } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { GameRef } from '../../store/games.ts';
import type { Erasure, ExportField, LongExportField } from '../privacy/feature-data.ts';
import { mapSlices } from '../slices.ts';
import { callOff, commitAction } from './commit.ts';
import type { OwnDuel } from './history.ts';
import { readAllDuels } from './history.ts';
import { isLive, seatOf } from './seats.ts';

export const duelsField: LongExportField = {
  tables: ['Duel', 'DuelSeat'],
  read({ context, character, fighterName }) {
    const describe = async ({ duel, seat, opponentSeat, result }: OwnDuel): Promise<object> => {
      const turns = await context.store.run((unit) => findTurns(unit, duel.id));
      const opponent = (duel.state || result) && fighterName(duel, opponentSeat);
      return {
        ...termsOf(duel),
        seat,
        opponent,
        result,
        turns: turns.map(({ action, events }) => ({ action, events })),
      };
    };
    return mapSlices(readAllDuels(context, character), (duels) => Promise.all(duels.map(describe)));
  },
};

export const invitationsField: ExportField<object[]> = {
  tables: ['Duel'],
  async read({ context, character: { guildId, userId }, fighterName }) {
    const challenges = await context.store.run((unit) => findChallengesOf(unit, guildId, userId));
    return challenges
      .filter(({ invitedUserId }) => invitedUserId === userId)
      .map((duel) => ({ ...termsOf(duel), opponent: fighterName(duel, 0) }));
  },
};

/** Forfeits the member's live duel, and calls off the challenges from and to them. */
export const duelErasure: Erasure = {
  namesMember: async (unit, guildId, userId) => (await findChallengesOf(unit, guildId, userId)).length > 0,

  async release(unit, { guildId, userId, characterId }, now) {
    const ended: GameRef[] = [];
    const duel = await findLiveDuel(unit, characterId);
    const seat = duel && seatOf(duel, userId);
    if (duel && isLive(duel) && seat !== null)
      ended.push(await commitAction(unit, duel, { type: 'forfeit', seat }, now));
    else if (duel && hasNewerRules(duel)) ended.push(await callOff(unit, duel, 'abandoned', now));
    for (const challenge of await findChallengesOf(unit, guildId, userId)) {
      ended.push(await callOff(unit, challenge, 'abandoned', now));
    }
    return ended;
  },
};

/** Lists its fields, since the record also holds the opponent's id and the seed of the rolls to come. */
function termsOf(duel: DuelRecord): object {
  const { id, channelId, status, mode, rated, computer, towerFloor, tournamentId, createdAt, endedAt } = duel;
  return { id, channelId, status, mode, rated, computer, towerFloor, tournamentId, createdAt, endedAt };
}
