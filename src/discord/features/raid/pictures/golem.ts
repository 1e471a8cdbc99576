import type { Pen } from '../../../core/pictures/canvas.ts';
import { fillBox } from '../../../core/pictures/shapes.ts';
import { COLOURS } from '../../../core/pictures/style.ts';
import { type BossPainter, line, mirrored, oval, type Pose, paintEye, placed, shape } from './kit.ts';

const STONE = { light: '#b3b0c8', mid: '#8d8aa8', dark: '#666384', deep: '#474463' } as const;
const MOSS = '#5fae5a';
const EMBER = '#ffc93c';
/** Each rod's colour, and how many of its five beads are pushed to the left. */
const RODS = [
  [COLOURS.red, 2],
  [COLOURS.gold, 4],
  [COLOURS.blue, 1],
  [COLOURS.green, 3],
] as const;

export const paintGolem: BossPainter = (pen, pose) => {
  mirrored(pen, (lit) => {
    const [face, side] = lit ? [STONE.mid, STONE.dark] : [STONE.dark, STONE.deep];
    shape(pen, '18,-110 98,-120 112,-30 26,-30', side);
    shape(pen, '22,-44 112,-48 132,-16 130,4 16,4', face);
    shape(pen, '-1,-322 112,-318 156,-268 122,-140 84,-92 -1,-84', face);
    paintArm(pen, pose, lit);
  });
  paintAbacus(pen, pose);
  if (pose === 'exposed' || pose === 'beaten') {
    const light = pose === 'exposed' ? EMBER : COLOURS.night;
    for (const crack of [
      '-64,-316 -84,-292 -70,-282',
      '118,-236 98,-206 112,-184 92,-140',
      '-96,-150 -60,-116 -68,-94',
    ])
      line(pen, crack, light, 7);
  }
  placed(pen, [0, pose === 'beaten' ? -322 : -338], { turn: pose === 'exposed' ? 0.16 : 0 }, () =>
    paintHead(pen, pose),
  );
};

function paintArm(pen: Pen, pose: Pose, lit: boolean): void {
  const [top, face, side] = lit ? [STONE.light, STONE.mid, STONE.dark] : [STONE.mid, STONE.dark, STONE.deep];
  const raised = pose === 'raging';
  shape(pen, raised ? '170,-290 262,-290 282,-240 180,-220' : '158,-250 226,-262 250,-170 182,-156', side);
  placed(pen, raised ? [262, -252] : [216, -182], { turn: raised ? 2.9 : -0.08 }, () => {
    shape(pen, '-38,0 38,-6 56,84 -52,88', face);
    shape(pen, '-58,78 58,72 66,132 44,162 -44,162 -64,134', top);
    for (const x of [-28, 2, 32]) line(pen, `${x},126 ${x},158`, side, 5);
  });
  shape(pen, '104,-312 146,-348 208,-340 240,-292 222,-240 150,-232 112,-262', top);
  shape(pen, '240,-292 222,-240 150,-232 112,-262 176,-268', face);
  shape(pen, '128,-333 146,-349 208,-341 226,-314 200,-322 186,-306 170,-324 148,-316', MOSS);
}

function paintAbacus(pen: Pen, pose: Pose): void {
  fillBox(pen, { x: -96, y: -282, width: 192, height: 156 }, '#8a5a3a', 14);
  fillBox(pen, { x: -84, y: -270, width: 168, height: 132 }, COLOURS.night, 6);
  RODS.forEach(([colour, pushed], rod) => {
    const y = -252 + 32 * rod;
    line(pen, `-84,${y} 84,${y}`, STONE.dark, 4);
    // A beaten golem has dropped most of its beads.
    for (let bead = 0; bead < (pose === 'beaten' ? 1 : 5); bead++) {
      const x = -71 + 22 * bead + (bead < pushed ? 0 : 54);
      oval(pen, [x, y], [10.5, 13], colour);
      oval(pen, [x - 3, y - 5], [3, 4], '#ffffff80');
    }
  });
}

function paintHead(pen: Pen, pose: Pose): void {
  mirrored(pen, (lit) => {
    shape(pen, '-1,-72 46,-68 68,-36 64,22 40,44 -1,46', lit ? STONE.light : STONE.mid);
    shape(pen, '-1,-24 66,-46 68,-30 -1,-12', lit ? STONE.mid : STONE.dark);
    paintEye(pen, [31, -8], pose, EMBER);
  });
  shape(pen, '-47,-69 0,-73 28,-71 14,-56 -6,-62 -22,-48 -36,-58 -58,-52', MOSS);
  // Its mouth is an equals sign.
  for (const y of [20, 32]) line(pen, `-22,${y} 22,${y}`, pose === 'raging' ? '#ff5a3c' : STONE.deep, 6);
}
