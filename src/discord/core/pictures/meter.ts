import type { Translator } from '../../../locales/translator.ts';
import type { Pen } from './canvas.ts';
import { type Box, fillBox, share } from './shapes.ts';
import { COLOURS } from './style.ts';
import { write } from './text.ts';

export interface Meter {
  name: string;
  value: number;
  full: number;
  colour: string;
}

/** A name and its figures on the height `y`, over a bar. */
export function paintMeter(t: Translator, pen: Pen, { x, y, width }: Omit<Box, 'height'>, meter: Meter): void {
  const { name, value, full, colour } = meter;
  write(pen, name, [x, y], { size: 28, colour: COLOURS.muted });
  write(pen, `${t.shortNumber(value)} / ${t.shortNumber(full)}`, [x + width, y], { size: 30, align: 'right' });
  const track = { x, y: y + 20, width, height: 20 };
  fillBox(pen, track, COLOURS.grid, 10);
  if (value > 0)
    fillBox(pen, { ...track, width: Math.max(track.height, width * share(value, 0, full, 1)) }, colour, 10);
}
