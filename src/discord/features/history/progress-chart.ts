import { type Difficulty, TOPICS, type Topic } from '../../../game/questions/types.ts';
import type { Translator } from '../../../locales/translator.ts';
import { drawPicture, type Pen } from '../../core/pictures/canvas.ts';
import {
  type Box,
  fillBox,
  fillDisc,
  fillToLevel,
  type Point,
  share,
  strokeAcross,
  strokeLine,
} from '../../core/pictures/shapes.ts';
import { COLOURS, faded, MARGIN, WIDTH } from '../../core/pictures/style.ts';
import { firstFitting, write } from '../../core/pictures/text.ts';
import { topicSign } from '../questions/topic-sign.ts';

type Answer = {
  /** The topic's skill after this answer. */
  skill: number;
  skillBefore: number | null;
  correct: boolean;
  topic: Topic;
};
type Band = { name: Difficulty; from: number };

export type Progress = { /** Oldest first. */ answers: readonly Answer[]; maxSkill: number; bands: readonly Band[] };

type SkillAxis = (skill: number) => number;

const LEFT = 148;
const PLOT: Box = { x: LEFT, y: 96, width: WIDTH - MARGIN - LEFT, height: 240 };
const ACCURACY: Box = { x: MARGIN, y: 386, width: WIDTH - 2 * MARGIN, height: 106 };
const HEADING_Y = 34;
const TOPICS_Y = 72;
const GAP = 8;
const INSET = 14;
const MAX_TOPICS = 6;
const MAX_STRETCHES = 5;
const MIN_STRETCH = 5;

/** Skill over time with a column for each of the latest topics, since one line would leap between topics; accuracy below. */
export function drawProgress(t: Translator, { answers, maxSkill, bands }: Progress): Promise<Buffer> {
  return drawPicture(COLOURS.violet, (pen) => {
    write(pen, t('progress.skill'), [MARGIN, HEADING_Y], { size: 32 });
    // Half a rung of room at each end gives a band that starts on the top rung some height.
    const yOf: SkillAxis = (skill) => PLOT.y + PLOT.height * (1 - share(skill, 0.5, maxSkill + 0.5));
    const floors = bands.map(({ from }, index) => (index === 0 ? PLOT.y + PLOT.height : yOf(from)));
    bands.forEach(({ name }, index) => {
      const middle = ((floors[index] ?? 0) + (floors[index + 1] ?? PLOT.y)) / 2;
      write(pen, t(`progress.band.${name}`), [MARGIN, middle], {
        colour: COLOURS.muted,
        maxWidth: LEFT - MARGIN - GAP,
      });
    });

    const latest = [...new Set(answers.map(({ topic }) => topic).reverse())].slice(0, MAX_TOPICS);
    const topics = TOPICS.filter((topic) => latest.includes(topic));
    topics.forEach((topic, index) => {
      const column = columnOf(index, topics.length);
      const own = answers.filter((answer) => answer.topic === topic);
      const skills = [own[0]?.skillBefore ?? [], own.map(({ skill }) => skill)].flat();
      paintBands(pen, column, floors);
      paintSkills(pen, column, skills.map(yOf));
      paintTopic(t, pen, column, topic);
    });
    paintAccuracy(t, pen, answers);
  });
}

function paintBands(pen: Pen, column: Box, floors: readonly number[]): void {
  fillBox(pen, column, COLOURS.panel, 10);
  // Each band adds a wash to all above its floor, so harder is lighter.
  for (const floor of floors.slice(1)) {
    fillBox(pen, { ...column, height: floor - column.y }, faded(COLOURS.violet, 0.08), [10, 10, 0, 0]);
    strokeAcross(pen, column, floor, { colour: COLOURS.grid, width: 2 });
  }
}

function paintSkills(pen: Pen, column: Box, heights: readonly number[]): void {
  const xOf = (index: number): number =>
    column.x + INSET + (column.width - 2 * INSET) * share(index, 0, heights.length - 1, 0.5);
  const line: Point[] = heights.map((y, index) => [xOf(index), y]);
  fillToLevel(pen, line, column.y + column.height, faded(COLOURS.violet, 0.4));
  strokeLine(pen, line, { colour: COLOURS.lilac, width: 5 });
  for (const now of line.slice(-1)) fillDisc(pen, now, 10, COLOURS.text);
}

function paintTopic(t: Translator, pen: Pen, column: Box, topic: Topic): void {
  const spot: Point = [column.x + column.width / 2, TOPICS_Y];
  const sign = topicSign(t, topic);
  // Narrow columns all have signs, though a short name would fit. No sign says "mixed" as well as the word.
  const isNamed = column.width > 190 || topic === 'mixed';
  const heading = isNamed ? firstFitting(pen, column.width, t(`topic.${topic}`), sign) : sign;
  write(pen, heading, spot, {
    size: heading === sign ? 36 : 28,
    colour: COLOURS.lilac,
    align: 'center',
    maxWidth: column.width,
  });
}

/** The share right in a few equal stretches of time. One panel, so that it is not read as a figure for each topic. */
function paintAccuracy(t: Translator, pen: Pen, answers: readonly Answer[]): void {
  const count = Math.min(MAX_STRETCHES, Math.ceil(answers.length / MIN_STRETCH));
  const startOf = (index: number): number => Math.round((index * answers.length) / count);
  const stretches = Array.from({ length: count }, (_, index) => {
    const stretch = answers.slice(startOf(index), startOf(index + 1));
    const accuracy = countRight(stretch) / stretch.length;
    const x = ACCURACY.x + 44 + (ACCURACY.width - 88) * share(index, 0, count - 1, 0.5);
    return { accuracy, x, y: ACCURACY.y + ACCURACY.height - 12 - 52 * accuracy };
  });
  write(pen, t('progress.accuracy'), [MARGIN, ACCURACY.y - 22], { size: 28 });
  const tally = t('progress.tally', {
    right: t.shortNumber(countRight(answers)),
    answered: t.shortNumber(answers.length),
  });
  write(pen, tally, [WIDTH - MARGIN, ACCURACY.y - 22], { colour: COLOURS.muted, align: 'right' });
  fillBox(pen, ACCURACY, COLOURS.panel, 10);
  const line: Point[] = stretches.map(({ x, y }) => [x, y]);
  strokeLine(pen, line, { colour: COLOURS.gold, width: 5 });
  for (const { accuracy, x, y } of stretches) {
    fillDisc(pen, [x, y], 8, COLOURS.gold);
    write(pen, t('amount.percent', { share: accuracy }), [x, y - 25], { size: 28, align: 'center' });
  }
}

function countRight(answers: readonly Answer[]): number {
  return answers.filter(({ correct }) => correct).length;
}

function columnOf(index: number, count: number): Box {
  const pitch = (PLOT.width + GAP) / count;
  return { ...PLOT, x: PLOT.x + index * pitch, width: pitch - GAP };
}
