import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { type Fonts, openFonts } from './font.ts';
import { COLOURS, HEIGHT, WIDTH } from './style.ts';

export type Pen = SKRSContext2D & Fonts;

/** Twice the bytes of lossy WebP, but exact, and encoded in under half the time. */
const LOSSLESS = 100;

let surface: { canvas: Canvas; pen: Pen } | undefined;
let lastPicture: Promise<unknown> = Promise.resolve();

/**
 * Paints on the shared background and encodes off the main thread.
 * Pictures take turns on one canvas, because a dropped canvas's native memory is freed late.
 */
export function drawPicture(accent: string, paint: (pen: Pen) => void): Promise<Buffer> {
  const picture = lastPicture.then(async () => {
    surface ??= await openSurface();
    const { canvas, pen } = surface;
    pen.reset();
    paintBackground(pen, accent);
    paint(pen);
    return canvas.encode('webp', LOSSLESS);
  });
  // The caller hears of a failure through `picture`; the next in line must still be drawn.
  lastPicture = picture.catch(() => undefined);
  return picture;
}

async function openSurface(): Promise<{ canvas: Canvas; pen: Pen }> {
  // The host's fonts are not read in advance. A glyph that the bundled fonts lack is still looked for in them.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  const canvas = createCanvas(WIDTH, HEIGHT);
  const fonts = openFonts(GlobalFonts, createCanvas(1, 1).getContext('2d'));
  return { canvas, pen: Object.assign(canvas.getContext('2d'), fonts) };
}

function paintBackground(pen: Pen, accent: string): void {
  pen.fillStyle = COLOURS.night;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  // Squared paper, as in an exercise book.
  pen.fillStyle = '#1b1937';
  for (let x = 31; x < WIDTH; x += 32) pen.fillRect(x, 0, 2, HEIGHT);
  for (let y = 31; y < HEIGHT; y += 32) pen.fillRect(0, y, WIDTH, 2);
  pen.fillStyle = accent;
  pen.fillRect(0, 0, WIDTH, 8);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  // Otherwise the host's language would choose among letter forms.
  pen.lang = 'en';
}
