import { isFromList } from '../../../../game/questions/from-list.ts';
import type { CommonSlip, Findings, MissedQuestion } from '../../../../game/report/findings.ts';
import { shareOf, sumOf } from '../../../../game/report/grid.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { Classwork } from '../../../../services/report/classwork.ts';
import type { MarkedClass } from '../../../../services/report/report.ts';
import { dotted, fitting, lines, plain, timestamp } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, type Part, type View } from '../../../core/views/view.ts';
import { dueDate } from '../../homework/views/words.ts';
import { plainWithin } from '../../questions/list-text.ts';
import { askedText, slipText, solutionText, valueText } from '../../questions/views.ts';
import { subjectText } from '../subjects.ts';
import { type GridPlace, gridId, gridParts, pagesOf, signOf } from './grid.ts';

/** In characters. Discord takes 4,000 in a message, and the rest is for the notes at its foot. */
const BUDGET = { message: 3600, subjects: 900, work: 900, question: 100, answer: 40 };
const LATEST_WORK_NAMED = 8;

type Found = Pick<Findings, 'mostMissed' | 'commonestSlips'>;

/** The first screen of a report. `file` is its CSV, unless that needs messages of its own. */
export function reportView(t: Translator, report: MarkedClass & { findings: Found }, file: Part): View {
  const top = report.scope.of === 'pupil' ? pupilParts(t, report) : gridParts(t, report, { pupils: 0, topics: 0 });
  const used = top.filter((part) => typeof part === 'string').join('').length;
  return {
    accent: ACCENT.character,
    parts: [
      ...top,
      report.scope.of !== 'pupil' && moreButtons(t, report),
      DIVIDER,
      ...findingsParts(t, report.findings, BUDGET.message - used),
      file,
      `-# ${t('report.footer')}`,
    ],
  };
}

/** They open the grid in a message of its own, so that the findings and the file stay where they are. */
function moreButtons(t: Translator, { scope, grid }: MarkedClass): (Button | false)[] {
  const pages = pagesOf(grid);
  const button = (label: string, place: GridPlace): Button => ({ label, id: gridId('grid', scope, place) });
  return [
    pages.pupils > 1 && button(t('report.morePupils'), { pupils: 1, topics: 0 }),
    pages.topics > 1 && button(t('report.moreTopics'), { pupils: 0, topics: 1 }),
  ];
}

function pupilParts(t: Translator, { grid, work }: MarkedClass): Part[] {
  const total = sumOf(grid.rows);
  const subjects = grid.columns
    .toSorted((one, other) => shareOf(one) - shareOf(other))
    .map((column) => `${signOf(column)} **${t('report.marks', column)}** ${subjectText(t, column.subject)}`);
  const latest = work.slice(0, LATEST_WORK_NAMED).map((one) => workLine(t, one));
  return [
    lines(
      `### ${t('report.title.pupil', { name: plain(grid.rows[0]?.name ?? '') })}`,
      t('practice.tally', { ...total, share: shareOf(total) }),
    ),
    lines(...fitting(subjects, BUDGET.subjects)),
    lines(`**${t('report.latestWork')}**`, ...fitting(latest, BUDGET.work)),
  ];
}

function workLine(t: Translator, { subject, marks, setAt, dueAt }: Classwork): string {
  return lines(
    `**${t('report.marks', sumOf(marks))}** ${subjectText(t, subject)}`,
    `-# ${dotted(
      dueAt
        ? t('report.work.homework', { date: dueDate(dueAt, 'D') })
        : t('report.work.quiz', { date: timestamp(setAt, 'D') }),
      marks.some(({ late }) => late) && t('report.legend.late'),
      marks.some(({ unfinished }) => unfinished) && t('report.legend.unfinished'),
    )}`,
  );
}

function findingsParts(t: Translator, { mostMissed, commonestSlips }: Found, budget: number): Part[] {
  if (mostMissed.length === 0) return [t('report.noMisses')];
  const slips = fitting(
    commonestSlips.map((slip) => slipEntry(t, slip)),
    budget / 2,
  );
  const missed = fitting(
    mostMissed.map((entry) => missedEntry(t, entry)),
    budget - slips.join('\n').length,
  );
  return [
    lines(`**${t('report.mostMissed')}**`, ...missed),
    slips.length > 0 && lines(`**${t('report.slips')}**`, ...slips),
  ];
}

function missedEntry(t: Translator, { question, asked, missed, commonest }: MissedQuestion): string {
  const short = (text: string): string => plainWithin(text, BUDGET.answer);
  const solution = isFromList(question)
    ? `${plainWithin(question.text, BUDGET.question)} → **${short(question.answers[0]?.text ?? '')}**`
    : solutionText(t, question);
  const given = commonest !== null && (isFromList(question) ? short(commonest) : valueText(t, question, commonest));
  return lines(
    `❌ ${solution}`,
    `-# ${dotted(t('report.missed', { missed, asked }), given && t('report.commonest', { given, missed }))}`,
  );
}

function slipEntry(t: Translator, { times, example: { question, given } }: CommonSlip): string {
  return lines(slipText(t, question, given), `-# ${t('report.slip', { times, question: askedText(t, question) })}`);
}
