import { CLASS_IDS, CLASSES, type ClassId } from '../../../game/duel/classes.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { CLASS_COLOURS, paintClassEmblem } from '../../core/pictures/class-emblem.ts';
import { type Box, fillBox, isolated } from '../../core/pictures/shapes.ts';
import { COLOURS, HEIGHT, WIDTH } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';

/** A member's class and level. */
export interface Standing {
  classId: ClassId;
  level: number;
}

const COLUMNS = 2;
const GAP = 20;
const TOP = 8;
const RIM = 6;
const TILE = {
  width: (WIDTH - GAP) / COLUMNS - GAP,
  height: (HEIGHT - TOP - GAP) / Math.ceil(CLASS_IDS.length / COLUMNS) - GAP,
};

export function standingText(t: Translator, own: Standing, id: ClassId): string {
  if (id === own.classId) return t('classes.yours');
  const { level } = CLASSES[id];
  return own.level < level ? t('classes.level', { level }) : t('classes.open');
}

/** A tile for each class: the one shown has a bright rim, and those still shut are dim. */
export function drawRoster(t: Translator, own: Standing, shown: ClassId): Promise<Buffer> {
  return drawPicture(CLASS_COLOURS[shown].bright, (pen) => {
    for (const [index, id] of CLASS_IDS.entries()) {
      const x = GAP + (index % COLUMNS) * (TILE.width + GAP);
      const y = TOP + GAP + Math.floor(index / COLUMNS) * (TILE.height + GAP);
      if (id === shown) {
        const rim = { x: x - RIM, y: y - RIM, width: TILE.width + 2 * RIM, height: TILE.height + 2 * RIM };
        fillBox(pen, rim, CLASS_COLOURS[id].bright, 20 + RIM);
      }
      paintTile(t, pen, { x, y, ...TILE }, own, id, id === shown || own.level >= CLASSES[id].level);
    }
  });
}

function paintTile(t: Translator, pen: Pen, tile: Box, own: Standing, id: ClassId, isLit: boolean): void {
  const { x, y, width, height } = tile;
  fillBox(pen, tile, isLit ? CLASS_COLOURS[id].deep : COLOURS.panel, 20);
  isolated(pen, () => {
    pen.translate(x + 96, y + 84);
    pen.scale(1.3, 1.3);
    paintClassEmblem(pen, id, isLit);
  });
  const name = { size: 48, colour: isLit ? COLOURS.text : COLOURS.muted, maxWidth: width - 48 };
  write(pen, t(`class.${id}.name`), [x + 26, y + height - 38], name);

  const isOwn = id === own.classId;
  const tag = { x: x + width - 166, y: y + 18, width: 150, height: 46 };
  fillBox(pen, tag, isOwn ? COLOURS.gold : COLOURS.night, 23);
  write(pen, standingText(t, own, id), [tag.x + tag.width / 2, tag.y + tag.height / 2], {
    size: 30,
    colour: isOwn ? COLOURS.night : COLOURS.text,
    align: 'center',
    maxWidth: tag.width - 20,
  });
}
