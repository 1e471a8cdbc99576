import type { BossId } from '../../../../game/raid/bosses.ts';
import { Random } from '../../../../game/random.ts';
import { drawPicture, type Pen } from '../../../core/pictures/canvas.ts';
import { paintShield } from '../../../core/pictures/crest.ts';
import { COLOURS, faded, HEIGHT, WIDTH } from '../../../core/pictures/style.ts';
import { write } from '../../../core/pictures/text.ts';
import { paintCount } from './count.ts';
import { paintGolem } from './golem.ts';
import { paintHydra } from './hydra.ts';
import { type BossPainter, glow, line, oval, type Pose, placed, shape } from './kit.ts';

const PAINTERS: Record<BossId, BossPainter> = { golem: paintGolem, hydra: paintHydra, count: paintCount };

const LIGHT: Record<Pose, string> = {
  ready: COLOURS.violet,
  raging: COLOURS.red,
  shielded: COLOURS.blue,
  exposed: COLOURS.gold,
  beaten: COLOURS.green,
};

const GROUND = HEIGHT - 36;
const ROUNDS_TO_AN_AGE = 3;
const OLDEST_AGE = 2;
const MOST_SHIELDS = 13;
const SHIELDS_IN_A_ROW = 7;

export interface Scene {
  boss: BossId;
  pose: Pose;
  round: number;
}

/** A boss's picture has no words and no figures, so each of these few dozen is drawn once, whatever the party or language. */
const drawn = new Map<string, Promise<Buffer>>();

export function drawBoss(scene: Scene): Promise<Buffer> {
  const key = `${scene.boss} ${scene.pose} ${ageOf(scene)}`;
  const known = drawn.get(key);
  if (known) return known;
  const picture = drawPicture(LIGHT[scene.pose], (pen) => paintScene(pen, scene, GROUND, 1));
  drawn.set(key, picture);
  picture.catch(() => drawn.delete(key));
  return picture;
}

/** The boss behind the shields of those who gave most, the first in the middle. */
export function drawEnding(scene: Scene, crestSeeds: readonly string[]): Promise<Buffer> {
  return drawPicture(LIGHT[scene.pose], (pen) => {
    const won = scene.pose === 'beaten';
    paintScene(pen, scene, GROUND - 70, won ? 0.8 : 0.86);
    const seeds = crestSeeds.slice(0, MOST_SHIELDS);
    const [front, back] = [seeds.slice(0, SHIELDS_IN_A_ROW), seeds.slice(SHIELDS_IN_A_ROW)];
    const rim = won ? COLOURS.gold : COLOURS.muted;
    paintShields(pen, back, { y: HEIGHT - 142, scale: 0.66, rim });
    paintShields(pen, front, { y: HEIGHT - 72, scale: 0.88, rim });
  });
}

function ageOf({ round }: Scene): number {
  return Math.min(OLDEST_AGE, Math.floor(Math.max(0, round - 1) / ROUNDS_TO_AN_AGE));
}

function paintScene(pen: Pen, scene: Scene, ground: number, scale: number): void {
  const { boss, pose } = scene;
  placed(pen, [WIDTH / 2, ground], { scale }, () => {
    if (pose === 'raging' || pose === 'beaten') paintRays(pen, LIGHT[pose]);
    glow(pen, [0, -220], 400, LIGHT[pose], 0.5);
    paintSigns(pen, LIGHT[pose]);
    oval(pen, [0, 120], [760, 150], COLOURS.panel);
    oval(pen, [0, 2], [250, 20], '#00000055');
    placed(pen, [0, 0], {}, () => PAINTERS[boss](pen, pose, ageOf(scene)));
    if (pose === 'shielded') paintWard(pen);
    if (pose === 'exposed' || pose === 'beaten') paintStars(pen);
  });
}

function paintShields(pen: Pen, seeds: string[], { y, scale, rim }: { y: number; scale: number; rim: string }): void {
  const fromTheMiddle = [
    ...seeds.filter((_, index) => index % 2 === 1).reverse(),
    ...seeds.filter((_, index) => index % 2 === 0),
  ];
  fromTheMiddle.forEach((seed, index) => {
    const x = WIDTH / 2 + 104 * (index - (seeds.length - 1) / 2);
    placed(pen, [x, y], { scale }, () => paintShield(pen, seed, rim));
  });
}

function paintRays(pen: Pen, colour: string): void {
  for (let ray = 0; ray < 18; ray++) {
    placed(pen, [0, -230], { turn: (ray * Math.PI) / 9 }, () =>
      shape(pen, '0,0 -52,-640 52,-640', faded(colour, 0.13)),
    );
  }
}

/** Arithmetic signs, adrift the same way each time. */
function paintSigns(pen: Pen, colour: string): void {
  const random = Random.fromSeed(5);
  for (let sign = 0; sign < 16; sign++) {
    const at = [(sign % 2 === 0 ? 1 : -1) * random.int(190, 360), -60 - 24 * sign] as const;
    placed(pen, at, { turn: random.fraction() - 0.5 }, () => {
      write(pen, random.pick([...'+×÷=']), [0, 0], { size: 40, colour: faded(colour, 0.35), align: 'center' });
    });
  }
}

function paintWard(pen: Pen): void {
  pen.beginPath();
  pen.ellipse(0, 6, 346, 456, 0, Math.PI, 0);
  pen.fillStyle = faded(COLOURS.blue, 0.2);
  pen.fill();
  pen.strokeStyle = '#a9d6ff';
  pen.lineWidth = 7;
  pen.stroke();
  for (const gleam of ['-268,-206 -196,-322', '-240,-196 -212,-242']) line(pen, gleam, '#ffffff90', 9);
}

function paintStars(pen: Pen): void {
  const star = '0,-20 5,-6 20,-6 8,3 12,18 0,9 -12,18 -8,3 -20,-6 -5,-6';
  for (const [x, y, turn] of [
    [-112, -392, -0.3],
    [-44, -436, 0.2],
    [48, -434, -0.1],
    [114, -388, 0.4],
  ] as const) {
    placed(pen, [x, y], { turn, scale: 1.35 }, () => shape(pen, star, COLOURS.night));
    placed(pen, [x, y], { turn }, () => shape(pen, star, COLOURS.gold));
  }
}
