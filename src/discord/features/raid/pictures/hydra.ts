import type { Pen } from '../../../core/pictures/canvas.ts';
import type { Point } from '../../../core/pictures/shapes.ts';
import { COLOURS, faded } from '../../../core/pictures/style.ts';
import { write } from '../../../core/pictures/text.ts';
import { type BossPainter, line, mirrored, oval, type Pose, paintEye, placed, shape } from './kit.ts';

const SCALES = { light: '#4fd68a', mid: '#2aa868', dark: '#17724f', belly: '#d8ef9a', fin: '#b05cf0' } as const;
const WATER = ['#1b4f9c', '#2470dd'] as const;

/** The right-hand head of each pair, hindmost first. The hydra grows a pair as the fight goes on. */
const PAIRS: readonly { at: Point; scale: number; fromAge: number }[] = [
  { at: [300, -130], scale: 0.7, fromAge: 2 },
  { at: [272, -290], scale: 0.8, fromAge: 1 },
  { at: [160, -236], scale: 1, fromAge: 0 },
];

export const paintHydra: BossPainter = (pen, pose, age) => {
  const sunk = pose === 'shielded' ? 110 : 0;
  const pairs = PAIRS.filter(({ fromAge }) => fromAge <= age);
  pen.translate(0, sunk);
  pairs.forEach(({ at: [x, y], scale }, index) => {
    for (const side of [1, -1]) {
      const root = pose === 'exposed' ? -side * 130 : side * x * 0.35;
      const power = 2 * (pairs.length - index) + (side > 0 ? 2 : 1);
      const at: Point = [side * x, Math.min(y, -sunk - 70)];
      paintNeck(pen, root, at, scale);
      placed(pen, at, { scale, turn: side * (pose === 'beaten' ? 0.9 : 0.2) }, () => paintHead(pen, pose, power));
    }
  });
  paintNeck(pen, 0, [0, -310], 1.25);
  placed(pen, [0, -310], { scale: 1.25 }, () => paintHead(pen, pose, 2));
  pen.translate(0, -sunk);
  WATER.forEach((colour, row) => {
    paintWaves(pen, -34 + 30 * row, 48 * row, colour);
  });
};

function paintNeck(pen: Pen, root: number, [x, y]: Point, scale: number): void {
  const strokes = [
    [SCALES.dark, 74, []],
    [SCALES.mid, 60, []],
    [SCALES.belly, 30, [16, 5]],
  ] as const;
  for (const [colour, width, dash] of strokes) {
    pen.beginPath();
    pen.moveTo(root, 20);
    pen.bezierCurveTo(root + (x === 0 ? 46 : 0), y * 0.45, x === 0 ? -46 : x, y * 0.35, x, y);
    pen.lineCap = 'butt';
    pen.strokeStyle = colour;
    pen.lineWidth = width * scale;
    pen.setLineDash([...dash]);
    pen.stroke();
  }
  pen.setLineDash([]);
  pen.lineCap = 'round';
}

/** Each head wears its power on its brow. */
function paintHead(pen: Pen, pose: Pose, power: number): void {
  const jaw = pose === 'raging' ? 92 : 66;
  mirrored(pen, (lit) => {
    shape(pen, '40,-30 88,-46 70,-18 90,-4 64,6 74,30 36,22', SCALES.fin);
    shape(pen, '18,-52 50,-94 42,-38', '#fdf8ec');
    shape(pen, `-1,10 42,10 30,${jaw} -1,${jaw + 8}`, SCALES.dark);
    shape(pen, `-1,20 34,20 23,${jaw - 8} -1,${jaw - 2}`, '#5e1226');
    shape(pen, '-1,-62 32,-54 54,-18 46,14 28,44 -1,48', lit ? SCALES.light : SCALES.mid);
    shape(pen, '13,45 26,43 20,66', '#fdf8ec');
    oval(pen, [11, 30], [3.5, 5], SCALES.dark);
    paintEye(pen, [27, -4], pose, COLOURS.gold, 0.85);
  });
  if (pose === 'raging') line(pen, '0,62 0,100 -8,112 0,100 8,112', COLOURS.red, 6);
  write(pen, String(power), [0, -36], { size: 34, colour: '#0c4f3c', align: 'center' });
}

function paintWaves(pen: Pen, y: number, shift: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(-900, y);
  for (let x = -900 + shift; x < 900; x += 96) pen.quadraticCurveTo(x + 48, y + 34, x + 96, y);
  pen.lineTo(960, 400);
  pen.lineTo(-900, 400);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = faded(COLOURS.text, 0.35);
  pen.lineWidth = 3;
  pen.stroke();
}
