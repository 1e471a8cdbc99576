import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import type { OpenPlayground } from '../playground/open.ts';
import { evaluate } from '../support/solve.ts';

export const PHONE = { viewport: { width: 380, height: 760 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 800 } };

/** A browser tab on the playground, used as a person would use it. */
export async function visit(browser: Browser, playground: OpenPlayground, device: BrowserContextOptions = PHONE) {
  const page = await browser.newPage({ locale: 'en-GB', timezoneId: 'UTC', ...device });
  page.setDefaultTimeout(15_000);
  /** Script errors, and whatever the page's content security policy had to block. */
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (entry) => /Content Security Policy/.test(entry.text()) && faults.push(entry.text()));
  await page.clock.setFixedTime(playground.clock.now());
  await page.goto(playground.url);
  const loaded = () => page.locator('#messages[aria-busy="false"]').waitFor({ state: 'attached' });
  await loaded();

  /** Resolves once the action has been answered, and the page shows all that came of it. */
  async function acting(gesture: () => Promise<void>) {
    await Promise.all([page.waitForResponse(/\/action\?/), gesture()]);
    await caughtUp();
  }

  /** The feed was written before this request is answered, so the page has it by the next frame. */
  async function caughtUp() {
    await playground.idle();
    await page.evaluate('fetch("/members").then(() => new Promise(requestAnimationFrame))');
  }

  const form = page.getByRole('dialog');
  const tab = {
    page,
    faults,
    form,
    acting,
    box: page.getByRole('combobox', { name: 'Command' }),
    messages: page.getByRole('article'),
    focused: page.locator(':focus'),

    /** The message that is the newest now, whatever comes after it later. */
    newest: async () => page.locator(`[id="${await tab.messages.last().getAttribute('id')}"]`),

    async playAs(name: string) {
      await page.getByRole('radio', { name }).check();
      await loaded();
    },

    async type(line: string) {
      await tab.box.fill(line);
      await acting(() => page.getByRole('button', { name: 'Send' }).click());
      return tab.newest();
    },

    press: (message: Locator, label: string) =>
      acting(() => message.getByRole('button', { name: new RegExp(`^${label}`) }).click()),

    /** Fills in the open form with its question's answer, plus `error`. */
    async answer(error = 0) {
      await form.getByRole('textbox').fill(String(evaluate(await form.locator('h3 code').innerText()) + error));
      await acting(() => page.keyboard.press('Enter'));
      await form.waitFor({ state: 'hidden' });
    },

    async wait(seconds: number) {
      await playground.wait(seconds);
      await caughtUp();
    },
  };
  return tab;
}

export type Tab = Awaited<ReturnType<typeof visit>>;
