import type { Pen } from '../../../core/pictures/canvas.ts';
import { COLOURS } from '../../../core/pictures/style.ts';
import { type BossPainter, glow, line, mirrored, oval, type Pose, paintEye, placed, shape } from './kit.ts';

const CAPE = { cloth: '#2c1d52', edge: '#4d3590', lining: '#c92c3c', fold: '#8f1a30' } as const;
const SKIN = { lit: '#e9e4fb', shaded: '#c4bbe8' } as const;
const HAIR = '#17112e';
const MOON = '#ffe9a8';
const BATS = [
  [-300, -390, 0.9, -0.3],
  [-206, -418, 0.55, 0.2],
  [292, -396, 0.75, 0.3],
  [330, -70, 0.6, -0.2],
  [-326, -84, 0.65, 0.25],
] as const;

export const paintCount: BossPainter = (pen, pose) => {
  // The moon behind him is a zero.
  glow(pen, [0, -270], 260, MOON, 0.3);
  pen.beginPath();
  pen.ellipse(0, -262, 128, 150, 0, 0, 2 * Math.PI);
  pen.strokeStyle = MOON;
  pen.lineWidth = 44;
  pen.stroke();
  if (pose !== 'beaten')
    for (const [x, y, scale, turn] of BATS) placed(pen, [x, y], { scale, turn }, () => paintBat(pen));

  mirrored(pen, (lit) => {
    paintCape(pen, { raging: 1, ready: 0.8, exposed: 0.62, shielded: 0.5, beaten: 0.5 }[pose]);
    shape(pen, '20,-190 70,-210 118,-322 40,-280', CAPE.edge);
    shape(pen, '20,-196 64,-216 104,-308 40,-274', CAPE.lining);
    shape(pen, '-1,-212 78,-196 66,-90 84,6 -1,6', lit ? CAPE.cloth : HAIR);
    shape(pen, '-1,-212 36,-204 -1,-84', lit ? COLOURS.text : SKIN.shaded);
  });
  line(pen, '-26,-198 0,-160 26,-198', COLOURS.gold, 4);
  oval(pen, [0, -142], [19, 25], COLOURS.gold);
  oval(pen, [0, -142], [8, 14], CAPE.fold);
  placed(pen, [0, -268], { turn: pose === 'exposed' ? -0.18 : 0 }, () => paintFace(pen, pose));
};

/** A bat's wing, which he spreads wider the angrier he is. */
function paintCape(pen: Pen, spread: number): void {
  const ribs = [340, 310, 236, 130].map((x, rib) => [x * spread, (-40 - 300 * spread) * (1 - rib / 3) + 6] as const);
  pen.beginPath();
  pen.moveTo(0, -200);
  pen.lineTo(60, -200);
  ribs.forEach(([x, y], rib) => {
    if (rib === 0) pen.quadraticCurveTo(x * 0.6, -210, x, y);
    else pen.quadraticCurveTo(x - 34 * spread, y - 76 * spread, x, y);
  });
  pen.lineTo(0, 6);
  pen.fillStyle = CAPE.lining;
  pen.fill();
  pen.strokeStyle = CAPE.edge;
  pen.lineWidth = 12;
  pen.stroke();
  for (const [x, y] of ribs.slice(1)) line(pen, `60,-190 ${x - 8},${y - 8}`, CAPE.fold, 6);
}

function paintFace(pen: Pen, pose: Pose): void {
  const lip = pose === 'raging' ? 62 : 48;
  mirrored(pen, (lit) => {
    const skin = lit ? SKIN.lit : SKIN.shaded;
    shape(pen, '48,-8 84,-38 72,6 48,24', skin);
    shape(pen, '-1,-72 52,-52 58,4 42,50 14,78 -1,80', skin);
    shape(pen, '-1,-92 36,-86 60,-58 60,-10 48,-40 28,-54 -1,-26', HAIR);
    paintEye(pen, [26, 0], pose, '#ff4f8b', 0.9);
    shape(pen, `-1,36 32,28 18,${lip} -1,${lip + 4}`, '#5e1226');
    shape(pen, '10,34 23,31 17,56', COLOURS.text);
  });
  line(pen, '-5,20 0,24 5,20', '#8d83bd', 3);
}

function paintBat(pen: Pen): void {
  mirrored(pen, () => {
    shape(pen, '-1,-10 5,-10 9,-22 12,-6 36,-24 62,0 46,-2 38,12 26,4 14,14 -1,22', '#6b4fc2');
    oval(pen, [4, -2], [2, 2], COLOURS.gold);
  });
}
