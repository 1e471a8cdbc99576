import { DUE_FAULTS } from '../../../game/homework/due-date.ts';
import { HOMEWORK_QUESTIONS, type HomeworkQuestion } from '../../../game/homework/homework.ts';
import { DAY } from '../../../game/time.ts';
import type { HomeworkNews, HomeworkSheet } from '../../../services/homework/doing.ts';
import { HOMEWORK_ON_A_PAGE } from '../../../services/homework/overview.ts';
import { notice } from '../../core/views/view.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import {
  GAME_ID,
  NOW,
  SNOWFLAKE,
  sampleCharacter,
  sampleQuestion,
  sampleVerdict,
  times,
} from '../../gallery/sample.ts';
import { sampleListQuestions } from '../questions/samples.ts';
import { dueSuggestion } from './due-option.ts';
import { cardView } from './views/card.ts';
import { mistakesView } from './views/mistakes.ts';
import { overviewView } from './views/overview.ts';
import { homeworkRefusalView } from './views/refusals.ts';
import { sheetForm, sheetView } from './views/sheet.ts';

type Homework = HomeworkSheet['homework'];

const DUE_AT = Math.ceil(NOW / DAY + 2) * DAY;

function sampleHomework({ amount }: Sample, changes: Partial<Homework> = {}): Homework {
  const place = {
    guildId: '1',
    channelId: SNOWFLAKE,
    messageId: SNOWFLAKE,
    locale: null,
    cardGone: false,
    roleId: SNOWFLAKE,
  };
  const source = { kind: 'topic', topic: 'mixed', table: null, difficulty: null } as const;
  const questions = Math.min(amount, HOMEWORK_QUESTIONS.max);
  return { id: GAME_ID, ...place, source, questions, createdAt: NOW, dueAt: DUE_AT, closedAt: null, ...changes };
}

function fromList(sample: Sample, closed: boolean): Homework {
  const name = sampleListQuestions(sample)[0]?.question.list ?? '';
  return sampleHomework(sample, { source: { kind: 'list', name, closed } });
}

function everyState(sample: Sample): Homework[] {
  return [
    sampleHomework(sample),
    fromList(sample, true),
    sampleHomework(sample, { source: { kind: 'topic', topic: 'tables', table: 7, difficulty: 'hard' }, dueAt: NOW }),
    { ...fromList(sample, true), closedAt: NOW },
  ];
}

function sheetOf<Open extends HomeworkQuestion | null>(
  sample: Sample,
  homework: Homework,
  open: Open,
  news: HomeworkNews | null,
): HomeworkSheet & { progress: { open: Open } } {
  const answered = homework.questions - (open ? 1 : 0);
  const marks = { step: answered + 1, answered, correct: answered - 3, late: homework.dueAt > NOW ? 0 : 2, xp: 90 };
  const ids = { id: GAME_ID, homeworkId: GAME_ID, characterId: GAME_ID, orderSeed: 1 };
  const progress = { ...ids, ...marks, open, shownAt: NOW, finishedAt: open ? null : NOW };
  return { kind: 'homework', homework, progress, character: sampleCharacter(sample), news, now: NOW };
}

function everyNews(sample: Sample, question: HomeworkQuestion['question'], given: string): HomeworkNews[] {
  const miss = { ...sampleVerdict(sample, false), given };
  const verdicts = [sampleVerdict(sample, true), miss, { ...miss, given: null }];
  return [{ of: 'opening' }, ...verdicts.map((verdict) => ({ of: 'answer', question, verdict }) as const)];
}

export const homeworkScreens: Screens = {
  card: (t, sample) =>
    everyState(sample).map((homework) => cardView(t, { homework, finished: sample.players, now: NOW })),

  question(t, sample) {
    const open = { question: sampleQuestion(sample), choices: null, hinted: false, recent: [] };
    const homework = sampleHomework(sample);
    const late = sheetOf(sample, { ...homework, dueAt: NOW }, { ...open, hinted: true }, { of: 'outdatedCard' });
    return [
      ...everyNews(sample, open.question, sample.given).map((news) =>
        sheetView(t, sheetOf(sample, homework, open, news)),
      ),
      sheetView(t, late),
      sheetForm(t, late),
    ];
  },

  'question from a list': (t, sample) =>
    sampleListQuestions(sample).flatMap(({ question, choices, given }, index) =>
      everyNews(sample, question, given).map((news) =>
        sheetView(
          t,
          sheetOf(sample, fromList(sample, index % 2 === 1), { question, choices, hinted: false, recent: [] }, news),
        ),
      ),
    ),

  result(t, sample) {
    const open = { question: sampleQuestion(sample), choices: null, hinted: false, recent: [] };
    return everyState(sample).map((homework) =>
      sheetView(t, sheetOf(sample, homework, homework.closedAt === null ? null : open, null)),
    );
  },

  mistakes: (t, sample) =>
    [times(6, () => ({ question: sampleQuestion(sample), given: sample.given })), sampleListQuestions(sample)].map(
      (mistakes) => mistakesView(t, GAME_ID, mistakes, 0),
    ),

  show(t, sample) {
    const states = everyState(sample);
    const open = { question: sampleQuestion(sample), choices: null, hinted: false, recent: [] };
    const entries = times(Math.min(sample.players, HOMEWORK_ON_A_PAGE), (index) => {
      const homework = { ...(states[index % states.length] as Homework), id: `${index}`.padEnd(GAME_ID.length, 'f') };
      const { progress } = sheetOf(sample, homework, index % 2 === 0 ? open : null, null);
      return { homework, progress, finished: sample.players, now: NOW };
    });
    return [entries, []].flatMap((listed) =>
      [false, true].map((forTeacher) =>
        overviewView(t, { forTeacher, entries: listed, page: 1, pages: sample.amount }),
      ),
    );
  },

  refusal: (t) => [
    ...DUE_FAULTS.map((fault) => homeworkRefusalView(t, { refused: 'homework', why: 'badDueDate', fault })),
    homeworkRefusalView(t, { refused: 'homework', why: 'forRole', roleId: SNOWFLAKE }),
    homeworkRefusalView(t, { refused: 'homework', why: 'forPupils', roleId: SNOWFLAKE }),
    homeworkRefusalView(t, { refused: 'homework', why: 'movedOn', id: GAME_ID }),
    homeworkRefusalView(t, { refused: 'homework', why: 'erased', allowedAt: NOW }),
    homeworkRefusalView(t, { refused: 'homework', why: 'solutionsWait', allowedAt: NOW }),
    notice(`\`${dueSuggestion(t, DUE_AT / DAY, Math.floor(NOW / DAY), 'UTC').name}\``),
  ],
};
