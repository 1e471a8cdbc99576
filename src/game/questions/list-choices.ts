import { isVisible } from '../character/names.ts';
import type { Random } from '../random.ts';
import type { QuestionFromList } from './from-list.ts';
import { isSameText, tidyText } from './text-answer.ts';

export const LETTERS = ['A', 'B', 'C', 'D'] as const;

/** A narrow phone cuts a longer label short. */
const LONGEST_ON_A_BUTTON = 24;

export function shuffleChoices(random: Random, { answers, wrong }: QuestionFromList): string[] | null {
  return wrong && random.shuffled([...answers.map(({ text }) => text), ...wrong]);
}

/** Whether the choices stand in the message, with only their letters on the buttons. */
export function needLetters(choices: readonly string[]): boolean {
  return choices.some((choice) => choice.length > LONGEST_ON_A_BUTTON || !isVisible(choice));
}

/** The place of the choice that was typed, by its label or its text, or -1. Two choices may differ only in case. */
export function placeTyped(choices: readonly string[], typed: string): number {
  const places = [
    needLetters(choices) ? LETTERS.findIndex((letter) => isSameText(letter, typed)) : -1,
    choices.indexOf(tidyText(typed)),
    choices.findIndex((choice) => isSameText(choice, typed)),
  ];
  return places.find((place) => place >= 0) ?? -1;
}
