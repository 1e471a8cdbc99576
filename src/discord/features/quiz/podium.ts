import type { Team } from '../../../game/quiz/teams.ts';
import { Random } from '../../../game/random.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import { paintShield } from '../../core/pictures/crest.ts';
import { paintCrown } from '../../core/pictures/honours.ts';
import { fillBox, isolated } from '../../core/pictures/shapes.ts';
import { COLOURS, faded, HEIGHT, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { firstFitting, write } from '../../core/pictures/text.ts';

type PodiumPlace = { rank: number; name: string; score: number; crestSeed: string; team?: Team | null };

export type Podium = { places: readonly PodiumPlace[]; rounds: number };

/** A step belongs to a rank, so that players who tie stand level. */
const STEPS = {
  first: { height: 196, metal: COLOURS.gold },
  second: { height: 152, metal: COLOURS.silver },
  third: { height: 116, metal: COLOURS.bronze },
} as const;

const MOST_STEPS = 3;
const MOST_NAMES_ON_A_STEP = 4;
const NAME_LINE = 42;

/** Those who stand together, best first. */
type Step = [PodiumPlace, ...PodiumPlace[]];

export function byRank(places: readonly PodiumPlace[]): Step[] {
  const ranks = [...new Set(places.map(({ rank }) => rank))].sort((one, other) => one - other);
  return ranks.map((rank) => places.filter((place) => place.rank === rank) as Step);
}

interface PodiumWords {
  heading: string;
  caption: string;
  score(score: number): string;
}

export function quizWords(t: Translator, rounds: number): PodiumWords {
  return {
    heading: t('podium.heading'),
    caption: t('quiz.rounds', { rounds }),
    score: (score) => t('podium.score', { score: t.shortNumber(score) }),
  };
}

export function drawPodium(t: Translator, { places, rounds }: Podium): Promise<Buffer> {
  return drawTopThree(t, places, quizWords(t, rounds));
}

/** Where more than three players hold the top three places, those who tie share a step. */
export function drawTopThree(t: Translator, places: readonly PodiumPlace[], words: PodiumWords): Promise<Buffer> {
  return drawPicture(COLOURS.gold, (pen) => {
    // Shared steps are stacked with names, which it would get in among.
    if (places.length <= MOST_STEPS) paintConfetti(pen);
    paintHeading(pen, words);

    const tied = byRank(places);
    const [first, second, third] = places.length > MOST_STEPS ? tied : tied.flat().map((place): Step => [place]);
    const standing = [second, first, third].filter((step) => step !== undefined);
    const width = Math.min(360, (WIDTH - 2 * MARGIN) / standing.length);
    standing.forEach((step, index) => {
      paintStep(t, pen, words, step, WIDTH / 2 + (index - (standing.length - 1) / 2) * width, width - 10);
    });
  });
}

export function paintHeading(pen: Pen, { heading, caption }: PodiumWords): void {
  write(pen, heading, [MARGIN, 48], { size: 36 });
  write(pen, caption, [WIDTH - MARGIN, 48], { size: 28, colour: COLOURS.muted, align: 'right' });
}

function paintStep(t: Translator, pen: Pen, words: PodiumWords, step: Step, x: number, width: number): void {
  const [place] = step;
  const { height, metal } = place.rank <= 1 ? STEPS.first : place.rank === 2 ? STEPS.second : STEPS.third;
  const top = HEIGHT - height;
  fillBox(pen, { x: x - width / 2, y: top, width, height }, metal, [16, 16, 0, 0]);
  const onStep = { colour: COLOURS.night, align: 'center', maxWidth: width - 16 } as const;
  const middle = top + height / 2;
  write(pen, t('podium.ordinal', place), [x, middle - 20], { ...onStep, size: place.rank <= 1 ? 64 : 48 });
  const score = firstFitting(pen, onStep.maxWidth, words.score(place.score), t.shortNumber(place.score));
  write(pen, score, [x, middle + 28], { ...onStep, size: 30 });
  if (step.length > 1) {
    namesOn(t, step)
      .toReversed()
      .forEach((name, line) => {
        write(pen, name, [x, top - 30 - line * NAME_LINE], { size: 34, align: 'center', maxWidth: width });
      });
    return;
  }
  write(pen, place.name, [x, top - 30], { size: 38, align: 'center', maxWidth: width });
  isolated(pen, () => {
    pen.translate(x, top - 128);
    pen.scale(1.1, 1.1);
    paintShield(pen, place.crestSeed, metal);
    if (place.rank <= 1) paintCrown(pen);
  });
}

function namesOn(t: Translator, step: Step): string[] {
  const names = step.map(({ name }) => name);
  if (names.length <= MOST_NAMES_ON_A_STEP) return names;
  const named = names.slice(0, MOST_NAMES_ON_A_STEP - 1);
  return [...named, t('podium.more', { count: names.length - named.length })];
}

/** Arithmetic signs, scattered the same way each time, between the heading and the highest name. */
function paintConfetti(pen: Pen): void {
  const random = Random.fromSeed(3);
  const colours = [COLOURS.gold, COLOURS.red, COLOURS.blue, COLOURS.green, COLOURS.violet];
  for (let column = 0; column < 13; column++) {
    for (const y of [104, 168, 232]) {
      isolated(pen, () => {
        pen.translate(36 + 58 * column + random.int(-16, 16), y + random.int(-20, 20));
        pen.rotate(random.fraction() - 0.5);
        const colour = faded(random.pick(colours), 0.7 - y / 500);
        write(pen, random.pick([...'+×÷=']), [0, 0], { size: 36, colour, align: 'center' });
      });
    }
  }
}
