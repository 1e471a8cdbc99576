import { PLAIN } from '../../../game/practice/manner.ts';
import { NO_MASTERY } from '../../../game/practice/mastery.ts';
import { NEW_SKILL } from '../../../game/questions/skill.ts';
import { FACTS } from '../../../game/questions/topics/tables.ts';
import { TOPICS } from '../../../game/questions/types.ts';
import type { OwnDuel } from '../../../services/duel/history.ts';
import type { History, Page } from '../../../services/history/history.ts';
import { ON_A_PAGE, RECENT_DUELS } from '../../../services/history/history.ts';
import type { PastAnswer } from '../../../services/questions/history.ts';
import type { AnswerSource } from '../../../services/records.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { GAME_ID, NOW, STEP, sampleCharacter, sampleExport, sampleQuestion, times } from '../../gallery/sample.ts';
import { finished, sampleDuel } from '../duel/samples.ts';
import { sampleListQuestions } from '../questions/samples.ts';
import { historyFiles, historyTitle } from './export.ts';
import { duelsView, questionsView } from './views/pages.ts';
import { progressView } from './views/progress.ts';
import { tablesView } from './views/tables.ts';

const SOURCES: AnswerSource[] = ['practice', 'quiz', 'raid', 'duel', 'sprint', 'daily', 'homework'];

function sampleHistory(sample: Sample): History {
  const answers = TOPICS.flatMap((topic) => {
    const question = sampleQuestion(sample, topic);
    return SOURCES.map(
      (source, index): PastAnswer => ({
        question,
        ...STEP,
        ...PLAIN,
        hinted: index === 0,
        chosen: index === 0,
        skipped: source === 'sprint',
        source,
        number: index + 1,
        given: source === 'duel' || source === 'sprint' ? null : sample.given,
        correct: index === 0,
        elapsedMs: 600_000,
        skill: Math.max(1, sample.level - index),
        skillBefore: null,
        answeredAt: NOW,
        withheld: source === 'quiz',
      }),
    );
  });
  const winners = [0, 1, null, 0] as const;
  const ended = winners.map((winner) => finished(sampleDuel(sample), { winner, reason: 'knockout' }));
  const duels = [sampleDuel(sample), ...ended].map(
    (duel, index): OwnDuel => ({
      duel: { ...duel, id: `${GAME_ID}${index}` },
      seat: 0,
      opponentSeat: 1,
      result: duel.seats[0].result,
    }),
  );
  const estimate = { ...NEW_SKILL, rating: sample.level };
  const skills = TOPICS.map((topic) => ({
    topic,
    estimate,
    proven: sample.level,
    answered: sample.amount,
    correct: sample.amount,
  }));
  return { character: sampleCharacter(sample), skills, answers, duels };
}

/** A page of them, the first with its solution held back. */
function listAnswers(sample: Sample): PastAnswer[] {
  const model = sampleHistory(sample).answers[0] as PastAnswer;
  const asked = times(ON_A_PAGE.answers, () => sampleListQuestions(sample)).flat();
  return asked.slice(0, ON_A_PAGE.answers).map(({ question, given }, index) => {
    return { ...model, question, given, hinted: false, correct: false, solutionAt: NOW, withheld: index === 0 };
  });
}

function pagesOf<Item>(items: Item[], size: number, { amount }: Sample): Page<Item>[] {
  return [
    { items: items.slice(0, size), page: 1, pages: amount, total: amount },
    { items: [], page: 0, pages: 1, total: 0 },
  ];
}

export const historyScreens: Screens = {
  progress(t, sample) {
    const history = sampleHistory(sample);
    return [
      progressView(t, { ...history, duels: history.duels.slice(-RECENT_DUELS) }),
      progressView(t, { ...history, duels: history.duels.slice(-RECENT_DUELS), answers: listAnswers(sample) }),
      progressView(t, { ...history, answers: [], duels: [] }),
    ];
  },

  questions: (t, sample) =>
    pagesOf(sampleHistory(sample).answers, ON_A_PAGE.answers, sample).map((page) => questionsView(t, page)),

  listQuestions: (t, sample) =>
    pagesOf(listAnswers(sample), ON_A_PAGE.answers, sample).map((page) => questionsView(t, page)),

  tables: (t) => {
    const marks = ['', '+++', '+', '+++', '+-', '+++', ''];
    return [NO_MASTERY, FACTS.map((_, place) => marks[place % marks.length] ?? '')].map((mastery) =>
      tablesView(t, mastery),
    );
  },

  duels: (t, sample) => pagesOf(sampleHistory(sample).duels, ON_A_PAGE.duels, sample).map((page) => duelsView(t, page)),

  download(t, sample) {
    const { skills, answers, duels } = sampleHistory(sample);
    return sampleExport(t, historyTitle(t), historyFiles(t, { skills, answers: [answers], duels: [duels] }));
  },
};
