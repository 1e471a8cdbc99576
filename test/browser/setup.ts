import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser } from 'playwright-core';
import { openPlayground } from '../playground/open.ts';
import { launchChromium } from './chromium.ts';
import { PHONE, type Tab, visit } from './visit.ts';

let browser: Browser;
const closers: (() => Promise<void>)[] = [];

beforeAll(async () => {
  browser = await launchChromium();
});

afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});

afterAll(() => browser.close());

/** A new playground with a tab on it. When the test ends, no tab may have met a script error or a blocked load. */
export async function openPage(device = PHONE) {
  const playground = await openPlayground();
  const tabs: Tab[] = [];
  closers.push(async () => {
    for (const { page } of tabs) await page.close();
    await playground.close();
    expect(tabs.flatMap(({ faults }) => faults)).toEqual([]);
  });

  async function openTab(name: string) {
    const tab = await visit(browser, playground, device);
    tabs.push(tab);
    await tab.playAs(name);
    return tab;
  }
  return { playground, openTab, tab: await openTab('Kratos') };
}
