import type { BadgeId } from '../../../game/badges/badges.ts';
import type { ClassId } from '../../../game/duel/classes.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { CLASS_COLOURS, paintClassEmblem } from '../../core/pictures/class-emblem.ts';
import { paintCrest } from '../../core/pictures/honours.ts';
import { paintMeter } from '../../core/pictures/meter.ts';
import { fillBox, fillDisc, isolated } from '../../core/pictures/shapes.ts';
import { COLOURS, MARGIN, SMALL_TYPE, WIDTH } from '../../core/pictures/style.ts';
import { firstFitting, widthOf, write } from '../../core/pictures/text.ts';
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
const LEVEL_WIDTH = 288;
const COLUMN_GAP = 10;
const SHEET_X = 328;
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
    paintLevel(t, pen, card, bright);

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

function paintLevel(t: Translator, pen: Pen, card: Card, colour: string): void {
  const [level, name] = [t.shortNumber(card.level), t(`class.${card.classId}.name`)];
  const maxWidth = LEVEL_WIDTH - 18;
  const text = firstFitting(pen, maxWidth, t('card.level', { level, name }), `${name} ${level}`);
  fillBox(pen, { x: CREST_X - LEVEL_WIDTH / 2, y: 256, width: LEVEL_WIDTH, height: 48 }, colour, 24);
  write(pen, text, [CREST_X, 280], { size: 32, colour: COLOURS.night, align: 'center', maxWidth });
}

function paintRecord(t: Translator, pen: Pen, card: Card): void {
  const figures = [
    { name: t('card.wins'), value: t.shortNumber(card.wins) },
    { name: t('card.losses'), value: t.shortNumber(card.losses) },
    { name: t('card.draws'), value: t.shortNumber(card.draws) },
    { name: t('card.rating'), value: card.rating === null ? '–' : t.shortNumber(Math.round(card.rating)) },
    card.highestFloor > card.floors
      ? { name: t('card.spire'), value: t.shortNumber(card.highestFloor), colour: COLOURS.lilac }
      : {
          name: t('card.tower'),
          value: `${t.shortNumber(card.highestFloor)}/${t.shortNumber(card.floors)}`,
        },
    { name: t('card.score'), value: t.shortNumber(card.score), colour: COLOURS.gold },
  ];
  fillBox(pen, { x: MARGIN, y: 322, width: WIDTH - 2 * MARGIN, height: 90 }, COLOURS.panel, 16);
  // Each column is as wide as its words need, and they share what is left.
  const needOf = ({ name, value }: (typeof figures)[number]): number =>
    Math.max(widthOf(pen, name, SMALL_TYPE), widthOf(pen, value, SMALL_TYPE));
  const spare = (WIDTH - 2 * MARGIN - figures.reduce((sum, figure) => sum + needOf(figure), 0)) / figures.length;
  const gap = spare > 2 * COLUMN_GAP ? 2 * COLUMN_GAP : COLUMN_GAP;
  let x = MARGIN;
  for (const figure of figures) {
    const width = needOf(figure) + spare;
    const column = { align: 'center', maxWidth: width - gap } as const;
    write(pen, figure.value, [x + width / 2, 351], { ...column, size: 38, colour: figure.colour });
    write(pen, figure.name, [x + width / 2, 389], { ...column, colour: COLOURS.muted });
    x += width;
  }
}
