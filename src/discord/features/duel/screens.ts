import { CLASS_IDS, FIRST_CLASS } from '../../../game/duel/classes.ts';
import { evaluate } from '../../../game/duel/computer/evaluate.ts';
import type { Review } from '../../../game/duel/review.ts';
import type { RewardLimit } from '../../../game/duel/rewards.ts';
import type { OpenSum, SumResult } from '../../../game/duel/state.ts';
import { SUM_MS } from '../../../game/duel/state.ts';
import type { DuelEvent, Mode, Outcome, Seat } from '../../../game/duel/types.ts';
import { COMPUTER_DIFFICULTIES, MODES } from '../../../game/duel/types.ts';
import type { LiveDuel } from '../../../services/duel/seats.ts';
import type { DuelRecord } from '../../../services/records.ts';
import type { View } from '../../core/views/view.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { NOW, SNOWFLAKE, samplePerson, sampleQuestion } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { eventfulStates, finished, randomDuel, sampleDuel } from './samples.ts';
import { duelView } from './views/duel.ts';
import { movesView } from './views/moves.ts';
import {
  confirmForfeitView,
  droppedTermsView,
  elsewhereView,
  forfeitedView,
  reminderView,
  stillFightingView,
  sumForm,
  sumView,
} from './views/prompts.ts';
import { reviewView } from './views/review.ts';
import { carriedOnView, notHereView, strandedView } from './views/stranded.ts';

const ENDINGS: [Outcome, RewardLimit | null][] = [
  [{ winner: 0, reason: 'knockout' }, null],
  [{ winner: 1, reason: 'knockout' }, 'classic'],
  [{ winner: null, reason: 'turnLimit' }, 'pairLimit'],
  [{ winner: 0, reason: 'forfeit' }, 'givenUpEarly'],
  [{ winner: 1, reason: 'timeout' }, 'tapered'],
  [{ winner: 1, reason: 'putAway' }, null],
];

/** A sums duel with a question open, after one that was answered so. */
function inSums(sample: Sample, verdict: SumResult['verdict']): { duel: LiveDuel; sum: OpenSum } {
  const duel = sampleDuel(sample, 'sums');
  const question = sampleQuestion(sample);
  const sum = { move: 'fireball', question, askedAt: NOW, bonusMs: 8000 } as const;
  return {
    duel: {
      ...duel,
      state: { ...duel.state, sum, lastSum: { seat: 0, question, given: '15', verdict, elapsedMs: 29_000 } },
    },
    sum,
  };
}

/** The tallest board: two people of one name, with the longest log. */
function namesakes(sample: Sample): LiveDuel {
  const { duel } = inSums(sample, 'wrong');
  const twin = { person: { ...samplePerson(sample), userId: `${SNOWFLAKE.slice(0, -2)}00` }, result: null };
  const [longest] = eventfulStates('sums').sort((one, other) => other.log.flat().length - one.log.flat().length);
  return { ...duel, seats: [duel.seats[0], twin], state: { ...duel.state, log: longest?.log ?? [] } };
}

export const duelScreens: Screens = {
  challenge(t, sample) {
    const challenge = (mode: Mode): DuelRecord => ({ ...sampleDuel(sample, mode), status: 'challenge', state: null });
    const over: DuelRecord['status'][] = ['declined', 'withdrawn', 'lapsed', 'superseded', 'abandoned'];
    return [
      { ...challenge('tactics'), invitedUserId: SNOWFLAKE },
      { ...challenge('tactics'), rated: false },
      ...MODES.map(challenge),
      ...over.map((status) => ({ ...challenge('tactics'), status })),
    ].map((duel) => duelView(t, duel));
  },

  board: (t, sample) => [
    ...MODES.map((mode) => duelView(t, sampleDuel(sample, mode))),
    ...COMPUTER_DIFFICULTIES.map((computer) => duelView(t, { ...sampleDuel(sample), computer })),
    duelView(t, namesakes(sample)),
    ...eventfulStates('classic').map((state) => duelView(t, { ...sampleDuel(sample, 'classic'), state })),
  ],

  'sums board'(t, sample) {
    const { duel, sum } = inSums(sample, 'wrong');
    const { lastSum } = duel.state;
    return [
      ...eventfulStates('sums').map((state) => ({ ...duel, state: { ...state, sum, lastSum } })),
      inSums(sample, 'right').duel,
      inSums(sample, 'late').duel,
    ].map((each) => duelView(t, each));
  },

  sum(t, sample) {
    const { duel, sum } = inSums(sample, 'right');
    return [
      ...[sum, { ...sum, bonusMs: 0 }].map((each) => sumView(t, duel, duel.state, each, NOW)),
      ...[NOW, NOW + SUM_MS].map((now) => sumForm(t, duel, duel.state, sum, now)),
    ];
  },

  'dropped options': (t) => [
    droppedTermsView(t, { opponent: { kind: 'anyone' }, mode: 'sums', rated: true, difficulty: 'hard' }) as View,
  ],

  moves: (t) => [
    ...MODES.map((mode) => movesView(t, mode, [FIRST_CLASS, FIRST_CLASS])),
    ...CLASS_IDS.map((classId) => movesView(t, 'sums', [classId, 'knight'])),
  ],

  'lasting conditions'(t, sample) {
    const duel = sampleDuel(sample);
    const turn: DuelEvent[] = [
      { type: 'armourHurt', seat: 0, damage: 3 },
      { type: 'effectSaved', seat: 0, effect: 'armour', amount: 10 },
      { type: 'effectHealed', seat: 1, effect: 'armour', amount: 3 },
    ];
    return [duelView(t, { ...duel, state: { ...duel.state, log: [turn] } })];
  },

  forfeit: (t, sample) => [
    confirmForfeitView(t, sampleDuel(sample)),
    confirmForfeitView(t, sampleDuel(sample, 'sums')),
    forfeitedView(t),
    stillFightingView(t),
  ],

  reminder: (t, sample) => [reminderView(t, sampleDuel(sample), SNOWFLAKE)],

  stranded: (t, sample) => [
    strandedView(t, sampleDuel(sample), NOW),
    notHereView(t),
    carriedOnView(t, sampleDuel(sample), SNOWFLAKE),
  ],

  elsewhere: (t, sample) => [
    elsewhereView(t, inSums(sample, 'wrong').duel),
    elsewhereView(t, { ...sampleDuel(sample), computer: 'easy' }),
  ],

  result(t, sample) {
    const { duel } = inSums(sample, 'wrong');
    const log = [...(randomDuel('sums', 1).at(-1)?.state.log ?? []), [{ type: 'forfeited', seat: 1 } as const]];
    return ENDINGS.map((ending) => duelView(t, finished({ ...duel, state: { ...duel.state, log } }, ...ending)));
  },

  review(t, sample) {
    const points = randomDuel('tactics', 1).map(({ state }): Review['points'][number] => ({
      turn: state.turn,
      health: [state.fighters[0].health, state.fighters[1].health],
      chance: evaluate(state),
    }));
    const mistake = { turn: 7, seat: 0, played: 'fireball', better: 'lullaby', cost: 0.21 } as const;
    const reviewOf = (outcome: Outcome, turningPoint: Review['turningPoint'], seat: Seat | null): View =>
      reviewView(t, { duel: finished(sampleDuel(sample), outcome), review: { points, turningPoint }, seat });
    return [
      ...ENDINGS.map(([outcome]) => reviewOf(outcome, mistake, 0)),
      ...([0, null] as const).map((seat) => reviewOf({ winner: 0, reason: 'knockout' }, null, seat)),
    ];
  },

  refusal: (t, sample) => [
    refusalView(t, { refused: 'notEnoughMana', move: 'fireball', mana: 10 }),
    refusalView(t, { refused: 'seatTaken', wanted: 'duel', duel: sampleDuel(sample) }),
    refusalView(t, { refused: 'seatTaken', wanted: 'level', duel: sampleDuel(sample) }),
    refusalView(t, { refused: 'challengeTooSoon', allowedAt: NOW }),
    refusalView(t, { refused: 'notYourDuel', game: sampleDuel(sample) }),
  ],
};
