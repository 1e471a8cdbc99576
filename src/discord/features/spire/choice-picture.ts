import { MAX_MANA } from '../../../game/character/character.ts';
import { RELIC_IDS, RELICS, type RelicId } from '../../../game/spire/relics.ts';
import type { Climber } from '../../../game/spire/run.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { paintMeter } from '../../core/pictures/meter.ts';
import { type Box, fillBox, fillDisc, fillPolygon, isolated, type Point } from '../../core/pictures/shapes.ts';
import { COLOURS, faded, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { widthOf, write } from '../../core/pictures/text.ts';
import { signed } from '../../core/views/text.ts';

export interface ChoicePicture {
  /** The one just cleared. */
  floor: number;
  climber: Climber;
  offer: readonly RelicId[];
  /** The health that healing would give. */
  healing: number;
}

interface RewardCard {
  name: string;
  sign: string;
  colour: string;
  paintJewel(pen: Pen): void;
}

const CARD = { y: 104, width: 224, height: 292, gap: 16 };
const GEM_CORNERS = { least: 5, cuts: 4 };
const GEM_RADIUS = 78;
const NAME_SIZE = 32;
const RAYS = 12;

/** The rewards as cards, over the run's health and mana. */
export function drawChoice(t: Translator, { floor, climber, offer, healing }: ChoicePicture): Promise<Buffer> {
  const cards: RewardCard[] = [
    ...offer.map((id) => {
      const { sign, colour } = RELICS[id];
      const cut = GEM_CORNERS.least + (RELIC_IDS.indexOf(id) % GEM_CORNERS.cuts);
      const paintJewel = (pen: Pen): void => paintGem(pen, cut, colour);
      return { name: t(`relic.${id}.name`), sign, colour, paintJewel };
    }),
    { name: t('spire.rest.name'), sign: signed(t, healing), colour: COLOURS.green, paintJewel: paintHeart },
  ];
  const step = CARD.width + CARD.gap;
  const left = (WIDTH - cards.length * step + CARD.gap) / 2;
  const half = (WIDTH - 3 * MARGIN) / 2;
  const health = { name: t('card.health'), value: climber.health, full: climber.maxHealth, colour: COLOURS.green };
  const mana = { name: t('card.mana'), value: climber.mana, full: MAX_MANA, colour: COLOURS.blue };
  return drawPicture(COLOURS.violet, (pen) => {
    const title = { size: 52, align: 'center', maxWidth: WIDTH - 2 * MARGIN } as const;
    write(pen, t('spire.choice.title', { floor }), [WIDTH / 2, 56], title);
    for (const [index, card] of cards.entries()) paintCard(pen, { ...CARD, x: left + index * step }, card);
    paintMeter(t, pen, { x: MARGIN, y: 436, width: half }, health);
    paintMeter(t, pen, { x: 2 * MARGIN + half, y: 436, width: half }, mana);
  });
}

function paintCard(pen: Pen, box: Box, { name, sign, colour, paintJewel }: RewardCard): void {
  const middle = box.x + box.width / 2;
  fillBox(pen, box, colour, 20);
  fillBox(pen, { x: box.x + 4, y: box.y + 4, width: box.width - 8, height: box.height - 8 }, COLOURS.panel, 16);
  isolated(pen, () => {
    pen.clip();
    pen.translate(middle, box.y + 108);
    const rays = corners(2 * RAYS, box.height);
    for (let ray = 0; ray < RAYS; ray++)
      fillPolygon(pen, [[0, 0], ...rays.slice(2 * ray, 2 * ray + 2)], faded(colour, 0.1));
    fillDisc(pen, [0, 0], GEM_RADIUS + 14, faded(colour, 0.16));
    paintJewel(pen);
    write(pen, sign, [0, -3], { size: sign.length > 1 ? 52 : 80, colour: COLOURS.night, align: 'center' });
  });
  const maxWidth = box.width - 24;
  const rows = inRows(pen, name, maxWidth);
  for (const [index, row] of rows.entries()) {
    const y = box.y + 240 + (index - (rows.length - 1) / 2) * (NAME_SIZE + 4);
    write(pen, row, [middle, y], { size: NAME_SIZE, align: 'center', maxWidth });
  }
}

/** Lit from above. */
function paintGem(pen: Pen, count: number, colour: string): void {
  const [rim, face] = [corners(count, GEM_RADIUS), corners(count, 0.72 * GEM_RADIUS)];
  fillPolygon(pen, rim, colour);
  for (let side = 0; side < count; side++) {
    const next = (side + 1) % count;
    const facet = [rim[side], rim[next], face[next], face[side]] as Point[];
    const light = Math.cos((2 * Math.PI * (side + 0.5)) / count + 0.6);
    fillPolygon(pen, facet, light > 0 ? faded(COLOURS.text, 0.55 * light) : faded(COLOURS.night, -0.45 * light));
  }
  fillPolygon(pen, face, faded(COLOURS.text, 0.3));
}

function paintHeart(pen: Pen): void {
  pen.beginPath();
  pen.moveTo(0, 72);
  pen.bezierCurveTo(-124, -4, -58, -100, 0, -42);
  pen.bezierCurveTo(58, -100, 124, -4, 0, 72);
  pen.fillStyle = COLOURS.green;
  pen.fill();
}

/** Of a regular polygon about the origin, clockwise from the top. */
function corners(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** A name too wide for one row breaks at its last space. */
function inRows(pen: Pen, name: string, maxWidth: number): string[] {
  const space = name.lastIndexOf(' ');
  return space < 0 || widthOf(pen, name, NAME_SIZE) <= maxWidth
    ? [name]
    : [name.slice(0, space), name.slice(space + 1)];
}
