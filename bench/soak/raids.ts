import { DAY } from '../../src/game/time.ts';
import { buttonsOf, type Message, textOf } from '../../src/standin/index.ts';
import { healthsOn } from '../../test/support/raid-board.ts';
import type { Tables } from './tables.ts';

// The rules are written out again here, so that a slip in the bot's own code cannot cancel itself out.
const SHARE = { won: 1, fallen: 0.5, escaped: 0.5, deserted: 0.25, cancelled: 0 };
const worthOf = (prizes: number): number =>
  0.5 * Math.min(prizes, 100) + 0.25 * Math.min(prizes, 200) + 0.15 * Math.min(prizes, 300) + 0.1 * prizes;

/** The raid's id, its round and both healths. */
export function raidBoardOn(message: Message): string {
  const [, raidId, round] = /^1:raid:(\w+):(\d+):attack$/.exec(buttonsOf(message)[0].customId);
  const { boss, party } = healthsOn(message);
  return `${raidId} ${round} ${boss},${party}`;
}

/** Whether a reply asks the member to pick their move again. */
export function wasKept(message: Message | undefined): boolean {
  return message !== undefined && textOf(message).includes('your answer is kept');
}

/** A raid stores only where it stands, which must not be behind any board that was shown. */
export function lostRaidRounds(boards: Set<string>, { Raid }: Tables): string[] {
  return [...boards].flatMap((board) => {
    const [id, round, healths] = board.split(' ');
    const state = Raid.find((raid) => raid.id === id)?.state;
    const isOpen = state?.round === Number(round) && state.phase === 'acting';
    const isStored = isOpen ? healths === `${state.bossHealth},${state.partyHealth}` : state?.round >= Number(round);
    return isStored ? [] : `A raid's board was shown and not stored: ${board}`;
  });
}

export function repeatedRaidPlay(boards: Set<string>, { Raid, RaidPlayer }: Tables): string[] {
  const rounds = [...boards].map((board) => board.split(' ', 2).join(' '));
  const lastRounds = new Map(Raid.map(({ id, state }) => [id, state.round]));
  return [
    ...rounds.filter((round, index) => rounds.indexOf(round) < index).map((round) => `Two boards for round ${round}`),
    ...RaidPlayer.filter(({ raidId, answered }) => answered > lastRounds.get(raidId)).map(
      ({ raidId, characterId }) => `Character ${characterId} had more sums than raid ${raidId} had rounds`,
    ),
  ];
}

/** The strength, prize and XP that a character's raids hold, and those that their stored answers earned. */
export function raidAccounts({ Raid, RaidPlayer, Answer }: Tables, characterId: string): [string, string] {
  const [held, earned] = [[], []];
  const prizesByDay = new Map<number, number>();
  for (const { id, state, endedAt } of Raid.toSorted((a, b) => a.endedAt - b.endedAt)) {
    const player = RaidPlayer.find((row) => row.raidId === id && row.characterId === characterId);
    if (!player) continue;
    const answers = Answer.filter((row) => row.gameId === id && row.characterId === characterId).sort(
      (a, b) => a.step - b.step,
    );
    // A sum that was open as the raid ended is still marked, and adds nothing to it.
    if (state.ending && answers.length === player.answered + 1) answers.pop();
    const right = answers.filter(({ correct }) => correct).length;
    const prize = state.ending && answers.length > 0 ? Math.ceil(SHARE[state.ending] * (2 + 6 * right)) : 0;
    const day = Math.floor(endedAt / DAY);
    const before = prizesByDay.get(day) ?? 0;
    prizesByDay.set(day, before + prize);
    const worth = worthOf(before + prize) - worthOf(before);
    // Within a rounding of its worth.
    const xp = Math.abs(player.xp - worth) < 1 ? player.xp : worth;
    held.push(`${player.attack + player.heal + player.guard + player.heldStrength}/${player.prize}/${player.xp}`);
    earned.push(`${5 * (answers.length + right)}/${prize}/${xp}`);
  }
  return [held.join(), earned.join()];
}
