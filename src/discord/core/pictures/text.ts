import type { Pen } from './canvas.ts';
import type { Coverage } from './font.ts';
import type { Point } from './shapes.ts';
import { COLOURS, SMALL_TYPE, WIDTH } from './style.ts';

type TextStyle = { size?: number; colour?: string; align?: 'left' | 'center' | 'right'; maxWidth?: number };

/** More than fits across a picture; it bounds the work of cutting. */
const MAX_CHARACTERS = 120;

/** Characters that are no text, and accents that would pile up over other text. */
const UNRULY = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}\p{Bidi_Control}]|\p{Script=Inherited}{3}|\p{Mn}{4}/u;

/** A symbol, punctuation mark or filler, with the joiners and selectors that build emoji. */
const ORNAMENT = /[\p{S}\p{P}\p{Default_Ignorable_Code_Point}][\p{Cf}\p{M}]*/gu;

/**
 * The text if the fonts have all of it, else the same without its ornaments and fancy letter forms, else nothing:
 * with a letter missing it would be someone else's name. The message around a picture always has the name.
 */
export function drawableText(text: string, canDraw: Coverage): string {
  const asLine = (candidate: string): string | undefined => {
    const line = candidate.normalize('NFC').replace(/\s+/g, ' ').trim();
    return !UNRULY.test(line) && canDraw(line) ? line : undefined;
  };
  const whole = asLine(text);
  if (whole !== undefined) return whole;
  const undecorated = text.normalize('NFKC').replace(ORNAMENT, (sign) => (canDraw(sign) ? sign : ' '));
  return (/[\p{L}\p{N}]/u.test(undecorated) && asLine(undecorated)) || '';
}

/**
 * Writes one line, centred on the height `y`, and returns its width.
 * Text too wide shrinks as far as the small type and is then cut.
 */
export function write(pen: Pen, text: string, [x, y]: Point, style: TextStyle = {}): number {
  const { size = SMALL_TYPE, colour = COLOURS.text, align = 'left', maxWidth = WIDTH } = style;
  const whole = drawableText(text, pen.canDraw);
  const fullWidth = widthOf(pen, whole, size);
  const fittedSize = fullWidth <= maxWidth ? size : Math.max(SMALL_TYPE, Math.floor((size * maxWidth) / fullWidth));
  pen.font = pen.fontFor(whole, fittedSize);
  const line = cutToWidth(pen, whole, maxWidth);
  pen.fillStyle = colour;
  pen.textAlign = align;
  // Isolated, a name runs in its own direction, so one in Arabic ends on the left.
  pen.fillText(`\u2068${line}\u2069`, x, Math.round(y + 0.35 * fittedSize));
  return pen.measureText(line).width;
}

/** The first wording that `write` can fit without cutting it, or else the last. */
export function firstFitting(pen: Pen, maxWidth: number, ...wordings: string[]): string {
  return wordings.find((text) => widthOf(pen, text, SMALL_TYPE) <= maxWidth) ?? wordings.at(-1) ?? '';
}

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = pen.fontFor(text, size);
  return pen.measureText(text).width;
}

function cutToWidth(pen: Pen, text: string, maxWidth: number): string {
  if (pen.measureText(text).width <= maxWidth) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment).slice(0, MAX_CHARACTERS);
  const cutAt = (length: number): string => `${letters.slice(0, length).join('').trimEnd()}…`;
  let [fits, tooMany] = [0, letters.length];
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    if (pen.measureText(cutAt(middle)).width <= maxWidth) fits = middle;
    else tooMany = middle;
  }
  return cutAt(fits);
}
