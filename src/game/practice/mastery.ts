import { FACTS, type Fact, factDifficulty } from '../questions/topics/tables.ts';

/** The latest answers to each of `FACTS`, in its order. Each is oldest first: `+` for right and `-` for a miss. */
export type Mastery = readonly string[];

export const FACT_STATES = ['mastered', 'learning', 'weak', 'unasked'] as const;
export type FactState = (typeof FACT_STATES)[number];

const ANSWERS_KEPT = 4;
export const RUN_TO_MASTER = 3;
export const NO_MASTERY: Mastery = FACTS.map(() => '');

/** How often the children at Caddington Village School (2013) missed the easiest fact, and the hardest. */
const MISSED = { easiest: 0.05, hardest: 0.63 };
/** How far one answer moves the chance of a miss towards 0 or 1. */
const WEIGHT_OF_AN_ANSWER = 0.4;

const PLACES = new Map(FACTS.map((fact, place) => [factText(fact), place]));

export function factText({ left, right }: Fact): string {
  return `${left} × ${right}`;
}

/** The fact that a question of any topic asks, if it is one. */
export function factAsked({ text }: { text: string }): Fact | undefined {
  return FACTS[PLACES.get(text) ?? -1];
}

export function latestAnswers(mastery: Mastery, fact: Fact): string {
  return mastery[placeOf(fact)] ?? '';
}

export function withAnswer(mastery: Mastery, fact: Fact, correct: boolean): Mastery {
  return mastery.with(placeOf(fact), `${latestAnswers(mastery, fact)}${correct ? '+' : '-'}`.slice(-ANSWERS_KEPT));
}

/** A miss makes a fact weak until it is right twice running, since the first time may be only the shown answer. */
export function stateOf(mastery: Mastery, fact: Fact): FactState {
  const answers = latestAnswers(mastery, fact);
  if (answers === '') return 'unasked';
  if (answers.slice(-2).includes('-')) return 'weak';
  return answers.endsWith('+'.repeat(RUN_TO_MASTER)) ? 'mastered' : 'learning';
}

export function factsIn(mastery: Mastery, state: FactState): Fact[] {
  return FACTS.filter((fact) => stateOf(mastery, fact) === state);
}

/** Starts from how hard children find the fact, and follows the member's own answers from there. */
export function missChance(mastery: Mastery, fact: Fact): number {
  return [...latestAnswers(mastery, fact)].reduce(
    (chance, answer) => chance + WEIGHT_OF_AN_ANSWER * (Number(answer === '-') - chance),
    MISSED.easiest + (MISSED.hardest - MISSED.easiest) * factDifficulty(fact),
  );
}

function placeOf(fact: Fact): number {
  return PLACES.get(factText(fact)) as number;
}
