import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import {
  type Box,
  fillBox,
  fillDisc,
  fillToLevel,
  isolated,
  type Point,
  type Stroke,
  share,
  strokeAcross,
  strokeLine,
} from '../../core/pictures/shapes.ts';
import { COLOURS, faded, MARGIN, SMALL_TYPE, WIDTH } from '../../core/pictures/style.ts';
import { widthOf, write } from '../../core/pictures/text.ts';

type Moment = { turn: number; health: readonly [number, number] /** That seat 0 wins, 0 to 1. */; chance: number };

export type Review = { names: readonly [string, string]; points: readonly Moment[]; turningTurn: number | null };

type Seat = 0 | 1;
type TurnAxis = (turn: number) => number;

const SEATS = [0, 1] as const;
const STROKES: readonly [Stroke, Stroke] = [
  { colour: COLOURS.red, width: 7 },
  { colour: COLOURS.blue, width: 6, dash: [10, 13] },
];

const LEFT = 140;
const HEALTH: Box = { x: LEFT, y: 128, width: WIDTH - MARGIN - LEFT, height: 140 };
const CHANCE: Box = { ...HEALTH, y: 324, height: 132 };
const INSET = 16;
const AXIS_Y = 484;
const AXIS_LABEL = { colour: COLOURS.muted, align: 'right' } as const;
const GRID = { colour: COLOURS.grid, width: 2 };

/** A duel turn by turn: both healths above, the chance of winning below. */
export function drawReview(t: Translator, { names, points, turningTurn }: Review): Promise<Buffer> {
  return drawPicture(COLOURS.gold, (pen) => {
    const [firstTurn, lastTurn] = [points[0]?.turn ?? 0, points.at(-1)?.turn ?? 0];
    const xOf: TurnAxis = (turn) => LEFT + INSET + (HEALTH.width - 2 * INSET) * share(turn, firstTurn, lastTurn, 0.5);
    for (const seat of SEATS) paintKey(pen, seat, names[seat]);
    paintPanel(pen, HEALTH, t('review.chart.health'));
    paintPanel(pen, CHANCE, t('review.chart.chance'));
    paintTurns(t, pen, firstTurn, lastTurn, xOf);
    if (turningTurn !== null) paintTurningPoint(t, pen, turningTurn, xOf(turningTurn));
    paintHealths(t, pen, points, xOf);
    paintChance(t, pen, points, xOf, turningTurn);
  });
}

function paintKey(pen: Pen, seat: Seat, name: string): void {
  const x = MARGIN + seat * 364;
  strokeAcross(pen, { x, y: 0, width: 56, height: 0 }, 48, STROKES[seat]);
  paintMarker(pen, seat, [x + 28, 48]);
  write(pen, name, [x + 72, 48], { size: 36, maxWidth: 268 });
}

/** A circle for seat 0 and a square for seat 1, so that the seats differ without colour. Neither hides the other. */
function paintMarker(pen: Pen, seat: Seat, [x, y]: Point): void {
  const [half, radius] = seat === 0 ? [14, 14] : [9, 2];
  fillBox(pen, { x: x - half, y: y - half, width: 2 * half, height: 2 * half }, STROKES[seat].colour, radius);
}

function paintPanel(pen: Pen, panel: Box, heading: string): void {
  write(pen, heading, [panel.x, panel.y - 22], { colour: COLOURS.muted });
  fillBox(pen, panel, COLOURS.panel, 10);
  strokeAcross(pen, panel, heightIn(panel, 0.5), GRID);
}

function paintTurns(t: Translator, pen: Pen, first: number, last: number, xOf: TurnAxis): void {
  write(pen, t('review.chart.turn'), [LEFT - 12, AXIS_Y], AXIS_LABEL);
  const step = [1, 2, 5, 10].find((size) => (last - first) / size <= 8) ?? Math.ceil((last - first) / 8);
  for (let turn = Math.ceil(first / step) * step; turn <= last; turn += step) {
    write(pen, t.shortNumber(turn), [xOf(turn), AXIS_Y], { ...AXIS_LABEL, align: 'center' });
  }
}

function paintTurningPoint(t: Translator, pen: Pen, turn: number, x: number): void {
  for (const panel of [HEALTH, CHANCE]) {
    const ends: Point[] = [panel.y, panel.y + panel.height].map((y) => [x, y]);
    strokeLine(pen, ends, { colour: COLOURS.gold, width: 3 });
  }
  // The flag keeps clear of the heading on its left and the edge on its right.
  const text = t('review.turningPoint', { turn });
  const width = widthOf(pen, text, SMALL_TYPE) + 2 * INSET;
  const headingEnd = LEFT + widthOf(pen, t('review.chart.health'), SMALL_TYPE) + INSET;
  const left = Math.min(Math.max(x - width / 2, headingEnd), WIDTH - MARGIN - width);
  fillBox(pen, { x: left, y: HEALTH.y - 42, width, height: 38 }, COLOURS.gold, 10);
  const [from, to] = [Math.min(x, left + 10), Math.max(x, left + 10)];
  strokeAcross(pen, { ...HEALTH, x: from, width: to - from }, HEALTH.y - 5, { colour: COLOURS.gold, width: 3 });
  strokeLine(
    pen,
    [
      [x, HEALTH.y - 5],
      [x, HEALTH.y],
    ],
    { colour: COLOURS.gold, width: 3 },
  );
  write(pen, text, [left + width / 2, HEALTH.y - 23], {
    colour: COLOURS.night,
    align: 'center',
  });
}

function paintHealths(t: Translator, pen: Pen, points: readonly Moment[], xOf: TurnAxis): void {
  const most = Math.max(100, ...points.flatMap(({ health }) => health));
  write(pen, t.shortNumber(most), [LEFT - 12, heightIn(HEALTH, 1)], AXIS_LABEL);
  write(pen, '0', [LEFT - 12, heightIn(HEALTH, 0)], AXIS_LABEL);
  for (const seat of SEATS) {
    const line: Point[] = points.map(({ turn, health }) => [xOf(turn), heightIn(HEALTH, share(health[seat], 0, most))]);
    strokeLine(pen, line, STROKES[seat]);
    for (const end of line.slice(-1)) paintMarker(pen, seat, end);
  }
}

function paintChance(
  t: Translator,
  pen: Pen,
  points: readonly Moment[],
  xOf: TurnAxis,
  turningTurn: number | null,
): void {
  const spotOf = ({ turn, chance }: Moment): Point => [xOf(turn), heightIn(CHANCE, share(chance, 0, 1))];
  const line = points.map(spotOf);
  const even = heightIn(CHANCE, 0.5);
  write(pen, t('review.chart.even'), [LEFT - 12, even], AXIS_LABEL);
  for (const seat of SEATS) {
    const certain = heightIn(CHANCE, 1 - seat);
    const width = write(pen, t('review.chart.wins'), [LEFT - 12, certain], AXIS_LABEL);
    paintMarker(pen, seat, [LEFT - 12 - width - 22, certain]);
    isolated(pen, () => {
      pen.beginPath();
      pen.rect(CHANCE.x, seat === 0 ? CHANCE.y : even, CHANCE.width, CHANCE.height / 2);
      pen.clip();
      fillToLevel(pen, line, even, faded(STROKES[seat].colour, 0.75));
    });
  }
  strokeLine(pen, line, { colour: COLOURS.text, width: 4 });
  for (const end of line.slice(-1)) fillDisc(pen, end, 7, COLOURS.text);
  const turning = points.find(({ turn }) => turn === turningTurn);
  if (!turning) return;
  fillDisc(pen, spotOf(turning), 12, COLOURS.gold);
  fillDisc(pen, spotOf(turning), 6, COLOURS.night);
}

function heightIn(panel: Box, fraction: number): number {
  return panel.y + 14 + (panel.height - 28) * (1 - fraction);
}
