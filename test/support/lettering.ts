import { drawPicture, type Pen } from '../../src/discord/core/pictures/canvas.ts';
import { HEIGHT, SMALL_TYPE, WIDTH } from '../../src/discord/core/pictures/style.ts';

type Area = { left: number; right: number; top: number; bottom: number };
/** A line of text, with the area of its ink. */
type Line = Area & { text: string; size: number };
export type Lettering = { lines: Line[]; boxes: Area[]; undrawable: string[] };

/** Less than this between two texts on a line, and they read as one. */
const WORD_GAP = 8;
/** Under the accent's stripe. */
const PAGE = { left: 4, right: WIDTH - 4, top: 8, bottom: HEIGHT };

/** What `draw` writes. It watches the one shared pen and skips the encoding, which is most of a picture's cost. */
export async function letteringOf(draw: () => Promise<Buffer>): Promise<Lettering> {
  const pen = await sharedPen();
  const { fillText, roundRect } = Object.getPrototypeOf(pen);
  const { canDraw } = pen;
  const found: Lettering = { lines: [], boxes: [], undrawable: [] };
  const watched = {
    roundRect(x, y, width, height, radius) {
      found.boxes.push(placed(pen, { left: x, right: x + width, top: y, bottom: y + height }));
      roundRect.call(pen, x, y, width, height, radius);
    },
    fillText(text, x, y) {
      const ink = pen.measureText(text);
      const area = placed(pen, {
        left: x - ink.actualBoundingBoxLeft,
        right: x + ink.actualBoundingBoxRight,
        top: y - ink.actualBoundingBoxAscent,
        bottom: y + ink.actualBoundingBoxDescent,
      });
      const { a, b } = pen.getTransform();
      const size = Number.parseFloat(pen.font) * Math.hypot(a, b);
      found.lines.push({ ...area, text: text.replace(/\p{Bidi_Control}/gu, ''), size });
      fillText.call(pen, text, x, y);
    },
    canDraw(text) {
      const covered = canDraw(text);
      if (!covered) found.undrawable.push(text);
      return covered;
    },
  };
  Object.assign(pen, watched);
  Object.assign(pen.canvas, { encode: async () => Buffer.alloc(0) });
  try {
    await draw();
  } finally {
    Object.assign(pen, { fillText, roundRect, canDraw });
    Reflect.deleteProperty(pen.canvas, 'encode');
  }
  return found;
}

/** Each way in which a text cannot be read whole. Only one that matches `ownText`, a member's, may be cut. */
export function faultsOf({ lines, boxes, undrawable }: Lettering, ownText: RegExp): string[] {
  // Lone signs are ornaments: the charges of a crest, and confetti.
  const texts = lines.filter(({ text }) => /\p{L}.|.\p{L}|\d|…/u.test(text));
  const faults = texts.flatMap((line, index) =>
    [
      line.text.endsWith('…') && !ownText.test(line.text) && 'is cut',
      /\p{L}{2}/u.test(line.text) && line.size < SMALL_TYPE - 0.5 && 'is too small to read',
      !holds(PAGE, line) && 'runs off the picture',
      boxes.some((box) => touches(box, line, 0) && !holds(box, line)) && 'crosses the edge of a box',
      ...texts.slice(index + 1).map((other) => touches(line, other, WORD_GAP) && `runs into "${other.text}"`),
    ].flatMap((fault) => (fault ? [`"${line.text}" ${fault}`] : [])),
  );
  const lost = [...new Set(undrawable)].filter((text) => !ownText.test(text));
  return [...faults, ...lost.map((text) => `"${text}" has no font`)];
}

let shared: Pen | undefined;

async function sharedPen(): Promise<Pen> {
  if (!shared) await drawPicture('#ffffff', (pen) => (shared = pen));
  return shared;
}

function placed(pen: Pen, { left, right, top, bottom }: Area): Area {
  const { a, b, c, d, e, f } = pen.getTransform();
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => [a * x + c * y + e, b * x + d * y + f]));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function holds(outer: Area, inner: Area): boolean {
  return (
    inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
  );
}

function touches(one: Area, other: Area, gap: number): boolean {
  const across = one.left < other.right + gap && other.left < one.right + gap;
  return across && one.top < other.bottom && other.top < one.bottom;
}
