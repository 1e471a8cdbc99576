import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Table } from '../../../game/lists/table/table.ts';
import { readDelimited } from './delimited.ts';
import { UnreadableFile } from './fault.ts';

const BYTE_ORDER_MARKS = Object.entries({ efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' });
const ANKI_SETTING = /^#(?:separator|html|tags|columns|notetype|deck|(?:tags|deck|guid|notetype) column):/i;
/** Rich text, web pages and JSON are text, but not rows. */
const OTHER_TEXT_FORMAT = /^\s*(?:\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s?\{\s*")/i;

export async function readText(bytes: Buffer): Promise<Table> {
  const start = bytes.toString('hex', 0, 3);
  const [, marked] = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark)) ?? [];
  const guessedEncoding = !marked && !isUtf8(bytes);
  const text = iconv.decode(bytes, guessedEncoding ? 'windows-1252' : (marked ?? 'utf-8'));
  if (text.includes('\0') || OTHER_TEXT_FORMAT.test(text.slice(0, 100))) throw new UnreadableFile('otherFormat');
  const read = ANKI_SETTING.test(text) ? (await import('./anki.ts')).readAnki : readDelimited;
  return { ...(await read(text)), guessedEncoding };
}
