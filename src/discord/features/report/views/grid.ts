import { BAND_FROM, type Band, bandOf, type Grid, type Marks, shareOf, sumOf } from '../../../../game/report/grid.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { ReportScope } from '../../../../services/report/classwork.ts';
import type { MarkedClass } from '../../../../services/report/report.ts';
import { customId } from '../../../core/custom-id.ts';
import { namer } from '../../../core/views/names.ts';
import { pageButtons, paged } from '../../../core/views/paging.ts';
import { cutTo, dotted, lines } from '../../../core/views/text.ts';
import { ACCENT, type Button, type Part, type Picture, type View } from '../../../core/views/view.ts';
import { dueDate } from '../../homework/views/words.ts';
import { drawGrid, IN_A_PICTURE } from '../grid-picture.ts';
import { subjectText } from '../subjects.ts';

const PUPILS_ON_A_PAGE = 25;
/** In UTF-16 units. With its squares and figures, such a name still fits a phone's line. */
const LONGEST_NAME = 20;
/** A button's step holds both of a place's pages. */
const PUPIL_PAGES = 100_000;

/** Emoji are all one width, so they make columns whatever the names hold. Each has its own shape as well as its colour. */
const SIGNS: Record<Band, string> = { weak: '🟥', fair: '🔶', strong: '✅' };
const NO_ANSWERS = '➖';

/** Which part of the grid is on show: a page of pupils and a page of topics, each from 0. */
export interface GridPlace {
  pupils: number;
  topics: number;
}

export function placeIn(step: number): GridPlace {
  return { pupils: step % PUPIL_PAGES, topics: Math.floor(step / PUPIL_PAGES) };
}

export function scopeIn(gameId: string): ReportScope {
  return gameId === '-' ? { of: 'class' } : { of: 'homework', id: gameId };
}

export function gridId(action: 'grid' | 'page', scope: ReportScope, { pupils, topics }: GridPlace): string {
  return customId('report', action, scope.of === 'homework' ? scope.id : '-', topics * PUPIL_PAGES + pupils);
}

export function pagesOf({ rows, columns }: Grid): GridPlace {
  return {
    pupils: Math.ceil(rows.length / PUPILS_ON_A_PAGE),
    topics: Math.ceil(columns.length / IN_A_PICTURE.columns),
  };
}

export function signOf(marks: Marks | null): string {
  return marks ? SIGNS[bandOf(marks)] : NO_ANSWERS;
}

/** The grid alone, which turns its pages in place. */
export function gridView(t: Translator, marked: MarkedClass, wanted: GridPlace): View {
  const pages = pagesOf(marked.grid);
  const place = {
    pupils: Math.min(wanted.pupils, pages.pupils - 1),
    topics: Math.min(wanted.topics, pages.topics - 1),
  };
  const idOf = (change: Partial<GridPlace>): string => gridId('page', marked.scope, { ...place, ...change });
  const moreTopics: Button = { label: t('report.moreTopics'), id: idOf({ topics: (place.topics + 1) % pages.topics }) };
  return {
    accent: ACCENT.character,
    parts: [
      ...gridParts(t, marked, place),
      pageButtons(t, place.pupils, pages.pupils, (pupils) => idOf({ pupils })),
      [pages.topics > 1 && moreTopics],
    ],
  };
}

export function gridParts(t: Translator, marked: MarkedClass, place: GridPlace): Part[] {
  const { grid } = marked;
  const columns = paged(grid.columns, IN_A_PICTURE.columns, place.topics).shown;
  const rows = paged(grid.rows, PUPILS_ON_A_PAGE, place.pupils).shown.map((row) => ({
    ...row,
    cells: paged(row.cells, IN_A_PICTURE.columns, place.topics).shown,
  }));
  const nameOf = namer(t, grid.rows.map(withShortName));
  const keycap = (column: number): string => `${column + 1}\ufe0f\u20e3`;
  const hasColumns = grid.columns.length > 1;
  const key = columns.map((column, index) =>
    t('report.column', { sign: keycap(index), subject: subjectText(t, column.subject), share: shareOf(column) }),
  );
  const rowLines = rows.map((row) => {
    const notes = `${row.late ? ' ⏰' : ''}${row.unfinished ? ' ⏳' : ''}`;
    return `${row.cells.map(signOf).join('')} **${t('report.marks', row)}** ${nameOf(withShortName(row))}${notes}`;
  });
  const legend = dotted(
    t('report.legend', BAND_FROM),
    rows.some(({ late }) => late) && t('report.legend.late'),
    rows.some(({ unfinished }) => unfinished) && t('report.legend.unfinished'),
  );
  return [
    heading(t, marked),
    ...pictures(t, { columns, rows }),
    lines(...key, hasColumns && `\n${columns.map((_, index) => keycap(index)).join('')}`, ...rowLines, `-# ${legend}`),
  ];
}

function heading(t: Translator, { scope, work, grid }: MarkedClass): string {
  const homework = work.filter(({ source }) => source === 'homework').length;
  const dueAt = scope.of === 'homework' ? work[0]?.dueAt : null;
  const total = sumOf(grid.rows);
  return lines(
    `### ${t(dueAt ? 'report.title.homework' : 'report.title.class')}`,
    t('report.totals', { pupils: grid.rows.length, answered: total.answered, share: shareOf(total) }),
    `-# ${dueAt ? t('homework.due', { date: dueDate(dueAt) }) : t('report.covers', { homework, quizzes: work.length - homework })}`,
  );
}

function pictures(t: Translator, { columns, rows }: Grid): Picture[] {
  const count = Math.ceil(rows.length / IN_A_PICTURE.rows);
  const size = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, index) => ({
    type: 'picture',
    name: `grid${index + 1}`,
    alt: t('report.alt'),
    fallback: null,
    draw: () => drawGrid(t, { columns, rows: rows.slice(index * size, (index + 1) * size) }),
  }));
}

function withShortName({ userId, name }: { userId: string; name: string }): { userId: string; name: string } {
  const cut = `${cutTo(name, LONGEST_NAME - 1)}…`;
  return { userId, name: name.length > LONGEST_NAME ? cut : name };
}
