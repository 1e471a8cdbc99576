import type { Pen } from './canvas.ts';

export type Point = readonly [x: number, y: number];
export type Box = { x: number; y: number; width: number; height: number };
export type Stroke = { colour: string; width: number; dash?: number[] };

export function fillBox(pen: Pen, box: Box, colour: string, radius: number | number[] = 0): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

export function fillDisc(pen: Pen, [x, y]: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function fillPolygon(pen: Pen, points: readonly Point[], colour: string): void {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function strokeLine(pen: Pen, points: readonly Point[], { colour, width, dash = [] }: Stroke): void {
  trace(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

export function strokeAcross(pen: Pen, box: Box, y: number, stroke: Stroke): void {
  const ends: Point[] = [box.x, box.x + box.width].map((x) => [x, y]);
  strokeLine(pen, ends, stroke);
}

/** Fills the space between a line and the level `y`. */
export function fillToLevel(pen: Pen, line: readonly Point[], y: number, colour: string): void {
  const [first, last] = [line[0], line.at(-1)];
  if (first && last) fillPolygon(pen, [[first[0], y], ...line, [last[0], y]], colour);
}

/** Runs `paint`, then undoes whatever clip or transform it set. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

/** Where `value` lies between `from` (0) and `to` (1), kept within them; `whenFlat` if there is no range. */
export function share(value: number, from: number, to: number, whenFlat = 0): number {
  return to > from ? Math.min(1, Math.max(0, (value - from) / (to - from))) : whenFlat;
}

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** Reads `x,y x,y …`, which keeps a drawing's corners on one line. */
export function pointsOf(corners: string): Point[] {
  return corners.split(' ').map((corner) => corner.split(',').map(Number) as [number, number]);
}
