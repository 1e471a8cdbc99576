import { buttonsOf, textOf } from '../../src/standin/index.ts';

/** The label of the move that the board lights. */
export function advisedOn(board): string {
  return buttonsOf(board).find(({ style }) => style === 1).label;
}

export function healthsOn(shown): { boss: number; party: number } {
  const [boss, party] = [...textOf(shown).matchAll(/\*\* (\d+)\/\d+/g)].map(([, health]) => Number(health));
  return { boss, party };
}
