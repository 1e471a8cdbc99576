import type { BadgeId } from '../../../game/badges/badges.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { Pen } from '../../core/pictures/canvas.ts';
import { fillDisc, isolated, type Point } from '../../core/pictures/shapes.ts';
import { COLOURS, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';
import { MEDAL_RADIUS, paintMedal } from '../badges/medals.ts';

const PLACES = 8;
const PLACE_WIDTH = 72;
const FLAME = '#ff8a2b';

/** The card's bottom row: the day streak, then the newest badges. `badges` are oldest first. */
export function paintShelf(t: Translator, pen: Pen, y: number, dayStreak: number, badges: readonly BadgeId[]): void {
  const lit = dayStreak > 0;
  paintFlame(pen, [MARGIN + 22, y], 1, lit ? FLAME : COLOURS.grid);
  paintFlame(pen, [MARGIN + 22, y + 13], 0.5, lit ? COLOURS.gold : COLOURS.panel);
  write(pen, t.shortNumber(dayStreak), [MARGIN + 52, y + 4], {
    size: 48,
    colour: lit ? FLAME : COLOURS.muted,
    maxWidth: 74,
  });

  const shown = badges.toReversed().slice(0, badges.length > PLACES ? PLACES - 1 : PLACES);
  for (let place = 0; place < PLACES; place++) {
    const centre: Point = [WIDTH - MARGIN - MEDAL_RADIUS - (PLACES - 1 - place) * PLACE_WIDTH, y];
    const badge = shown[place];
    if (badge) paintMedal(pen, badge, centre);
    else fillDisc(pen, centre, MEDAL_RADIUS, COLOURS.panel);
    if (!badge && badges.length > PLACES) {
      write(pen, `+${t.number(badges.length - shown.length)}`, centre, { size: 30, align: 'center' });
    }
  }
}

function paintFlame(pen: Pen, centre: Point, scale: number, colour: string): void {
  isolated(pen, () => {
    pen.translate(...centre);
    pen.scale(scale, scale);
    pen.beginPath();
    pen.moveTo(2, -32);
    pen.bezierCurveTo(6, -16, 22, -8, 22, 9);
    pen.bezierCurveTo(22, 36, -22, 36, -22, 9);
    pen.quadraticCurveTo(-22, -3, -13, -13);
    pen.lineTo(-9, -5);
    pen.quadraticCurveTo(-9, -22, 2, -32);
    pen.fillStyle = colour;
    pen.fill();
  });
}
