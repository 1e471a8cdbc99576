import { posix } from 'node:path';
import { findLayout } from '../../../../game/lists/table/layout.ts';
import { type Table, tidyText } from '../../../../game/lists/table/table.ts';
import { UnreadableFile } from '../fault.ts';
import { readNumberFormats } from './number-formats.ts';
import { readSheet, readStrings } from './sheet.ts';
import { type Parts, unzip } from './unzip.ts';
import { readXml } from './xml.ts';

const LONGEST_SHEET_NAME = 31;

interface Link {
  /** The last word of its type, such as `worksheet`. */
  type: string;
  path: string;
}

/**
 * The first visible sheet with a header, or else the first that could be a list. `sheet` is its name, if there are others.
 * The parts are read here because the libraries for workbooks either drop number formats, without which 25% is 0.25 and
 * a third is 0.333333333333333, or fill in a sheet's whole range.
 */
export async function readWorkbook(bytes: Uint8Array, locale: string): Promise<Table & { sheet?: string }> {
  const parts = await unzip(bytes);
  const path =
    [...(await linksOf(parts, '')).values()].find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  if (!parts.has(path) || !/workbook[^/]*\.xml$/.test(path)) {
    throw new UnreadableFile(parts.has('content.xml') ? 'openDocument' : 'otherFormat');
  }
  const links = await linksOf(parts, path);
  const partOfType = (wanted: string): Uint8Array[] | undefined =>
    parts.get([...links.values()].find(({ type }) => type === wanted)?.path ?? '');
  const { sheets, uncalculated } = await readContents(parts, path, links);
  const shared = {
    strings: await readStrings(partOfType('sharedStrings')),
    formats: await readNumberFormats(partOfType('styles')),
    locale,
    uncalculated,
  };

  let best: (Table & { sheet?: string; fit: number }) | undefined;
  for (const [part, name] of sheets) {
    const rows = await readSheet(part, shared);
    const layout = findLayout({ rows });
    const fit = typeof layout === 'string' ? Number(layout !== 'empty') : layout.header ? 3 : 2;
    if (!best || fit > best.fit) best = { rows, fit, sheet: sheets.size > 1 ? name : undefined };
    if (fit === 3) break;
  }
  if (!best) throw new UnreadableFile('empty');
  return best;
}

/** `sheets` has each visible sheet's part, with its name. */
async function readContents(
  parts: Parts,
  path: string,
  links: Map<string, Link>,
): Promise<{ sheets: Map<Uint8Array[], string>; uncalculated: boolean }> {
  const sheets = new Map<Uint8Array[], string>();
  let uncalculated = false;
  await readXml(parts.get(path), {
    open(element, { name = '', state = 'visible', ...rest }) {
      uncalculated ||= element === 'calcPr' && rest.fullCalcOnLoad === '1';
      if (element !== 'sheet' || state !== 'visible') return;
      const id = Object.entries(rest).find(([attribute]) => attribute.endsWith(':id'))?.[1];
      const part = parts.get(links.get(id ?? '')?.path ?? '');
      if (!part) throw new UnreadableFile('damaged');
      sheets.set(part, tidyText(name.slice(0, LONGEST_SHEET_NAME)));
    },
  });
  return { sheets, uncalculated };
}

/** What the part at `path` refers to, by id. */
async function linksOf(parts: Parts, path: string): Promise<Map<string, Link>> {
  const folder = posix.dirname(path);
  const links = new Map<string, Link>();
  await readXml(parts.get(posix.join(folder, '_rels', `${posix.basename(path)}.rels`)), {
    open(_element, { Id, Type = '', Target = '' }) {
      if (Id)
        links.set(Id, { type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1).toLowerCase() });
    },
  });
  return links;
}
