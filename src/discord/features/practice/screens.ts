import type { PracticeSession } from '../../../game/practice/session.ts';
import { drawChoices } from '../../../game/questions/choices.ts';
import { Random } from '../../../game/random.ts';
import type { PracticeNews, PracticeSummary } from '../../../services/practice/practice.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { GAME_ID, NOW, STEP, sampleCharacter, sampleQuestion, sampleVerdict } from '../../gallery/sample.ts';
import { sampleListQuestions } from '../questions/samples.ts';
import { summaryView } from './summary.ts';
import { movedOnView, practiceForm, practiceView } from './views.ts';

function sampleSession(sample: Sample): PracticeSession {
  const { amount, level } = sample;
  return {
    id: GAME_ID,
    topic: 'mixed',
    table: null,
    difficulty: null,
    answers: 'typed',
    step: amount,
    question: sampleQuestion(sample),
    timesMissed: 1,
    choices: null,
    hinted: false,
    askedAt: NOW,
    correct: amount - 3,
    xp: amount,
    weeklyPoints: amount,
    totalMs: amount * 4200,
    startingLevel: level - 1,
  };
}

function sampleSummary(sample: Sample, changes: Partial<PracticeSession> = {}): PracticeSummary {
  const session = { ...sampleSession(sample), ...changes };
  return { character: sampleCharacter(sample), session, level: sample.level, missesWaiting: sample.amount };
}

export const practiceScreens: Screens = {
  question(t, sample) {
    const session = sampleSession(sample);
    const question = sampleQuestion(sample);
    const character = sampleCharacter(sample);
    const [hit, miss] = [sampleVerdict(sample, true), sampleVerdict(sample, false)];
    const everyNews: PracticeNews[] = [
      { of: 'opening', replaced: null },
      { of: 'opening', replaced: sampleSummary(sample) },
      ...[hit, { ...hit, healed: 0 }, miss, { ...miss, given: null }].map(
        (verdict): PracticeNews => ({ of: 'answer', question, verdict, inFight: true }),
      ),
      { of: 'outdatedCard' },
    ];
    const helped = { ...session, hinted: true, choices: drawChoices(Random.fromSeed(1), question) };
    return [
      ...everyNews.map((news) => practiceView(t, { kind: 'practice', character, session, news })),
      practiceView(t, { kind: 'practice', character, session: helped, news: null }),
      practiceForm(t, session),
      practiceForm(t, helped),
      movedOnView(t, STEP),
    ];
  },

  fromList(t, sample) {
    const character = sampleCharacter(sample);
    const listed = sampleListQuestions(sample);
    const cards = listed.flatMap(({ question, choices, given }) =>
      [false, true].map((correct) => {
        const session = { ...sampleSession(sample), question, choices };
        const verdict = { ...sampleVerdict(sample, correct), given, weeklyPoint: false, capped: false };
        const news = { of: 'answer', question, verdict, inFight: true } as const;
        return practiceView(t, { kind: 'practice', character, session, news });
      }),
    );
    const summary = sampleSummary(sample, { list: listed[0]?.question.list, weeklyPoints: 0 });
    return [...cards, summaryView(t, { ...summary, missesWaiting: 0 })];
  },

  summary: (t, sample) =>
    [sampleSummary(sample), sampleSummary(sample, { step: 1, topic: 'tables' })].map((summary) =>
      summaryView(t, summary),
    ),
};
