import type { BadgeId } from '../../../game/badges/badges.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { paintCrest } from '../../core/pictures/honours.ts';
import { fillBox, isolated, share } from '../../core/pictures/shapes.ts';
import { COLOURS, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';
import { paintShelf } from './shelf.ts';

export type Card = {
  name: string;
  crestSeed: string;
  level: number;
  className: string;
  title: string;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  xp: number;
  xpNeeded: number;
  wins: number;
  losses: number;
  draws: number;
  score: number;
  rating: number | null;
  floorsCleared: number;
  floors: number;
  dayStreak: number;
  /** Oldest first. */
  badges: readonly BadgeId[];
};

const CREST_X = 166;
const SHEET_X = 320;
const SHEET_WIDTH = WIDTH - MARGIN - SHEET_X;

/** A character's sheet: crest, level, class, title, bars, record, day streak and badges. */
export function drawCard(t: Translator, card: Card): Promise<Buffer> {
  return drawPicture(COLOURS.violet, (pen) => {
    isolated(pen, () => {
      pen.translate(CREST_X, 136);
      pen.scale(1.16, 1.16);
      paintCrest(pen, card.crestSeed, card.level);
    });
    fillBox(pen, { x: MARGIN, y: 256, width: 2 * (CREST_X - MARGIN), height: 48 }, COLOURS.violet, 24);
    write(pen, t('card.level', { level: t.shortNumber(card.level), name: card.className }), [CREST_X, 280], {
      size: 32,
      colour: COLOURS.night,
      align: 'center',
      maxWidth: 252,
    });

    write(pen, card.name, [SHEET_X, 50], { size: 54, maxWidth: SHEET_WIDTH });
    write(pen, card.title, [SHEET_X, 97], { size: 30, colour: COLOURS.lilac, maxWidth: SHEET_WIDTH });
    paintBar(t, pen, 140, t('card.health'), card.health, card.maxHealth, COLOURS.green);
    paintBar(t, pen, 202, t('card.mana'), card.mana, card.maxMana, COLOURS.blue);
    paintBar(t, pen, 264, t('card.xp'), card.xp, card.xpNeeded, COLOURS.violet);
    paintRecord(t, pen, card);
    paintShelf(t, pen, 461, card.dayStreak, card.badges);
  });
}

function paintBar(t: Translator, pen: Pen, y: number, name: string, value: number, full: number, colour: string): void {
  write(pen, name, [SHEET_X, y], { size: 28, colour: COLOURS.muted });
  write(pen, `${t.shortNumber(value)} / ${t.shortNumber(full)}`, [WIDTH - MARGIN, y], { size: 30, align: 'right' });
  const track = { x: SHEET_X, y: y + 20, width: SHEET_WIDTH, height: 20 };
  fillBox(pen, track, COLOURS.grid, 10);
  if (value <= 0) return;
  fillBox(pen, { ...track, width: Math.max(track.height, SHEET_WIDTH * share(value, 0, full, 1)) }, colour, 10);
}

function paintRecord(t: Translator, pen: Pen, card: Card): void {
  const figures = [
    { name: t('card.wins'), value: t.shortNumber(card.wins), width: 96 },
    { name: t('card.losses'), value: t.shortNumber(card.losses), width: 96 },
    { name: t('card.draws'), value: t.shortNumber(card.draws), width: 104 },
    { name: t('card.rating'), value: card.rating === null ? '–' : t.shortNumber(Math.round(card.rating)), width: 128 },
    { name: t('card.tower'), value: `${t.shortNumber(card.floorsCleared)}/${t.shortNumber(card.floors)}`, width: 128 },
    { name: t('card.score'), value: t.shortNumber(card.score), width: 136, colour: COLOURS.gold },
  ];
  fillBox(pen, { x: MARGIN, y: 322, width: WIDTH - 2 * MARGIN, height: 90 }, COLOURS.panel, 16);
  let x = MARGIN + 8;
  for (const { name, value, width, colour } of figures) {
    write(pen, value, [x + width / 2, 351], { size: 38, colour, align: 'center', maxWidth: width - 6 });
    write(pen, name, [x + width / 2, 389], { colour: COLOURS.muted, align: 'center' });
    x += width;
  }
}
