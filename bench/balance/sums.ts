import { bonusMs } from '../../src/game/duel/bonus.ts';
import { RULES_VERSION } from '../../src/game/duel/moves.ts';
import { SUM_MS } from '../../src/game/duel/state.ts';
import type { Power } from '../../src/game/duel/types.ts';
import { generateQuestion } from '../../src/game/questions/generate.ts';
import { pitchProven, startingProven, updateProven } from '../../src/game/questions/proven.ts';
import { NEW_SKILL, updateSkill } from '../../src/game/questions/skill.ts';
import type { Random } from '../../src/game/random.ts';
import { effortOf } from '../learners/effort.ts';
import { chanceOfRight, LEARNERS, type Learner } from '../learners/model.ts';
import { duelShare, type Figure } from './figure.ts';
import { NORMAL, type Player, winRate } from './play.ts';

const PAIRS = 400;
const DUELS_A_PAIR = 10;
/** Answers given before the duels that count, so that the bot has met the player. */
const WARM_UP = 30;
/** About as many as one duel asks of a player. */
const ANSWERS_A_DUEL = 11;

const READING_AND_TYPING_MS = 4000;
/** For the middling learner. */
const MS_PER_EFFORT = 2000;
/** Thinking time goes as capacity to the minus this: at 0 everyone works at one pace, at 1 twice as able is twice as quick. */
export const PACE = 0.5;
const TIME_SPREAD = 0.35;

/** Log-normal about a median that comes from the question's text, never from its level. */
export function answerMs(learner: Learner, text: string, pace: number, random: Random): number {
  const thinking = MS_PER_EFFORT * effortOf(text) * (LEARNERS.middling.capacity / learner.capacity) ** pace;
  const normal = Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  return (READING_AND_TYPING_MS + thinking) * Math.exp(TIME_SPREAD * normal);
}

/** Normal tactics, with real questions pitched by the real skill tracker. */
function calculator(learner: Learner, warmUp: number, pace: number, random: Random): Player {
  let known = { estimate: NEW_SKILL, proven: startingProven([]), answered: 0 };
  function power(): Power {
    const { text, level } = generateQuestion(random, 'mixed', pitchProven(random, known.proven));
    const time = answerMs(learner, text, pace, random);
    const right = random.chance(chanceOfRight(learner, text)) && time <= SUM_MS;
    const quick = time <= bonusMs(level, known, RULES_VERSION);
    const estimate = updateSkill(known.estimate, level, right);
    known = { estimate, proven: updateProven(known.proven, estimate, level, right), answered: known.answered + 1 };
    if (!right) return 'fizzled';
    return quick ? 'fast' : 'full';
  }
  for (let answered = 0; answered < warmUp; answered++) power();
  return { ...NORMAL, power };
}

/** Do a weak and a strong calculator get an even fight? */
export function* sums(random: Random): Generator<Figure> {
  function weakWins(pairs: number, duels: number, warmUp: number, pace: number): [share: number, duels: number] {
    let total = 0;
    for (let pair = 0; pair < pairs; pair++) {
      const [weak, strong] = [LEARNERS.weak, LEARNERS.strong].map((learner) =>
        calculator(learner, warmUp, pace, random),
      );
      total += winRate([weak, strong], duels, random, { mode: 'sums' });
    }
    return [total / pairs, pairs * duels];
  }
  yield duelShare('The weak one wins', ...weakWins(PAIRS, DUELS_A_PAIR, WARM_UP, PACE), { min: 45, max: 55 });
  yield duelShare('  if both think at one pace', ...weakWins(PAIRS / 4, DUELS_A_PAIR, WARM_UP, 0));
  yield duelShare('  if pace is in proportion to ability', ...weakWins(PAIRS / 4, DUELS_A_PAIR, WARM_UP, 1));
  yield duelShare('  in a first duel, with neither skill known', ...weakWins(3000, 1, 0, PACE), { min: 38 });
  yield duelShare('  in their second duel', ...weakWins(1000, 1, ANSWERS_A_DUEL, PACE));

  function newcomerWins(earlierDuels: number, pairs: number): [share: number, duels: number] {
    let total = 0;
    for (let pair = 0; pair < pairs; pair++) {
      const newcomer = calculator(LEARNERS.strong, earlierDuels * ANSWERS_A_DUEL, PACE, random);
      total += winRate([newcomer, calculator(LEARNERS.middling, 2 * WARM_UP, PACE, random)], 1, random, {
        mode: 'sums',
      });
    }
    return [total / pairs, pairs];
  }
  yield duelShare('A strong newcomer beats a settled player', ...newcomerWins(0, 500));
  yield duelShare('  in their second duel', ...newcomerWins(1, 500));
  yield duelShare('  in their third', ...newcomerWins(2, 500), { max: 55 });
}
