import { textOf } from '../../src/standin/index.ts';
import { follow } from './duels.ts';
import { openServer } from './server.ts';

/** A tournament that the named members have joined, in that order, which with equal ratings is also their seeding. */
export async function openTournament(
  names: string[],
  { start = true, before = async (_server, _players) => {}, ...options } = {},
) {
  const server = await openServer(options);
  const players = names.map((name) => server.member(name));
  await before(server, players);
  const signup = await players[0].command('tournament');
  for (const player of players) await player.press(signup.latest(), 'Join');
  if (start) await players[0].press(signup.latest(), 'Start');

  const brackets = () =>
    server.channel
      .messagesFor()
      .filter((message) => /🏟️ (A t|The t|Tournament)|🛑 The t|is the champion/u.test(textOf(message)));
  const cup = {
    server,
    players,
    brackets,
    bracket: () => brackets().at(-1),
    text: () => textOf(cup.bracket()),

    async begin(one, other) {
      await one.press(cup.bracket(), 'Ready');
      return follow(server, (await other.press(cup.bracket(), 'Ready')).message.id, [one, other]);
    },

    /** The loser guards twice, so that the match pays, and gives up. */
    async fight(winner, loser) {
      const duel = await cup.begin(winner, loser);
      for (let turn = 0; turn < 4; turn++) await duel.play('Guard');
      await duel.forfeit(loser);
      await server.wait(1);
      return duel;
    },
  };
  return cup;
}
