import { labelsOf } from './play.ts';
import type { Player, Server } from './server.ts';
import { solve } from './solve.ts';
import { plantState } from './stored.ts';

export function isBoard(message): boolean {
  return labelsOf(message).includes('Attack');
}

/** Picks a move and answers its sum. Returns the verdict. */
export async function act(player: Player, board, move = 'Attack', right = true) {
  const form = await player.press(board, move);
  return player.submit(form, solve(form) + Number(!right));
}

/** Waits for the board after this one, or for the raid's end. */
export async function nextBoard(server: Server) {
  const { id } = server.last();
  const goesOn = () =>
    !labelsOf(server.last()).includes('Again') && (server.last().id === id || !isBoard(server.last()));
  for (let waited = 0; waited < 120 && goesOn(); waited++) await server.wait(1);
  return server.last();
}

/** Brings the open round to where any attack wins the raid. */
export function plantBossOnItsKnees(server: Server) {
  return plantState(server, 'Raid', (raid) => Object.assign(raid, { bossHealth: 1, intent: 'cracked' }));
}
