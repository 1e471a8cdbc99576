import type { Pen } from '../../../core/pictures/canvas.ts';
import { fillPolygon, isolated, type Point, pointsOf, strokeLine } from '../../../core/pictures/shapes.ts';
import { COLOURS, faded } from '../../../core/pictures/style.ts';

/** How a boss stands. Each says at a glance what the round calls for. */
export type Pose = 'ready' | 'raging' | 'shielded' | 'exposed' | 'beaten';

/** Paints a boss within 350 of the origin across and 440 above it. `age` is 0 in the first rounds, and 2 in the last. */
export type BossPainter = (pen: Pen, pose: Pose, age: number) => void;

export function shape(pen: Pen, corners: string, colour: string): void {
  fillPolygon(pen, pointsOf(corners), colour);
}

export function line(pen: Pen, corners: string, colour: string, width: number): void {
  strokeLine(pen, pointsOf(corners), { colour, width });
}

export function oval(pen: Pen, [x, y]: Point, [across, down]: Point, colour: string): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Paints the right half, and then the same as the left. `lit` is true for the left, where the light comes from. */
export function mirrored(pen: Pen, paint: (lit: boolean) => void): void {
  for (const side of [1, -1]) {
    isolated(pen, () => {
      pen.scale(side, 1);
      paint(side < 0);
    });
  }
}

export function placed(pen: Pen, [x, y]: Point, { scale = 1, turn = 0 }, paint: () => void): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(turn);
    pen.scale(scale, scale);
    paint();
  });
}

export function glow(pen: Pen, [x, y]: Point, radius: number, colour: string, opacity: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, faded(colour, opacity));
  light.addColorStop(1, faded(colour, 0));
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A right eye, about 30 wide. A beaten boss's is a times sign, and a dazed one's a zero. */
export function paintEye(pen: Pen, at: Point, pose: Pose, colour: string, scale = 1): void {
  placed(pen, at, { scale }, () => {
    if (pose === 'beaten') {
      for (const stroke of ['-9,-9 9,9', '-9,9 9,-9']) line(pen, stroke, COLOURS.night, 6);
    } else if (pose === 'exposed') {
      oval(pen, [0, 0], [13, 14], COLOURS.night);
      oval(pen, [0, 0], [10, 11], COLOURS.text);
      oval(pen, [-3, -2], [4, 4], COLOURS.night);
    } else {
      const fire = pose === 'raging' ? '#ff5a3c' : colour;
      shape(pen, '-19,-2 20,-17 17,8 -12,11', COLOURS.night);
      glow(pen, [0, 0], 34, fire, 0.55);
      shape(pen, '-13,1 15,-10 13,5 -9,7', fire);
    }
  });
}
