import type { BadgeId } from '../../../game/badges/badges.ts';
import type { ClassId } from '../../../game/duel/classes.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { CLASS_COLOURS, paintClassEmblem } from '../../core/pictures/class-emblem.ts';
import { paintCrest } from '../../core/pictures/honours.ts';
import { paintMeter } from '../../core/pictures/meter.ts';
import { fillBox, fillDisc, isolated } from '../../core/pictures/shapes.ts';
import { COLOURS, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';
import { paintShelf } from './shelf.ts';

export type Card = {
  name: string;
  crestSeed: string;
  level: number;
  classId: ClassId;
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
  /** Above the tower's `floors`, it is in the Spire. */
  highestFloor: number;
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
    const { bright, deep } = CLASS_COLOURS[card.classId];
    isolated(pen, () => {
      pen.translate(CREST_X + 98, 208);
      fillDisc(pen, [0, 0], 40, bright);
      fillDisc(pen, [0, 0], 37, deep);
      pen.scale(0.56, 0.56);
      paintClassEmblem(pen, card.classId);
    });
    fillBox(pen, { x: MARGIN, y: 256, width: 2 * (CREST_X - MARGIN), height: 48 }, bright, 24);
    write(
      pen,
      t('card.level', { level: t.shortNumber(card.level), name: t(`class.${card.classId}.name`) }),
      [CREST_X, 280],
      {
        size: 32,
        colour: COLOURS.night,
        align: 'center',
        maxWidth: 252,
      },
    );

    write(pen, card.name, [SHEET_X, 50], { size: 54, maxWidth: SHEET_WIDTH });
    write(pen, card.title, [SHEET_X, 97], { size: 30, colour: COLOURS.lilac, maxWidth: SHEET_WIDTH });
    const meters = [
      { name: t('card.health'), value: card.health, full: card.maxHealth, colour: COLOURS.green },
      { name: t('card.mana'), value: card.mana, full: card.maxMana, colour: COLOURS.blue },
      { name: t('card.xp'), value: card.xp, full: card.xpNeeded, colour: COLOURS.violet },
    ];
    for (const [row, meter] of meters.entries()) {
      paintMeter(t, pen, { x: SHEET_X, y: 140 + 62 * row, width: SHEET_WIDTH }, meter);
    }
    paintRecord(t, pen, card);
    paintShelf(t, pen, 461, card.dayStreak, card.badges);
  });
}

function paintRecord(t: Translator, pen: Pen, card: Card): void {
  const figures = [
    { name: t('card.wins'), value: t.shortNumber(card.wins), width: 96 },
    { name: t('card.losses'), value: t.shortNumber(card.losses), width: 96 },
    { name: t('card.draws'), value: t.shortNumber(card.draws), width: 104 },
    { name: t('card.rating'), value: card.rating === null ? '–' : t.shortNumber(Math.round(card.rating)), width: 128 },
    card.highestFloor > card.floors
      ? { name: t('card.spire'), value: t.shortNumber(card.highestFloor), width: 128, colour: COLOURS.lilac }
      : {
          name: t('card.tower'),
          value: `${t.shortNumber(card.highestFloor)}/${t.shortNumber(card.floors)}`,
          width: 128,
        },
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
