import { describe, expect, test } from '@jest/globals';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { drawPicture } from '../../../../src/discord/core/pictures/canvas.ts';
import { drawCard } from '../../../../src/discord/features/character/card.ts';
import { drawReview } from '../../../../src/discord/features/duel/review-chart.ts';
import { drawProgress } from '../../../../src/discord/features/history/progress-chart.ts';
import { drawPodium } from '../../../../src/discord/features/quiz/podium.ts';
import { BADGE_IDS } from '../../../../src/game/badges/badges.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../../src/locales/languages.ts';
import { card, place, podium, progress, review } from './samples.ts';

const HUGE = Number.MAX_SAFE_INTEGER;
const WIDE = 'W'.repeat(32);

const ordinary = {
  card: () => drawCard(t, card),
  'progress chart': () => drawProgress(t, progress(40)),
  'review chart': () => drawReview(t, review(15)),
  podium: () => drawPodium(t, podium),
};

const cardOfAll = (value: number) => ({
  ...card,
  ...Object.fromEntries(Object.entries(card).flatMap(([key, old]) => (typeof old === 'number' ? [[key, value]] : []))),
});

const extreme = {
  'card of zeros': () => drawCard(t, { ...cardOfAll(0), title: '', rating: null }),
  'card of huge numbers': () => drawCard(t, { ...cardOfAll(HUGE), name: WIDE, title: WIDE, badges: BADGE_IDS }),
  'progress chart of 2 answers': () => drawProgress(t, progress(2)),
  'progress chart of 200 answers': () => drawProgress(t, progress(200)),
  'progress chart with one rung and no bands': () => drawProgress(t, { ...progress(9), maxSkill: 1, bands: [] }),
  'review chart of one point': () => drawReview(t, { ...review(1), turningTurn: null }),
  'review chart of 62 points': () => drawReview(t, { ...review(62), names: [WIDE, WIDE] }),
  'podium of one': () => drawPodium(t, { places: [place(1, WIDE, 0)], rounds: 1 }),
  'podium of three winners': () =>
    drawPodium(t, { places: [1, 1, 1].map((rank) => place(rank, WIDE, HUGE)), rounds: 20 }),
};

test.each(Object.entries({ ...ordinary, ...extreme }))('a %s is an opaque WebP under 128 KB', async (_, draw) => {
  const picture = await draw();
  expect(picture.toString('latin1', 8, 12)).toBe('WEBP');
  expect(picture.length).toBeLessThan(128_000);

  const image = await loadImage(picture);
  expect([image.width, image.height]).toEqual([768, 512]);
  const pen = createCanvas(768, 512).getContext('2d');
  pen.drawImage(image, 0, 0);
  expect(pen.getImageData(0, 0, 768, 512).data.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
});

test('pictures drawn at once, in another order, equal those drawn one by one', async () => {
  const draws = Object.values(ordinary);
  const alone: Buffer[] = [];
  for (const draw of draws) alone.push(await draw());
  const together = await Promise.all(draws.toReversed().map((draw) => draw()));
  expect(together.toReversed().map(base64)).toEqual(alone.map(base64));
});

test('a drawing that fails halfway leaves no trace on the next', async () => {
  const before = await drawCard(t, card);
  const failed = drawPicture('#ffffff', (pen) => {
    pen.save();
    pen.rotate(1);
    pen.rect(0, 0, 10, 10);
    pen.clip();
    throw new Error('Out of ink');
  });
  const after = drawCard(t, card);
  await expect(failed).rejects.toThrow('Out of ink');
  expect((await after).equals(before)).toBe(true);
});

describe.each(
  Object.entries({
    card: (name: string) => drawCard(t, { ...card, name }),
    'review chart': (name: string) => drawReview(t, { ...review(5), names: ['Kratos', name] }),
    podium: (name: string) => drawPodium(t, { places: [place(1, name)], rounds: 5 }),
  }),
)('a name on the %s', (_, draw) => {
  test('is left out, and never replaced, when it cannot be drawn', async () => {
    const nameless = await draw('');
    expect((await draw('Zo\u0378')).equals(nameless)).toBe(true);
    expect((await draw('Zoë')).equals(nameless)).toBe(false);
  });

  test('is cut when it is too long', async () => {
    expect((await draw(`${'W'.repeat(31)}M`)).equals(await draw(WIDE))).toBe(true);
  });
});

test('different seeds give different crests', async () => {
  const seeds = Array.from({ length: 12 }, (_, index) => `10000000000000000${index}`);
  expect(await countDistinct(seeds.map((crestSeed) => drawCard(t, { ...card, crestSeed })))).toBe(seeds.length);
});

test('every figure of a card shows on it', async () => {
  const figures = Object.entries(card).filter(([, value]) => typeof value === 'number');
  const changed = figures.map(([key, value]) => drawCard(t, { ...card, [key]: Number(value) + 1 }));
  expect(await countDistinct([drawCard(t, card), ...changed])).toBe(figures.length + 1);
});

test('the card shows the class, and each badge as a medal of its own', async () => {
  const cards = [card, { ...card, classId: 'rogue' }, ...BADGE_IDS.map((id) => ({ ...card, badges: [id] }))];
  expect(await countDistinct(cards.map((each) => drawCard(t, each)))).toBe(cards.length);
});

test('the review chart marks the turning point where it was', async () => {
  expect(await countDistinct([null, 1, 9].map((turningTurn) => drawReview(t, { ...review(10), turningTurn })))).toBe(3);
});

test("interleaving topics does not change a topic's skill line", async () => {
  const mixed = { ...progress(60), answers: progress(60).answers.map((answer) => ({ ...answer, correct: true })) };
  const grouped = { ...mixed, answers: mixed.answers.toSorted((one, other) => one.topic.localeCompare(other.topic)) };
  const reversed = { ...mixed, answers: mixed.answers.toReversed() };
  expect(await countDistinct([mixed, grouped].map((data) => drawProgress(t, data)))).toBe(1);
  expect(await countDistinct([mixed, reversed].map((data) => drawProgress(t, data)))).toBe(2);
});

test('the podium stands players by rank, not by the order given', async () => {
  expect(
    await countDistinct([podium, { ...podium, places: podium.places.toReversed() }].map((data) => drawPodium(t, data))),
  ).toBe(1);
});

function base64(picture: Buffer): string {
  return picture.toString('base64');
}

async function countDistinct(pictures: Promise<Buffer>[]): Promise<number> {
  return new Set((await Promise.all(pictures)).map(base64)).size;
}
