// Usage: npm run screenshots
// Plays seeded games in the playground and saves the manual's pictures. Needs Chromium and a colour emoji font.
import { fileURLToPath } from 'node:url';
import type { Locator } from 'playwright-core';
import { launchChromium } from '../test/browser/chromium.ts';
import { PHONE, type Tab, visit } from '../test/browser/visit.ts';
import { openPlayground } from '../test/playground/open.ts';

const SEED = 3;
const DEVICE = { ...PHONE, viewport: { ...PHONE.viewport, height: 1400 }, deviceScaleFactor: 1.5 };

/** Who answers each round, how many seconds after the last, and how far from the right answer. */
const ROUNDS: [name: string, seconds: number, error: number][][] = [
  [
    ['Freya', 4.2, 0],
    ['Kratos', 1.3, 0],
    ['Atreus', 2.1, 0],
  ],
  [
    ['Atreus', 3.6, 10],
    ['Freya', 2.5, 0],
    ['Kratos', 0.7, 0],
  ],
  [
    ['Freya', 5.4, 0],
    ['Atreus', 1.2, 1],
    ['Kratos', 1.9, 2],
  ],
];

const HOMEWORK_LENGTH = 4;
/** How many each pupil gets right in each topic. */
const HOMEWORK = {
  tables: { Kratos: 4, Atreus: 3, Baldur: 4 },
  subtraction: { Kratos: 3, Atreus: 1, Baldur: 4 },
};

/** The README's pictures stand side by side, above the commands that must show on its first screen. */
const README_HEIGHT = 516;

/** Saves the newest `count` messages, or for the README the end of them that says most. */
async function save({ page, messages }: Tab, name: string, count: number, end?: 'top' | 'foot'): Promise<void> {
  const main = page.getByRole('main');
  await main.evaluate((list) => Promise.all([...list.querySelectorAll('img')].map((image) => image.decode())));
  await page.locator('#members-title').click();
  await main.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  const [first, last] = [await messages.nth(-count).boundingBox(), await messages.last().boundingBox()];
  if (!first || !last) throw new Error(`The page shows no messages for ${name}.png.`);
  const foot = last.y + last.height;
  const height = end ? Math.min(README_HEIGHT, foot - first.y) : foot - first.y;
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path, clip: { ...first, y: end === 'foot' ? foot - height : first.y, height } });
  console.log(`Saved ${path}`);
}

function offers(message: Locator, label: string): Promise<boolean> {
  return message.getByRole('button', { name: label, disabled: false }).isVisible();
}

async function answer(tab: Tab, message: Locator, label: string, seconds: number, error = 0): Promise<void> {
  await tab.press(message, label);
  // A paralysed fighter may lose the turn before any question is asked.
  if (!(await tab.form.isVisible())) return;
  await tab.wait(seconds);
  await tab.answer(error);
}

async function playQuiz(tab: Tab): Promise<void> {
  await tab.type(`/quiz rounds:${ROUNDS.length} seconds:15`);
  for (const answers of ROUNDS) {
    const round = tab.messages.filter({ has: tab.page.getByRole('button', { name: 'Answer' }) });
    while (!(await round.isVisible())) await tab.wait(1);
    for (const [name, seconds, error] of answers) {
      await tab.playAs(name);
      await answer(tab, round, 'Answer', seconds, error);
      await tab.messages.last().getByRole('button', { name: 'Dismiss' }).click();
    }
    while (await round.isVisible()) await tab.wait(1);
  }
  await tab.wait(5);
  await save(tab, 'quiz', 2);
}

async function playDuel(tab: Tab): Promise<void> {
  const board = await tab.type('/duel opponent:Atreus mode:sums');
  await tab.playAs('Atreus');
  await tab.press(board, 'Accept');
  const toMover = async (): Promise<void> => tab.playAs((await board.locator('.mention').innerText()).slice(1));
  const play = async (move: string): Promise<void> => {
    await toMover();
    await answer(tab, board, (await offers(board, move)) ? move : 'Strike', 3.4);
  };

  for (const move of ['Strike', 'Strike', 'Fireball', 'Strike', 'Strike', 'Strike', 'Venom']) await play(move);
  await toMover();
  await save(tab, 'duel', 1, 'foot');
  while (await offers(board, 'Forfeit')) await play('Fireball');
}

async function showStats(tab: Tab): Promise<void> {
  await tab.playAs('Kratos');
  const practice = await tab.type('/practice');
  while (!(await offers(practice, 'Level up'))) await answer(tab, practice, 'Answer', 3);
  await tab.type('/levelup');
  await tab.type('/stats');
  await save(tab, 'stats', 1, 'top');
}

async function playRaid(tab: Tab): Promise<void> {
  const board = tab.messages.filter({ has: tab.page.getByRole('button', { name: 'Attack' }) });
  await tab.type('/raid starts_in:0');
  await answer(tab, board, 'Attack', 6);
  await tab.wait(13);
  await save(tab, 'raid', 1, 'top');
}

async function showReport(tab: Tab): Promise<void> {
  await tab.page.getByRole('radio', { name: '#arena' }).check();
  for (const [topic, marks] of Object.entries(HOMEWORK)) {
    await tab.playAs('Freya');
    const card = await tab.type(
      `/homework set questions:${HOMEWORK_LENGTH} due:friday topic:${topic} difficulty:normal`,
    );
    for (const [name, right] of Object.entries(marks)) {
      await tab.playAs(name);
      await tab.press(card, 'Start');
      const sheet = await tab.newest();
      for (let done = 0; done < HOMEWORK_LENGTH; done++) await answer(tab, sheet, 'Answer', 0, done < right ? 0 : 10);
    }
  }
  await tab.playAs('Freya');
  await tab.type('/report');
  await save(tab, 'report', 1, 'top');
}

async function climbSpire(tab: Tab): Promise<void> {
  await tab.playAs('Baldur');
  await tab.type('/character class class:knight');
  await save(tab, 'classes', 1);
  const board = await tab.type('/tower');
  while (await offers(board, 'Forfeit')) await tab.press(board, 'Strike');
  await tab.press(board, 'Choose a reward');
  await save(tab, 'relics', 1);
}

const browser = await launchChromium();
const playground = await openPlayground(SEED);
try {
  const tab = await visit(browser, playground, DEVICE);
  await playQuiz(tab);
  await playDuel(tab);
  await showStats(tab);
  await playRaid(tab);
  await showReport(tab);
  await climbSpire(tab);
} finally {
  await browser.close();
  await playground.close();
}
