import { type Bracket, nextMatchOf, placesOf, roundsAfter, type Seed } from '../../../game/tournament/bracket.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { paintShield } from '../../core/pictures/crest.ts';
import { paintCrown } from '../../core/pictures/honours.ts';
import { fillBox, fillDisc, isolated, type Point, strokeLine } from '../../core/pictures/shapes.ts';
import { COLOURS, faded, HEIGHT, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { write } from '../../core/pictures/text.ts';

interface Player {
  name: string;
  crestSeed: string;
}

const TOP = 84;
const FIELD = HEIGHT - TOP - 12;
const EDGE = 16;
const PLATE = { width: 236, mostHeight: 64, seedWidth: 48 };
/** Kept free on each side of the middle, for the trophy. */
const TROPHY_ROOM = 58;
const TROPHY: Point = [WIDTH / 2, TOP + FIELD / 2];

/** Two halves that meet at the trophy. A phone has room for each name once, so a gold line shows how far its player has come. */
export function drawBracketPicture(t: Translator, bracket: Bracket, players: readonly Player[]): Promise<Buffer> {
  const places = placesOf(bracket);
  const points = layOut(bracket);
  const champion = places.at(-1);
  const isIn = (seed: Seed): boolean => seed === champion || nextMatchOf(bracket, seed) !== null;
  return drawPicture(COLOURS.gold, (pen) => {
    paintHeading(t, pen, bracket, players[champion ?? -1]);
    const paths = points.slice(0, -1).map(([x, y], place) => {
      const next = bracket.matches.length + 1 + Math.floor(place / 2);
      const [toX, toY] = points[next] ?? TROPHY;
      const seed = places[place];
      const wentThrough = typeof seed === 'number' && seed === places[next];
      const line: Point[] = [
        [x, y],
        [toX, y],
        [toX, toY],
      ];
      return { line, isEmpty: seed === null, colour: wentThrough && (isIn(seed) ? COLOURS.gold : COLOURS.muted) };
    });
    for (const { line, isEmpty } of paths) if (!isEmpty) strokeLine(pen, line, { colour: COLOURS.grid, width: 4 });
    for (const { line, colour } of paths)
      if (colour) strokeLine(pen, line, { colour, width: colour === COLOURS.gold ? 7 : 4 });

    const height = Math.min(PLATE.mostHeight, FIELD / ((bracket.matches.length + 1) / 2) - 8);
    places.slice(0, bracket.matches.length + 1).forEach((seed, place) => {
      if (typeof seed !== 'number') return;
      const look = seed === champion ? 'champion' : isIn(seed) ? 'in' : 'out';
      paintPlate(t, pen, points[place] ?? TROPHY, height, { seed, name: players[seed]?.name ?? '', look });
    });
    paintTrophy(pen, players[champion ?? -1]);
  });
}

/** Where the line of each of `placesOf` starts. */
function layOut({ matches }: Bracket): Point[] {
  const rows = (matches.length + 1) / 2;
  const start = EDGE + PLATE.width;
  const step = (WIDTH / 2 - TROPHY_ROOM - start) / Math.log2(rows);
  const points = Array.from(
    { length: 2 * rows },
    (_, place): Point => [place < rows ? start : WIDTH - start, TOP + ((place % rows) + 0.5) * (FIELD / rows)],
  );
  for (let match = 0; match < matches.length - 1; match++) {
    const [[x, upper] = TROPHY, [, lower] = TROPHY] = points.slice(2 * match);
    points.push([x + Math.sign(WIDTH / 2 - x) * step, (upper + lower) / 2]);
  }
  return [...points, TROPHY];
}

function paintHeading(t: Translator, pen: Pen, bracket: Bracket, champion: Player | undefined): void {
  const width = write(pen, t('tournament.title'), [MARGIN, 46], { size: 36, maxWidth: WIDTH / 2 });
  const open = bracket.matches.findIndex(({ result }) => !result);
  const state = open < 0 ? champion?.name : t('tournament.round', { after: String(roundsAfter(bracket, open)) });
  const style = { size: 36, colour: COLOURS.gold, align: 'right', maxWidth: WIDTH - 3 * MARGIN - width } as const;
  write(pen, state ?? '', [WIDTH - MARGIN, 46], style);
}

const LOOKS = {
  champion: { plate: COLOURS.gold, name: COLOURS.night, seed: COLOURS.night },
  in: { plate: COLOURS.grid, name: COLOURS.text, seed: COLOURS.lilac },
  out: { plate: COLOURS.panel, name: faded(COLOURS.muted, 0.7), seed: faded(COLOURS.muted, 0.5) },
} as const;

function paintPlate(
  t: Translator,
  pen: Pen,
  [lineX, y]: Point,
  height: number,
  player: { seed: Seed; name: string; look: keyof typeof LOOKS },
): void {
  const { width, seedWidth } = PLATE;
  const look = LOOKS[player.look];
  const x = lineX < WIDTH / 2 ? lineX - width : lineX;
  fillBox(pen, { x, y: y - height / 2, width, height }, look.plate, 10);
  write(pen, t.number(player.seed + 1), [x + seedWidth / 2, y], { colour: look.seed, align: 'center' });
  write(pen, player.name, [x + seedWidth, y], { size: 32, colour: look.name, maxWidth: width - seedWidth - 8 });
}

function paintTrophy(pen: Pen, champion: Player | undefined): void {
  isolated(pen, () => {
    pen.translate(...TROPHY);
    if (champion) {
      pen.scale(0.85, 0.85);
      paintShield(pen, champion.crestSeed, COLOURS.gold);
    } else {
      fillDisc(pen, [0, 0], 44, COLOURS.panel);
      pen.translate(0, 72);
    }
    paintCrown(pen);
  });
}
