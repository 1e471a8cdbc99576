import type { ClassId } from '../../../game/duel/classes.ts';
import type { Pen } from './canvas.ts';
import { fillBox, fillDisc, fillPolygon, isolated, type Point } from './shapes.ts';
import { COLOURS } from './style.ts';

export const CLASS_COLOURS: Record<ClassId, { bright: string; deep: string }> = {
  adventurer: { bright: '#3ecf7a', deep: '#0f4a3a' },
  knight: { bright: '#3b9dff', deep: '#173275' },
  witch: { bright: '#b48cff', deep: '#3f1f80' },
  rogue: { bright: '#ff6b5e', deep: '#6b1730' },
};

interface Inks {
  bright: string;
  light: string;
  gold: string;
  dark: string;
}

const UNLIT: Inks = { bright: COLOURS.grid, light: '#6c67a3', gold: '#8681b8', dark: COLOURS.night };

const EMBLEMS: Record<ClassId, (pen: Pen, inks: Inks) => void> = {
  adventurer: function compass(pen: Pen, { bright, light, gold, dark }: Inks): void {
    fillDisc(pen, [0, 0], 44, bright);
    fillDisc(pen, [0, 0], 36, dark);
    for (const eighth of [1, 3, 5, 7, 2, 4, 6, 0]) {
      const reach = eighth % 2 ? 29 : 53;
      isolated(pen, () => {
        pen.rotate((eighth * Math.PI) / 4);
        fillPolygon(pen, outline(0, -reach, 10, -10, 0, 0, -10, -10), eighth % 2 ? bright : eighth ? light : gold);
        fillPolygon(pen, outline(0, -reach, 10, -10, 0, 0), '#00000030');
      });
    }
    fillDisc(pen, [0, 0], 5, dark);
  },

  knight: function helmet(pen: Pen, { bright, light, gold, dark }: Inks): void {
    pen.beginPath();
    pen.moveTo(-8, -26);
    pen.bezierCurveTo(-14, -62, 50, -64, 54, -8);
    pen.bezierCurveTo(40, -30, 20, -36, 8, -26);
    pen.fillStyle = bright;
    pen.fill();
    fillBox(pen, { x: -35, y: -32, width: 70, height: 68 }, light, [35, 35, 0, 0]);
    fillPolygon(pen, outline(-35, 35, 35, 35, 0, 52), light);
    fillPolygon(pen, outline(0, 0, 35, 0, 35, 35, 0, 52), '#00000028');
    fillBox(pen, { x: -37, y: -8, width: 74, height: 22 }, gold, 4);
    fillPolygon(pen, outline(-7, -33, 7, -33, 7, 49, 0, 53, -7, 49), gold);
    for (const side of [-1, 1]) {
      fillBox(pen, { x: 18 * side - 13, y: -1, width: 26, height: 8 }, dark, 4);
      for (const x of [15, 25]) fillBox(pen, { x: x * side - 2, y: 20, width: 4, height: 12 }, dark, 2);
    }
  },

  witch: function hat(pen: Pen, { bright, light, gold, dark }: Inks): void {
    pen.beginPath();
    pen.ellipse(0, 34, 54, 15, 0, 0, 2 * Math.PI);
    pen.fillStyle = bright;
    pen.fill();
    fillPolygon(pen, outline(-29, 30, -12, -26, 8, -52, 40, -36, 16, -32, 17, -14, 29, 30), bright);
    fillPolygon(pen, outline(8, -52, 40, -36, 16, -32, 17, -14, 24, 13, 8, 13, 3, -28), '#00000028');
    fillPolygon(pen, outline(-24, 13, 24, 13, 29, 30, -29, 30), dark);
    fillBox(pen, { x: -11, y: 10, width: 22, height: 23 }, gold, 4);
    fillBox(pen, { x: -5, y: 16, width: 10, height: 11 }, dark, 1);
    sparkle(pen, [-38, -22], 13, gold);
    sparkle(pen, [42, -4], 9, light);
  },

  rogue: function hood(pen: Pen, { bright, light, gold, dark }: Inks): void {
    for (const [colour, size, drop] of [
      [bright, 1, 0],
      [dark, 0.62, 6],
    ] as const) {
      isolated(pen, () => {
        pen.transform(size, 0, 0, size, 0, drop);
        pen.beginPath();
        pen.moveTo(0, -53);
        pen.bezierCurveTo(26, -42, 44, -10, 46, 24);
        pen.lineTo(0, 53);
        pen.lineTo(-46, 24);
        pen.bezierCurveTo(-44, -10, -26, -42, 0, -53);
        pen.fillStyle = colour;
        pen.fill();
      });
    }
    for (const side of [-1, 1]) fillPolygon(pen, outline(4 * side, 5, 20 * side, -3, 17 * side, 7), gold);
    fillPolygon(pen, outline(-28, 16, 0, 13, 28, 16, 28, 21, 0, 40, -28, 21), light);
    fillPolygon(pen, outline(0, 13, 28, 16, 28, 21, 0, 40), '#00000028');
  },
};

/** Paints the class's emblem within about 54 of the origin: in its colours, or else in greys. */
export function paintClassEmblem(pen: Pen, id: ClassId, isLit = true): void {
  const lit = { bright: CLASS_COLOURS[id].bright, light: COLOURS.silver, gold: COLOURS.gold, dark: COLOURS.night };
  EMBLEMS[id](pen, isLit ? lit : UNLIT);
}

function sparkle(pen: Pen, [x, y]: Point, reach: number, colour: string): void {
  const rays = outline(0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1);
  const points = rays.map(([across, down]): Point => [x + (across * reach) / 4, y + (down * reach) / 4]);
  fillPolygon(pen, points, colour);
}

/** Points from x, y, x, y… */
function outline(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, coordinates[index + 1] ?? 0]]));
}
