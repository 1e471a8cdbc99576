import { createHash } from 'node:crypto';
import { Random } from '../../../game/random.ts';
import type { Pen } from './canvas.ts';
import { DIVISIONS, OUTLINES } from './crest-shapes.ts';
import { fillDisc, fillPolygon, isolated, type Point } from './shapes.ts';
import { COLOURS } from './style.ts';

/** Pairs that sit well together, all dark enough to carry a light charge. */
const FIELDS = [
  ['#d12f3f', '#7a1530'],
  ['#2470dd', '#16307d'],
  ['#1a9656', '#0c4f3c'],
  ['#8247e5', '#3f1f8a'],
  ['#e2661a', '#8c2a14'],
  ['#0f9aa5', '#124566'],
  ['#d6378c', '#5e1a66'],
  ['#c92c3c', '#1f3f99'],
  ['#12897f', '#4a2596'],
  ['#dd701b', '#1d3573'],
  ['#5a6fe0', '#2b2b3a'],
  ['#5c9e24', '#2b2b3a'],
] as const;

const METALS = ['#ffd84a', '#fdf8ec'] as const;
const SIGNS = [...'+×÷=%±√∞πΣΔ≈'];

/** Where the signs stand, and how large each is. */
const ARRANGEMENTS: readonly { spots: readonly Point[]; size: number; onRoundel?: true }[] = [
  { spots: [[0, -4]], size: 58 },
  { spots: [[0, -4]], size: 38, onRoundel: true },
  {
    spots: [
      [0, -26],
      [0, 18],
    ],
    size: 32,
  },
  {
    spots: [
      [-22, -22],
      [22, -22],
      [0, 20],
    ],
    size: 28,
  },
];

/** Paints the seed's own shield, 100 wide and 120 tall, around the origin. */
export function paintShield(pen: Pen, seed: string, rim: string): void {
  const random = new Random(createHash('sha256').update(seed).digest('hex'));
  const traceOutline = random.pick(OUTLINES);
  const [bright, deep] = random.pick(FIELDS);
  const [ground, figure] = random.chance(0.5) ? [bright, deep] : [deep, bright];

  isolated(pen, () => {
    pen.beginPath();
    traceOutline(pen);
    pen.fillStyle = ground;
    pen.fill();
    pen.clip();
    for (const polygon of random.pick(DIVISIONS)) fillPolygon(pen, polygon, figure);
    paintCharges(pen, random, deep);
    pen.fillStyle = '#00000018';
    pen.fillRect(0, -70, 60, 140);
  });

  pen.beginPath();
  traceOutline(pen);
  pen.closePath();
  for (const [colour, width] of [
    [COLOURS.night, 9],
    [rim, 5],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function paintCharges(pen: Pen, random: Random, deep: string): void {
  const metal = random.pick(METALS);
  const { spots, size, onRoundel } = random.pick(ARRANGEMENTS);
  const [chief, base] = [random.pick(SIGNS), random.pick(SIGNS)];
  for (const spot of spots) {
    if (onRoundel) fillDisc(pen, spot, 30, metal);
    paintSign(pen, spot[1] < 0 ? chief : base, spot, size, onRoundel ? deep : metal);
  }
}

/** Centres the sign's ink on the spot and scales it to `size`, since signs sit at different heights in a font. */
function paintSign(pen: Pen, sign: string, [x, y]: Point, size: number, colour: string): void {
  isolated(pen, () => {
    pen.font = pen.fontFor(sign, 100);
    pen.textAlign = 'left';
    const ink = pen.measureText(sign);
    const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
    const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
    const scale = size / Math.max(width, height);
    pen.translate(x, y);
    pen.scale(scale, scale);
    pen.translate(ink.actualBoundingBoxLeft - width / 2, ink.actualBoundingBoxAscent - height / 2);
    pen.fillStyle = colour;
    pen.fillText(sign, 0, 0);
  });
}
