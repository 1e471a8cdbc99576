import { BADGE_IDS } from '../../../game/badges/badges.ts';
import { dayOf, UTC } from '../../../game/calendar.ts';
import { openDaily, SUMS_IN_A_DAILY } from '../../../game/daily/daily.ts';
import { Random } from '../../../game/random.ts';
import { HOUR } from '../../../game/time.ts';
import type { BegunDaily } from '../../../services/daily/standing.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { NOW, STEP, sampleCharacter, sampleQuestion, sampleVerdict, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { shareView } from './result.ts';
import { dailyForm, dailyView } from './views.ts';

const TODAY = dayOf(UTC, NOW);
const NEXT_AT = NOW + 12 * HOUR;

/** `results` has a character for each sum answered: `+` for right. */
function sampleStanding(sample: Sample, results: string): BegunDaily {
  const marks = [...results].map((result) => ({ given: sample.given, correct: result === '+', elapsedMs: 14_400 }));
  const daily = { ...openDaily(TODAY, Random.fromSeed(1).state, sample.amount), marks, xp: 34 };
  const news = { verdict: sampleVerdict(sample, results.endsWith('+')), badges: [] };
  const character = sampleCharacter(sample);
  return { kind: 'daily', character, today: TODAY, nextAt: NEXT_AT, streak: sample.amount, daily, news };
}

export const dailyScreens: Screens = {
  offer: (t, sample) =>
    [sample.amount, 0].map((streak) => dailyView(t, { ...sampleStanding(sample, ''), daily: null, streak })),

  'under way'(t, sample) {
    const resumed = { ...sampleStanding(sample, '+'), news: undefined, today: TODAY + 1 };
    return [
      dailyView(t, sampleStanding(sample, '++')),
      dailyView(t, sampleStanding(sample, '++-')),
      dailyView(t, { ...resumed, daily: { ...resumed.daily, openedAt: NOW } }),
      dailyForm(t, STEP, sampleQuestion(sample)),
    ];
  },

  result(t, sample) {
    const missed = sampleStanding(sample, '-----');
    const daily = { ...missed.daily, questions: times(SUMS_IN_A_DAILY, () => sampleQuestion(sample)), shared: true };
    const news = { verdict: sampleVerdict(sample, false), badges: BADGE_IDS };
    return [dailyView(t, sampleStanding(sample, '++-++')), dailyView(t, { ...missed, daily, news, today: TODAY + 1 })];
  },

  share: (t, sample) => [shareView(t, sampleStanding(sample, '++-++'))],

  refusal: (t) => [refusalView(t, { refused: 'dailyTaken', nextAt: NEXT_AT })],
};
