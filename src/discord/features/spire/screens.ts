import { UTC, weekOf } from '../../../game/calendar.ts';
import { FIRST_CLASS } from '../../../game/duel/classes.ts';
import { startDuel } from '../../../game/duel/rules.ts';
import { openState, WAIT_MS } from '../../../game/duel/state.ts';
import { Random } from '../../../game/random.ts';
import { FIRST_SPIRE_FLOOR } from '../../../game/spire/floors.ts';
import { SPIRE_FOE_IDS } from '../../../game/spire/foes.ts';
import { RELIC_IDS } from '../../../game/spire/relics.ts';
import { fightFrom, type Landing, RUNS_A_DAY, type Run, startRun } from '../../../game/spire/run.ts';
import { TWIST_IDS } from '../../../game/spire/twists.ts';
import type { LiveDuel } from '../../../services/duel/seats.ts';
import type { RewardChoice } from '../../../services/spire/runs.ts';
import { GAME_ID, NOW, type Sample, type Screens, samplePerson, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { finished, sampleDuel } from '../duel/samples.ts';
import { duelView } from '../duel/views/duel.ts';
import { confirmForfeitView } from '../duel/views/prompts.ts';
import { choiceView } from './choice-view.ts';
import { relicsView } from './fight-views.ts';

const CLIMBER = { level: 20, classId: FIRST_CLASS } as const;

/** A run with as many relics as the sample has players. */
function landing({ players }: Sample, changes: Partial<Run> = {}): Landing {
  const { run, climber } = startRun(weekOf(UTC, NOW), 1, CLIMBER);
  const relics = RELIC_IDS.slice(0, players).reverse();
  return {
    run: { ...run, relics, offer: ['secondDraft', 'coin'], ...changes },
    climber: { ...climber, health: 84, mana: 15 },
    floor: FIRST_SPIRE_FLOOR + 2 * relics.length,
  };
}

function fight(sample: Sample, from: Landing = landing(sample)): LiveDuel {
  const random = Random.fromSeed(1);
  const { run, floor, foe, difficulty, setup } = fightFrom(from, CLIMBER.level, random);
  const { state } = openState(startDuel({ mode: 'tactics', random: random.state, ...setup }), WAIT_MS, NOW, foe);
  return {
    ...sampleDuel(sample),
    computer: difficulty,
    towerFloor: floor,
    state: { ...state, spire: run },
    seats: [
      { person: samplePerson(sample), result: null },
      { person: null, result: null },
    ],
  };
}

function choice(sample: Sample, changes?: Partial<Run>): RewardChoice {
  const person = samplePerson(sample);
  return { ...landing(sample, changes), kind: 'reward', duelId: GAME_ID, person, isFromPastWeek: false };
}

export const spireScreens: Screens = {
  board: (t, sample) =>
    [
      fight(sample),
      fight(sample, startRun(weekOf(UTC, NOW), 1, CLIMBER)),
      ...SPIRE_FOE_IDS.map((foe, index) => {
        const duel = fight(sample, landing(sample, { twist: TWIST_IDS[index % TWIST_IDS.length] }));
        return { ...duel, state: { ...duel.state, foe } };
      }),
    ].map((duel) => duelView(t, duel)),

  choice: (t, sample) => [
    choiceView(t, choice(sample)),
    choiceView(t, { ...choice(sample, { offer: [] }), isFromPastWeek: true }),
    ...times(Math.ceil(RELIC_IDS.length / 2), (pair) =>
      choiceView(t, choice(sample, { offer: RELIC_IDS.slice(2 * pair, 2 * pair + 2) })),
    ),
  ],

  relics: (t, sample) =>
    [landing(sample), landing(sample, { relics: [] }), landing(sample, { relics: [...RELIC_IDS] })].map((from) =>
      relicsView(t, from.run, fight(sample, from).state),
    ),

  result: (t, sample) => [
    duelView(t, finished(fight(sample), { winner: 0, reason: 'knockout' })),
    duelView(t, finished(fight(sample, landing(sample, { number: RUNS_A_DAY })), { winner: 1, reason: 'knockout' })),
    duelView(t, { ...fight(sample), status: 'abandoned' }),
  ],

  forfeit: (t, sample) => [confirmForfeitView(t, fight(sample))],

  refusal: (t) => [refusalView(t, { refused: 'noRunsLeft', allowedAt: NOW })],
};
