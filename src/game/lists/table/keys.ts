import { letterIndex } from './headings.ts';
import type { Layout } from './layout.ts';
import type { Row, RowFault } from './table.ts';

/** A key names the right choices by their places, as in `1,4` or `B`, or repeats one's text. */
export type KeyStyle = 'place' | 'text';

/** A spreadsheet that writes decimal commas takes `2,3` for a number, which comes back as `2.3`. */
const BETWEEN_PLACES = /[\s,.;|&+/]+/;

/** What a row shows of its file's style, if only one way of reading its key works. */
export function keyStyleShownBy(row: Row, layout: Layout): KeyStyle | undefined {
  const { place, text } = readings(row, layout);
  if (!place === !text) return undefined;
  return place ? 'place' : 'text';
}

/** Whether the key is an answer in its own right, such as `56`, that none of the row's choices repeats. */
export function keyStandsApart(row: Row, layout: Layout): boolean {
  const written = row.cells[layout.key ?? -1]?.text;
  if (!written || !layout.options.some(({ column }) => row.cells[column])) return false;
  const couldBePlace = (place: number): boolean => layout.options.some(({ index }) => index === place);
  return !placesIn(written).every(couldBePlace) && !readings(row, layout).text;
}

/** The columns of the right choices. With no style to go by, a key such as `2` must mean the same either way. */
export function markedColumns(row: Row, layout: Layout, style: KeyStyle | undefined): number[] | RowFault {
  if (layout.key === undefined || !row.cells[layout.key]) return 'unmarked';
  const { place, text } = readings(row, layout);
  if (!style && place && text && place.join() !== text.join()) return 'markedAmbiguous';
  return (style ? { place, text }[style] : (place ?? text)) ?? 'markedMissing';
}

function readings({ cells }: Row, { key = -1, options }: Layout): Record<KeyStyle, number[] | undefined> {
  const written = cells[key]?.text ?? '';
  const offered = options.filter(({ column }) => cells[column]);
  const places = placesIn(written);
  const byPlace = offered.filter(({ index }) => places.includes(index));
  const matching = (fold: (text: string) => string): number[] =>
    offered.map(({ column }) => column).filter((column) => fold(cells[column]?.text ?? '') === fold(written));
  const exact = matching((text) => text);
  const byText = exact.length > 0 ? exact : matching((text) => text.toLowerCase());
  return {
    place:
      places.length > 0 && byPlace.length === new Set(places).size ? byPlace.map(({ column }) => column) : undefined,
    text: byText.length > 0 ? byText : undefined,
  };
}

function placesIn(key: string): number[] {
  return key.replace(/\.0+$/, '').split(BETWEEN_PLACES).filter(Boolean).map(placeOf);
}

function placeOf(word: string): number {
  return /^[a-f]$/i.test(word) ? letterIndex(word) : Number(word);
}
