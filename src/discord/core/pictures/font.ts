import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { GlobalFonts, SKRSContext2D } from '@napi-rs/canvas';

/** Whether all of a text has glyphs, in the bundled fonts or in those that the canvas borrows from the host. */
export type Coverage = (text: string) => boolean;

export interface Fonts {
  /** The canvas's `font` for this text. A font is read when a text first needs it. */
  fontFor(text: string, size: number): string;
  canDraw: Coverage;
}

const MAIN = 'Sumdown Commissioner';
const WIDE_BOX = 'Sumdown wide box';

/** A character is looked for in the main font, then in these, and then in the host's. */
const SCRIPTS = ['Arabic', 'Devanagari', 'Thai'].map((script) => ({
  family: `Sumdown ${script}`,
  file: `noto-sans-${script.toLowerCase()}/700Bold/NotoSans${script}_700Bold.ttf`,
  letters: new RegExp(`\\p{Script_Extensions=${script}}`, 'u'),
}));

const PRINTABLE_ASCII = /^[ -~]*$/;
const PROBE_SIZE = 16;

export function openFonts(registry: typeof GlobalFonts, probe: SKRSContext2D): Fonts {
  const loaded = new Set<string>();
  const load = (family: string, read: () => Buffer): string => {
    if (!loaded.has(family) && !registry.register(read(), family)) throw new Error(`Could not load the font ${family}`);
    loaded.add(family);
    return family;
  };
  const main = readFont('commissioner/700Bold/Commissioner_700Bold.ttf');
  load(MAIN, () => main);
  load(WIDE_BOX, () => withWideBox(main));

  const fontFor = (text: string, size: number, first = MAIN): string => {
    const needed = SCRIPTS.filter(({ letters }) => letters.test(text));
    const families = [first, ...needed.map(({ family, file }) => load(family, () => readFont(file)))];
    return `${size}px "${families.join('", "')}"`;
  };
  const widthWith = (first: string, text: string): number => {
    probe.font = fontFor(text, PROBE_SIZE, first);
    return probe.measureText(text).width;
  };
  // The canvas cannot be asked what it lacks, and characters cannot be tried singly: a letter and its marks
  // become boxes unless one font has them all. So the whole text is measured with each width of box.
  const canDraw: Coverage = (text) =>
    PRINTABLE_ASCII.test(text) || widthWith(WIDE_BOX, text) < widthWith(MAIN, text) + PROBE_SIZE;
  return { fontFor, canDraw };
}

function readFont(file: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`));
}

/** A copy in which the box that stands for a missing glyph is many letters wide. It is measured, and never drawn. */
function withWideBox(font: Buffer): Buffer {
  const copy = Buffer.from(font);
  // TrueType's directory gives a table's place 8 bytes after its tag, and `hmtx` opens with the box's width.
  copy.writeUInt16BE(0x7fff, copy.readUInt32BE(copy.indexOf('hmtx') + 8));
  return copy;
}
