import { weekOf } from '../../game/calendar.ts';
import type { ScoreKey } from '../../store/admin/scores.ts';
import { findScoreKeysAfter, findScores, type ScoreRow } from '../../store/admin/scores.ts';
import { nameOf, saveCharacter } from '../../store/character/characters.ts';
import { findLiveDuel, saveDuel } from '../../store/duel/duels.ts';
import { calendarOf } from '../../store/guilds.ts';
import { findEnteredTournaments, makeTournamentDue } from '../../store/tournament/tournaments.ts';
import type { Member } from '../character/characters.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';
import { abandonAll, type Game } from '../games.ts';
import { redrawRosters } from '../quiz/personal-data.ts';
import { redrawCountdowns } from '../raid/personal-data.ts';
import type { Refusal } from '../refusal.ts';
import type { Slices } from '../slices.ts';
import { joinSlices, readByIds, readInSlices, SLICE } from '../slices.ts';

export interface ScoreTable {
  count: number;
  rows: Slices<ScoreRow & { name: string }>;
}

export async function stopChannelGames(context: Context, { guildId, channelId }: Actor): Promise<Game[] | Refusal> {
  const ended = await context.store.run((unit) => abandonAll(unit, context.clock.now(), guildId, channelId));
  return ended.length > 0 ? ended : { refused: 'nothingToStop' };
}

/** Every character of the server, highest score first. */
export async function readScores(context: Context, { guildId, at }: Actor): Promise<ScoreTable> {
  const keys = await joinSlices(
    readInSlices<ScoreKey>(context, (unit, last) => findScoreKeysAfter(unit, guildId, last?.userId ?? '', SLICE.rows)),
  );
  const ids = keys.sort((one, other) => other.score - one.score).map(({ id }) => id);
  const rows = readByIds(context, ids, SLICE.rows, async (unit, some) =>
    (await findScores(unit, some, weekOf(await calendarOf(unit, guildId), at))).map((row) => ({
      ...row,
      name: nameOf(row),
    })),
  );
  return { count: ids.length, rows };
}

/** Returns the name that was cleared, and the games whose messages still show it. A tournament is redrawn as it wakes. */
export function clearName(context: Context, member: Member): Promise<{ name: string; changed: Game[] } | Refusal> {
  return context.store.run(async (unit) => {
    const character = await loadCharacter(unit, member);
    if (character.name === null) return { refused: 'noNameToClear' };
    await saveCharacter(unit, { ...character, name: null });
    const countdowns = [...(await redrawRosters(unit, character.id)), ...(await redrawCountdowns(unit, character.id))];
    for (const { id } of await findEnteredTournaments(unit, character.id))
      await makeTournamentDue(unit, id, context.clock.now());
    const duel = await findLiveDuel(unit, character.id);
    // A board is redrawn only for a newer version. An interrupted one is about to be redrawn anyway.
    const boards = duel && !duel.interrupted ? [await saveDuel(unit, duel)] : [];
    return { name: character.name, changed: [...countdowns, ...boards] };
  });
}
