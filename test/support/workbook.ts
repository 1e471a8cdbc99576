import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

const DEFLATED = 8;
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Text, a number, a number with the code of its format, or a cell's own attributes and XML. */
export type SheetCell = string | number | null | { value: number; format: string } | { type?: string; xml: string };

export interface Sheet {
  name?: string;
  hidden?: boolean;
  /** Or what stands inside `sheetData`. */
  rows: SheetCell[][] | string;
}

/** An .xlsx file, with its text inside its cells. `more` adds parts or replaces them. */
export function workbook(sheets: Sheet[], more: Record<string, string> = {}): Buffer {
  const formats = ['General'];
  const cellXml = (cell: SheetCell, address: string) => {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if ('xml' in cell) return `<c r="${address}" t="${cell.type ?? 'n'}">${cell.xml}</c>`;
    return `<c r="${address}" s="${formats.push(cell.format) - 1}"><v>${cell.value}</v></c>`;
  };
  const rowXml = (cells: SheetCell[], index: number) =>
    `<row r="${index + 1}">${each(cells, (cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1)))}</row>`;
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;

  const parts = {
    '_rels/.rels': `<Relationships>${link('book', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${LINKS}"><sheets>${each(
      sheets,
      ({ name, hidden }, index) =>
        `<sheet name="${name ?? `Sheet${index + 1}`}" state="${hidden ? 'hidden' : 'visible'}" r:id="s${index}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('styles', 'styles', 'styles.xml')}${link('strings', 'sharedStrings', 'sharedStrings.xml')}${each(
      sheets,
      (_, index) => link(`s${index}`, 'worksheet', `/xl/worksheets/sheet${index}.xml`),
    )}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows }, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : each(rows, rowXml)}</sheetData></worksheet>`,
      ]),
    ),
    'xl/styles.xml': `<styleSheet><numFmts>${each(
      formats,
      (code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${escaped(code)}"/>`,
    )}</numFmts><cellXfs>${each(formats, (_, index) => `<xf numFmtId="${164 + index}"/>`)}</cellXfs></styleSheet>`,
    ...more,
  };
  return zipOf(parts);
}

export function zipOf(parts: Record<string, string>): Buffer {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 }),
  );
}

/** An archive of one sheet that claims to be 100 bytes long, and unzips to that many megabytes of spaces. */
export function zipBomb(megabytes: number): Buffer {
  // A flushed block ends on a byte, so copies of it make one stream.
  const block = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { level: 9, finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]);
  const name = Buffer.from('xl/worksheets/sheet1.xml');
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04', 'latin1');
  header.writeUInt16LE(DEFLATED, 8);
  header.writeUInt32LE(stream.length, 18);
  header.writeUInt32LE(100, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, name, stream]);
}

function each<Item>(items: Item[], xmlOf: (item: Item, index: number) => string) {
  return items.map(xmlOf).join('');
}

function escaped(text: string) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
