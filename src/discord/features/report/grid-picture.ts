import { type Band, bandOf, type Grid, type Marks, shareOf } from '../../../game/report/grid.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { type Box, fillBox } from '../../core/pictures/shapes.ts';
import { COLOURS, HEIGHT, SMALL_TYPE, WIDTH } from '../../core/pictures/style.ts';
import { drawableText, firstFitting, write } from '../../core/pictures/text.ts';
import { topicSign } from '../questions/topic-sign.ts';
import { subjectName } from './subjects.ts';

/** As many as can be read on a phone. */
export const IN_A_PICTURE = { rows: 13, columns: 5 } as const;

const EDGE = 16;
const HEADING_Y = 34;
const TOP = 58;
const GAP = 4;
const TALLEST_ROW = 96;
const LARGEST_TYPE = 44;
/** From here on, right answers out of all would be too wide for a cell. */
const SHARE_FROM = 100;
const COLUMNS_WIDTH = { all: 540, widest: 400 };

/** From dark to light as well as from red to green, and each cell has its figures. */
const INKS: Record<Band, { fill: string; text: string }> = {
  weak: { fill: '#a3262a', text: COLOURS.text },
  fair: { fill: COLOURS.bronze, text: COLOURS.night },
  strong: { fill: '#8fe6b1', text: COLOURS.night },
};

export function drawGrid(t: Translator, { columns, rows }: Grid): Promise<Buffer> {
  return drawPicture(COLOURS.violet, (pen) => {
    const width = Math.min(COLUMNS_WIDTH.widest, COLUMNS_WIDTH.all / columns.length);
    const height = Math.min(TALLEST_ROW, (HEIGHT - TOP - EDGE / 2) / rows.length);
    const left = WIDTH - EDGE - width * columns.length;
    for (const [column, { subject }] of columns.entries()) {
      const style = { align: 'center', colour: COLOURS.lilac, size: 34, maxWidth: width - 2 * GAP } as const;
      const place = [left + (column + 0.5) * width, HEADING_Y] as const;
      // The number leads to the whole name in the text, which tells "Week 3" from "Week 4" when both are cut short.
      const numbered = (name: string): string =>
        columns.length > 1 ? t('report.columnHeading', { number: column + 1, subject: name }) : name;
      const names = [drawableText(subjectName(t, subject), pen.canDraw)];
      if (subject.kind === 'topic') names.push(topicSign(t, subject.topic));
      write(pen, firstFitting(pen, style.maxWidth, ...names.map(numbered)), place, style);
    }
    for (const [row, { name, cells }] of rows.entries()) {
      const y = TOP + row * height;
      const place = [EDGE, y + (height - GAP) / 2] as const;
      // The text under the picture has any name that the font lacks, in the same order.
      if (write(pen, name, place, { size: typeFor(height), maxWidth: left - EDGE - GAP }) === 0) write(pen, '…', place);
      for (const [column, marks] of cells.entries()) {
        paintCell(t, pen, { x: left + column * width + GAP / 2, y, width: width - GAP, height: height - GAP }, marks);
      }
    }
  });
}

function paintCell(t: Translator, pen: Pen, box: Box, marks: Marks | null): void {
  const ink = marks && INKS[bandOf(marks)];
  fillBox(pen, box, ink?.fill ?? COLOURS.panel, 6);
  if (!marks || !ink) return;
  const style = { align: 'center', colour: ink.text, size: typeFor(box.height), maxWidth: box.width - GAP } as const;
  const text = marks.answered < SHARE_FROM ? t('report.marks', marks) : t('amount.percent', { share: shareOf(marks) });
  write(pen, text, [box.x + box.width / 2, box.y + box.height / 2], style);
}

function typeFor(rowHeight: number): number {
  return Math.round(Math.min(LARGEST_TYPE, Math.max(SMALL_TYPE, 0.6 * rowHeight)));
}
