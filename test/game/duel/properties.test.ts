import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CONDITIONS, rankOf } from '../../../src/game/duel/conditions.ts';
import { has } from '../../../src/game/duel/fighter.ts';
import { TURN_LIMIT } from '../../../src/game/duel/moves.ts';
import { otherSeat } from '../../../src/game/duel/rules.ts';
import type { DuelEvent, Fighter, TurnRecord } from '../../../src/game/duel/types.ts';
import { Random } from '../../../src/game/random.ts';
import { act, anyAction, anyDuel, anyOpening, PASSING } from './scenario.ts';

const RUNS = { seed: 4, numRuns: 400 };
const LOGGED = PASSING.filter((id) => !CONDITIONS[id].silent);

function inEveryDuel(check: (turns: TurnRecord[]) => void) {
  fc.assert(fc.property(anyDuel, check), RUNS);
}

function shown(fighter: Fighter) {
  return {
    health: fighter.health,
    mana: fighter.mana,
    ...Object.fromEntries(LOGGED.map((id) => [id, has(fighter, id)])),
  };
}

/** What a reader of the log alone would believe. */
function followLog(before: Fighter[], events: DuelEvent[]) {
  const fighters = before.map(shown);
  for (const event of events) {
    const fighter = fighters[event.seat];
    if (event.type === 'attacked') fighters[otherSeat(event.seat)].health -= event.damage;
    if (event.type.endsWith('Hurt')) fighter.health -= event.damage;
    if (['healed', 'effectHealed', 'effectSaved'].includes(event.type)) fighter.health += event.amount;
    if (event.type === 'manaChanged') fighter.mana += event.amount;
    if (!LOGGED.includes(event.effect)) continue;
    if (event.type === 'effectStarted') fighter[event.effect] = true;
    if (event.type === 'effectEnded') fighter[event.effect] = false;
  }
  return fighters;
}

test('health and mana stay whole and in range', () => {
  const within = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;
  inEveryDuel((turns) => {
    const fighters = turns.flatMap(({ position }) => position.fighters);
    expect(fighters.filter(({ health, maxHealth, mana }) => !within(health, maxHealth) || !within(mana, 50))).toEqual(
      [],
    );
  });
});

test('a fighter keeps its moves, and has each condition at most once, in the order of the table', () => {
  inEveryDuel((turns) => {
    const movesIn = ({ position }: TurnRecord) => position.fighters.map(({ moves }) => moves);
    expect(turns.map(movesIn)).toEqual(turns.map(() => movesIn(turns[0])));
    const fighters = turns.flatMap(({ position }) => position.fighters);
    expect(fighters.map(({ conditions }) => conditions.map(({ id }) => id))).toEqual(
      fighters.map(({ conditions }) =>
        [...new Set(conditions.map(({ id }) => id))].sort((a, b) => rankOf(a) - rankOf(b)),
      ),
    );
  });
});

test('the log equals the change applied', () => {
  inEveryDuel(([opening, ...turns]) => {
    const befores = [opening, ...turns].map(({ position }) => position.fighters);
    expect(turns.map(({ events }, index) => followLog(befores[index], events))).toEqual(
      turns.map(({ position }) => position.fighters.map(shown)),
    );
  });
});

test('every duel ends within the turn limit, and each action has a turn number of its own', () => {
  inEveryDuel((turns) => {
    const numbers = turns.map(({ position }) => position.turn);
    expect(turns.at(-1)?.position.outcome).not.toBeNull();
    expect(Math.max(...numbers)).toBeLessThanOrEqual(TURN_LIMIT + 1);
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  });
});

test('while a duel runs, both fighters are alive and awake', () => {
  inEveryDuel((turns) => {
    const fighters = turns.flatMap(({ position }) => (position.outcome ? [] : position.fighters));
    expect(fighters.filter((fighter) => fighter.health === 0 || has(fighter, 'sleep'))).toEqual([]);
  });
});

test('a knockout leaves the loser with no health, and the winner with some', () => {
  inEveryDuel((turns) => {
    const { outcome, fighters } = turns.at(-1).position;
    const standing = fighters.flatMap(({ health }, seat) => (health > 0 ? [seat] : []));
    expect(standing).toEqual(outcome.reason === 'knockout' ? [outcome.winner] : [0, 1]);
  });
});

test('nobody loses two turns running to an effect', () => {
  inEveryDuel((turns) => {
    const story = ['', ''];
    for (const event of turns.flatMap(({ events }) => events)) {
      if (event.type === 'turnLost') story[event.seat] += event.cause === 'clock' ? '-' : 'x';
      else if ('power' in event) story[event.seat] += '-';
    }
    expect(story.join(' ')).not.toContain('xx');
  });
});

test('a duel saved and restored after each action matches one that never was, and no action changes its input', () => {
  fc.assert(
    fc.property(anyOpening, fc.nat(), (opening, seed) => {
      const random = Random.fromSeed(seed);
      let saved = JSON.stringify(opening);
      for (let state = opening; !state.outcome; ) {
        const action = anyAction(state, random);
        const [kept, twin] = [act(state, action), act(JSON.parse(saved), action)];
        expect(JSON.stringify(state)).toBe(saved);
        expect(twin).toEqual(kept);
        [state, saved] = [kept.state, JSON.stringify(twin.state)];
      }
    }),
    { ...RUNS, numRuns: 150 },
  );
});
