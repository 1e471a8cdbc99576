import type { Player } from './server.ts';
import { questionOn, solve } from './solve.ts';

/** Answers a sum of the daily for each mark, right for `+` and wrong for `-`. Returns the last card and what was asked. */
export async function playDaily(player: Player, marks: string, from?) {
  let card = from ?? (await player.command('daily'));
  const asked: string[] = [];
  for (const mark of marks) {
    const form = await player.press(card, 'Answer');
    asked.push(questionOn(form));
    card = await player.submit(form, mark === '+' ? solve(form) : -4040);
  }
  return { card, asked };
}
