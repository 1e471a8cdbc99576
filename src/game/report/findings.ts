import { type AnyQuestion, isFromList, rightAnswerOf } from '../questions/from-list.ts';

const NAMED = { questions: 5, slips: 3 } as const;

export interface MarkedAnswer {
  question: AnyQuestion;
  /** Null for a skip, which is a miss. */
  given: string | null;
  correct: boolean;
  slip: string | null;
}

export interface MissedQuestion {
  question: AnyQuestion;
  asked: number;
  missed: number;
  /** The wrong answer given most. Null if every miss was a skip. */
  commonest: string | null;
}

export interface CommonSlip {
  times: number;
  /** The first answer that showed it. */
  example: MarkedAnswer;
}

interface Count {
  asked: number;
  misses: (string | null)[];
}

/** Finds the most missed questions and the commonest slips in one pass, holding on to only the leading questions. */
export class Findings {
  readonly #counts = new Map<string, Count>();
  readonly #slips = new Map<string, CommonSlip>();
  #leaders: { question: AnyQuestion; count: Count }[] = [];

  add(answer: MarkedAnswer): void {
    const { question, given, correct, slip } = answer;
    // Two questions of a list can share their text, as in "Which of these is prime?".
    const key = isFromList(question) ? `${question.text}\n${rightAnswerOf(question)}` : question.text;
    const count = this.#counts.get(key) ?? { asked: 0, misses: [] };
    this.#counts.set(key, count);
    count.asked += 1;
    if (correct) return;

    count.misses.push(given);
    // A question can only rise by being missed, so none is overlooked.
    if (!this.#leaders.some((leader) => leader.count === count)) this.#leaders.push({ question, count });
    this.#leaders = this.#leaders
      .sort((one, other) => other.count.misses.length - one.count.misses.length)
      .slice(0, NAMED.questions);
    if (slip === null) return;
    const known = this.#slips.get(slip);
    this.#slips.set(slip, { times: (known?.times ?? 0) + 1, example: known?.example ?? answer });
  }

  get mostMissed(): MissedQuestion[] {
    return this.#leaders
      .map(({ question, count: { asked, misses } }) => ({
        question,
        asked,
        missed: misses.length,
        commonest: commonestOf(misses),
      }))
      .sort((one, other) => other.missed - one.missed || one.asked - other.asked);
  }

  get commonestSlips(): CommonSlip[] {
    return [...this.#slips.values()].sort((one, other) => other.times - one.times).slice(0, NAMED.slips);
  }
}

function commonestOf(misses: (string | null)[]): string | null {
  const times = new Map<string, number>();
  for (const given of misses) if (given !== null) times.set(given, (times.get(given) ?? 0) + 1);
  return [...times].sort((one, other) => other[1] - one[1])[0]?.[0] ?? null;
}
