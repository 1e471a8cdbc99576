import { BADGES, type BadgeGroup, type BadgeId } from '../../../game/badges/badges.ts';
import type { Pen } from '../../core/pictures/canvas.ts';
import { fillBox, fillDisc, fillPolygon, isolated, type Point, pointsOf } from '../../core/pictures/shapes.ts';
import { COLOURS } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';

export const MEDAL_RADIUS = 32;

const SHIELD = pointsOf('-29,-29 0,-33 29,-29 29,6 19,22 0,34 -19,22 -29,6');
const HEXAGON = pointsOf('0,-35 30,-17 30,17 0,35 -30,17 -30,-17');

/** Each group has a shape as well as a colour. */
const BLANKS: Record<BadgeGroup, { colour: string; paint(pen: Pen, colour: string): void }> = {
  sums: { colour: COLOURS.blue, paint: (pen, colour) => fillDisc(pen, [0, 0], MEDAL_RADIUS, colour) },
  daily: {
    colour: COLOURS.green,
    paint: (pen, colour) => fillBox(pen, { x: -30, y: -30, width: 60, height: 60 }, colour, 14),
  },
  duels: { colour: COLOURS.gold, paint: (pen, colour) => fillPolygon(pen, SHIELD, colour) },
  heights: { colour: COLOURS.lilac, paint: (pen, colour) => fillPolygon(pen, HEXAGON, colour) },
};

/** Mathematics or a polygon, since the bundled font has no emoji. A badge without one shows its goal. */
const FACES: Partial<Record<BadgeId, string | Point[]>> = {
  thousandRight: '10³',
  tableMastered: '×',
  everyTable: '12²',
  masterSum: 'π',
  quickSprint: pointsOf('6,-22 -13,4 -2,4 -6,22 13,-5 2,-5'),
  fullMarks: pointsOf('-19,2 -12,-5 -5,3 12,-16 19,-9 -5,17'),
  perfectDaily: '5/5',
  firstWin: pointsOf('0,-25 5,-18 5,5 13,5 13,11 3,11 3,22 -3,22 -3,11 -13,11 -13,5 -5,5 -5,-18'),
  closeCall: pointsOf('0,-9 5,-16 13,-17 19,-11 19,-2 0,19 -19,-2 -19,-11 -13,-17 -5,-16'),
  beatHard: '01',
  knightWin: pointsOf('-14,17 -12,8 -1,-3 -12,2 -18,-4 -6,-17 -4,-23 2,-18 11,-13 16,0 15,17'),
  witchWin: pointsOf('-21,14 -10,7 -2,-17 12,-22 6,-12 10,7 21,14'),
  rogueWin: pointsOf('0,-22 17,-4 17,5 10,10 3,6 6,19 -6,19 -3,6 -10,10 -17,5 -17,-4'),
  champion: pointsOf('-16,-20 16,-20 14,-5 4,4 4,12 11,14 11,19 -11,19 -11,14 -4,12 -4,4 -14,-5'),
  raidWon: pointsOf('-20,-21 -8,-10 8,-10 20,-21 15,2 9,6 7,20 0,12 -7,20 -9,6 -15,2'),
  wholeTower: pointsOf(
    '-15,-19 -8,-19 -8,-13 -3,-13 -3,-19 3,-19 3,-13 8,-13 8,-19 15,-19 15,-6 10,-3 12,19 -12,19 -10,-3 -15,-6',
  ),
  spireMaster: pointsOf('0,-23 6,-8 22,-7 9,3 14,19 0,10 -14,19 -9,3 -22,-7 -6,-8'),
};

export function paintMedal(pen: Pen, id: BadgeId, centre: Point): void {
  const { group, goal } = BADGES[id];
  const face = FACES[id] ?? `${goal}`;
  isolated(pen, () => {
    pen.translate(...centre);
    BLANKS[group].paint(pen, BLANKS[group].colour);
    if (typeof face !== 'string') return fillPolygon(pen, face, COLOURS.night);
    write(pen, face, [0, 0], { size: face.length > 1 ? 34 : 46, colour: COLOURS.night, align: 'center', maxWidth: 50 });
  });
}
