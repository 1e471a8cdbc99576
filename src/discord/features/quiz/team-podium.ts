import type { Team, TeamStanding } from '../../../game/quiz/teams.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { paintShield } from '../../core/pictures/crest.ts';
import { type Box, fillBox, isolated, share } from '../../core/pictures/shapes.ts';
import { COLOURS, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { firstFitting, write } from '../../core/pictures/text.ts';
import { type Podium, paintHeading, quizWords } from './podium.ts';

const TEAM_COLOURS: Record<Team, string> = {
  red: COLOURS.red,
  blue: COLOURS.blue,
  green: COLOURS.green,
  yellow: COLOURS.gold,
};

const BARS: Box = { x: MARGIN, y: 84, width: WIDTH - 2 * MARGIN, height: 248 };
const PLAYERS: Box = { ...BARS, y: 344, height: 148 };
const NAME_WIDTH = 150;
const SCORE_WIDTH = 120;
const PLAYERS_SHOWN = 3;
const GAP = 12;

/** A bar for each team, best first, and under them the best players, each with a rim of their team's colour. */
export function drawTeamPodium(t: Translator, { places, rounds }: Podium, teams: TeamStanding[]): Promise<Buffer> {
  const [best, second] = teams;
  return drawPicture(best && second?.rank !== 1 ? TEAM_COLOURS[best.team] : COLOURS.violet, (pen) => {
    paintHeading(pen, quizWords(t, rounds));
    const pitch = BARS.height / teams.length;
    teams.forEach((standing, row) => {
      paintTeam(t, pen, standing, { ...BARS, y: BARS.y + row * pitch, height: pitch - GAP }, best?.score ?? 0);
    });
    const shown = places.slice(0, PLAYERS_SHOWN);
    const width = (PLAYERS.width + GAP) / shown.length;
    shown.forEach((place, column) => {
      paintPlayer(t, pen, place, { ...PLAYERS, x: PLAYERS.x + column * width, width: width - GAP });
    });
  });
}

function paintTeam(t: Translator, pen: Pen, { team, rank, score }: TeamStanding, row: Box, topScore: number): void {
  const middle = row.y + row.height / 2;
  const colour = rank === 1 ? COLOURS.text : COLOURS.muted;
  const track = { ...row, x: row.x + NAME_WIDTH, width: row.width - NAME_WIDTH - SCORE_WIDTH };
  write(pen, t(`team.${team}`), [row.x, middle], { size: 40, colour, maxWidth: NAME_WIDTH - GAP });
  fillBox(pen, track, COLOURS.panel, GAP);
  fillBox(pen, { ...track, width: Math.max(GAP, track.width * share(score, 0, topScore)) }, TEAM_COLOURS[team], GAP);
  const style = { size: 44, colour, align: 'right', maxWidth: SCORE_WIDTH - GAP } as const;
  write(pen, t.number(score), [row.x + row.width, middle], style);
}

function paintPlayer(t: Translator, pen: Pen, place: Podium['places'][number], box: Box): void {
  const x = box.x + box.width / 2;
  fillBox(pen, box, COLOURS.panel, GAP);
  isolated(pen, () => {
    pen.translate(x - 68, box.y + 52);
    pen.scale(0.7, 0.7);
    paintShield(pen, place.crestSeed, place.team ? TEAM_COLOURS[place.team] : COLOURS.muted);
  });
  const beside = { maxWidth: 124 };
  write(pen, t('podium.ordinal', place), [x - 18, box.y + 34], { ...beside, size: 38, colour: COLOURS.gold });
  const score = t.shortNumber(place.score);
  write(pen, firstFitting(pen, beside.maxWidth, t('podium.score', { score }), score), [x - 18, box.y + 72], beside);
  write(pen, place.name, [x, box.y + 120], { size: 34, align: 'center', maxWidth: box.width - GAP });
}
