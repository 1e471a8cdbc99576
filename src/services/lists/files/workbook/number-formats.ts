import Fraction from 'fraction.js';
import type { Cell } from '../../../../game/lists/table/table.ts';
import { readXml } from './xml.ts';

export interface NumberFormat {
  kind: 'plain' | 'percent' | 'fraction' | 'date';
  /** The decimal places shown, of which `fixedPlaces` are shown even as zeros. All of them, if not given. */
  places?: number;
  fixedPlaces?: number;
}

/** What a spreadsheet keeps of a number. Digits past these are noise, as in 0.30000000000000004. */
const SIGNIFICANT_DIGITS = 15;
const LARGEST_DENOMINATOR = 1000;

/** The formats that a workbook names by id alone. */
const BUILT_IN: [first: number, last: number, code: string][] = [
  [1, 1, '0'],
  [2, 2, '0.00'],
  [3, 3, '#,##0'],
  [4, 4, '#,##0.00'],
  [9, 9, '0%'],
  [10, 10, '0.00%'],
  [12, 13, '# ?/?'],
  [14, 22, 'd-mmm'],
  [27, 36, 'd-mmm'],
  [45, 47, 'mm:ss'],
  [50, 58, 'd-mmm'],
];
/** Quoted words, escaped and padding characters, colours and currencies. `[h]` is elapsed hours, and stays. */
const DECORATION = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi;
const LONGEST_CODE = 255;

/** By the index that a cell's `s` gives. */
export async function readNumberFormats(styles: Uint8Array[] | undefined): Promise<NumberFormat[]> {
  const byId = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let section = '';
  await readXml(styles, {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId ?? 0);
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) section = name;
      if (name === 'numFmt' && section === 'numFmts') byId.set(id, formatOf(formatCode.slice(0, LONGEST_CODE)));
      if (name !== 'xf' || section !== 'cellXfs') return;
      const format = byId.get(id) ?? formatOf(BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? '');
      byId.set(id, format);
      formats.push(format);
    },
  });
  return formats;
}

function formatOf(code: string): NumberFormat {
  const [pattern = ''] = code.replace(DECORATION, '').split(';');
  if (/[dmyhs]/i.test(pattern)) return { kind: 'date' };
  if (pattern.includes('/')) return { kind: 'fraction' };
  if (!/[0#]/.test(pattern) || /e[+-]/i.test(pattern)) return { kind: 'plain' };
  const [, zeros = '', optional = ''] = /\.(0*)([#?]*)/.exec(pattern) ?? [];
  const capped = (places: number): number => Math.min(places, SIGNIFICANT_DIGITS);
  const kind = pattern.includes('%') ? 'percent' : 'plain';
  return { kind, places: capped(zeros.length + optional.length), fixedPlaces: capped(zeros.length) };
}

/** A stored number as its teacher sees it. */
export function numberCell(stored: string, { kind, places, fixedPlaces }: NumberFormat = { kind: 'plain' }): Cell {
  const value = Number(stored);
  if (kind === 'date') return { text: '', fault: 'date' };
  if (!Number.isFinite(value)) return { text: '', fault: 'formula' };
  const fraction = (kind === 'fraction' || places === undefined) && asFraction(value, kind === 'fraction');
  if (fraction) return { text: fraction, number: 'exact' };

  const exact = Number((kind === 'percent' ? value * 100 : value).toPrecision(SIGNIFICANT_DIGITS));
  const digits =
    places === undefined && !String(exact).includes('e') ? String(exact) : formatter(places, fixedPlaces).format(exact);
  return { text: kind === 'percent' ? `${digits}%` : digits, number: Number(digits) === exact ? 'exact' : 'rounded' };
}

/** Nobody would type 0.333333333333333, so a decimal that fills the cell is a fraction, if a simple one fits. */
function asFraction(value: number, always: boolean): string | undefined {
  if (Number.isInteger(value) || Math.abs(value) > 1e6) return undefined;
  const digits = value.toPrecision(SIGNIFICANT_DIGITS);
  if (!always && digits.endsWith('000')) return undefined;
  for (let bottom = 2; bottom <= LARGEST_DENOMINATOR; bottom++) {
    const top = Math.round(value * bottom);
    if (Math.abs(top / bottom - value) <= Math.abs(value) * 1e-14) return new Fraction(top, bottom).toFraction(always);
  }
  return undefined;
}

const formatters = new Map<string, Intl.NumberFormat>();

function formatter(places: number | undefined, fixedPlaces = 0): Intl.NumberFormat {
  const key = `${places} ${fixedPlaces}`;
  const digits =
    places === undefined
      ? { maximumSignificantDigits: SIGNIFICANT_DIGITS }
      : { minimumFractionDigits: fixedPlaces, maximumFractionDigits: places };
  const made =
    formatters.get(key) ?? new Intl.NumberFormat('en', { useGrouping: false, signDisplay: 'negative', ...digits });
  formatters.set(key, made);
  return made;
}
