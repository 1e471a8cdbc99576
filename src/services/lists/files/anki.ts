import { Parser } from 'htmlparser2';
import { savedCell } from '../../../game/lists/table/escapes.ts';
import { type Cell, LONGEST_CELL, type Table, textCell } from '../../../game/lists/table/table.ts';
import { findSeparator, readRows } from './delimited.ts';
import { Rows } from './rows.ts';
import { smallText } from './small-text.ts';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const SETTING = /#([a-z ]+):([^\r\n]*)(?:\r\n?|\n|$)/giy;
const BLOCKS = new Set(['br', 'div', 'p', 'li', 'tr']);
const MEDIA_TAGS = new Set(['img', 'audio', 'video', 'svg', 'object']);
const SOUND_OR_CLOZE = /\[sound:|\{\{c\d+::/;

/** Anki's "Notes in Plain Text": lines such as `#separator:tab`, then a note a row. */
export async function readAnki(text: string): Promise<Table> {
  const lines = [...text.slice(0, LONGEST_CELL).matchAll(SETTING)];
  const settings = new Map(lines.map(([, key = '', value = '']) => [key.toLowerCase(), value.toLowerCase()]));
  // A spreadsheet pads these lines with separators.
  const wordOf = (key: string): string => /\w+/.exec(settings.get(key) ?? '')?.[0] ?? '';
  const body = text.slice(lines.reduce((length, [line]) => length + line.length, 0));
  const named = SEPARATORS.get(wordOf('separator')) ?? settings.get('separator')?.charAt(0);
  // It may also have saved the rows with another.
  const separator = named && body.includes(named) ? named : await findSeparator(body);
  const aside = [...settings.keys()].filter((key) => key.endsWith(' column')).map((key) => Number(wordOf(key)) - 1);
  const cellOf = wordOf('html') === 'true' ? htmlCell : savedCell;
  const cellsOf = (fields: string[]): (Cell | undefined)[] =>
    fields
      .filter((_, column) => !aside.includes(column))
      .map((field) =>
        SOUND_OR_CLOZE.test(field) ? { text: cellOf(field)?.text ?? '', fault: 'media' } : cellOf(field),
      );

  const rows = new Rows();
  await readRows(body, { separator, rowsBefore: lines.length, cellsOf }, rows);
  return { rows: rows.all, separator, cards: true };
}

function htmlCell(html: string): Cell | undefined {
  if (html.length > LONGEST_CELL || !/[<&]/.test(html)) return savedCell(html);
  let text = '';
  let hasMedia = false;
  const starts: number[] = [];
  new Parser({
    onopentagname(name) {
      hasMedia ||= MEDIA_TAGS.has(name);
      if (name === 'br' || (BLOCKS.has(name) && !text.endsWith('\n'))) text += '\n';
      starts.push(text.length);
    },
    ontext(piece) {
      text += piece;
    },
    onclosetag(name) {
      const start = starts.pop() ?? text.length;
      if (name === 'sup' || name === 'sub') text = text.slice(0, start) + smallText(text.slice(start), name);
      else if (name === 'style' || name === 'script') text = text.slice(0, start);
      else if (BLOCKS.has(name) && !text.endsWith('\n')) text += '\n';
    },
  }).end(html);
  const cell = textCell(text);
  return hasMedia ? { text: cell?.text ?? '', fault: 'media' } : cell;
}
