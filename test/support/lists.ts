import type { ListQuestion } from '../../src/game/lists/types.ts';

/** An answer such as `42` or `3/4` gets its value. */
export function typed(text: string, ...answers: string[]): ListQuestion {
  const accepted = answers.map((answer) =>
    /^-?\d+(\/\d+)?$/.test(answer) ? { text: answer, value: answer } : { text: answer },
  );
  return { kind: 'typed', text, answers: accepted };
}
