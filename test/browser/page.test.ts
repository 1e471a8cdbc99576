import { expect, test } from '@jest/globals';
import { openPage } from './setup.ts';
import { DESKTOP } from './visit.ts';

test('names made of HTML or markup are shown as typed', async () => {
  const { tab } = await openPage();
  const names = ['<img src=x onerror=alert(1)>', '**a** `b` ||c|| <t:1:R>', '# [a](http://b.test) @here'];
  for (const name of names) {
    const named = await tab.type(`/character rename name:${name}`);
    const heading = named.getByRole('heading');
    expect(await heading.innerText()).toBe(`📜 You are now ${name}`);
    expect(await heading.locator('*').count()).toBe(0);
  }
});

test('a command is put together and a sums duel played by keyboard alone', async () => {
  const { tab } = await openPage(DESKTOP);
  const { keyboard } = tab.page;
  const keys = async (...pressed: string[]) => {
    for (const key of pressed) await keyboard.press(key);
  };
  const offered = (name: string) => tab.page.getByRole('option', { name }).first().waitFor();

  await keys('/', 'd', 'u', 'Enter');
  await offered('opponent');
  await keys('ArrowDown', 'ArrowDown', 'Enter');
  await offered('classic');
  await keys('s', 'Tab');
  await offered('opponent');
  expect(await tab.box.inputValue()).toBe('/duel mode:sums ');
  await tab.acting(() => keys('Enter'));

  // Back past the members, then through the board's nine buttons to the first.
  await keys(...Array(10).fill('Shift+Tab'));
  for (let turn = 0; turn < 2; turn++) {
    expect(await tab.focused.innerText()).toContain('Strike');
    await tab.acting(() => keys('Enter'));
    await tab.answer();
  }
  expect(await tab.messages.innerText()).toContain('Kratos attacked Computer');
  await keys('/', 'Escape', 'Shift+Tab', 'ArrowRight');
  expect(await tab.box.getAttribute('placeholder')).toContain('Atreus');
});

test('a command is put together by touch, and a wrong one is kept to mend', async () => {
  const { tab } = await openPage();
  await tab.box.tap();
  for (const name of [/^\/duel/, /^opponent/, /^Freya/]) await tab.page.getByRole('option', { name }).tap();
  await tab.acting(() => tab.page.getByRole('button', { name: 'Send' }).tap());
  expect(await tab.messages.innerText()).toContain('Kratos challenges @Freya');

  await tab.type('/duel opponent:Thor');
  expect(await tab.page.getByRole('alert').innerText()).toBe('Nobody here is called Thor.');
  expect(await tab.box.inputValue()).toBe('/duel opponent:Thor');
});

test('another member’s move leaves the focus and the scroll where they were', async () => {
  const { tab: kratos, openTab } = await openPage();
  const board = await kratos.type('/duel opponent:Atreus mode:classic');
  const atreus = await openTab('Atreus');
  await atreus.press(atreus.messages, 'Accept');
  await kratos.press(board, 'Attack');

  const scroller = kratos.page.getByRole('main');
  await scroller.evaluate((main) => main.scrollTo(0, 30));
  await atreus.press(atreus.messages, 'Attack');
  await board.getByText('Atreus attacked Kratos').waitFor();
  expect(await kratos.focused.innerText()).toContain('Attack');
  expect(await scroller.evaluate((main) => main.scrollTop)).toBe(30);
});

test('a deadline ticks, and a reminder’s link goes to the board without leaving the page', async () => {
  const { tab, playground } = await openPage();
  const board = await tab.type('/duel opponent:Atreus');
  await board.getByText('@Atreus').click();
  await tab.press(board, 'Accept');
  await tab.page.clock.setFixedTime(playground.clock.now() + 15_000);
  await board.getByText('in 45 seconds').waitFor();

  await tab.type('/help');
  await tab.wait(32);
  await tab.page.getByRole('button', { name: 'Go to the duel' }).click();
  expect(await tab.focused.innerText()).toContain('Tactics duel');
  expect((await board.boundingBox()).y).toBeGreaterThan(0);
  expect(tab.page.url()).toBe(`${playground.url}/`);
});

test('the page says when the playground has stopped, and carries on when it is back', async () => {
  const { tab, playground } = await openPage();
  const alert = tab.page.getByText('The playground is not running');
  await playground.restart(() => alert.waitFor());
  await alert.waitFor({ state: 'hidden' });
  expect(await (await tab.type('/help')).innerText()).toContain('Sumdown');
});

test('a member’s draft and private messages stay theirs, even while the playground is down', async () => {
  const { tab, playground } = await openPage();
  const choose = (name: string) => tab.page.getByRole('radio', { name }).check();
  await tab.type('/practice');
  await tab.box.fill('/answer 4');
  await playground.restart(async () => {
    await choose('Atreus');
    expect([await tab.box.inputValue(), await tab.messages.count()]).toEqual(['', 0]);
    await choose('Kratos admin');
    expect(await tab.box.inputValue()).toBe('/answer 4');
  });
});

test('each channel has its own messages, and a link leads from one to the other', async () => {
  const { tab } = await openPage();
  const challenge = await tab.type('/duel opponent:Atreus');
  await tab.playAs('Atreus');
  await tab.press(challenge, 'Accept');
  await tab.page.getByRole('radio', { name: '#arena' }).check();
  expect(await (await tab.type('/duel')).innerText()).toContain('stays in #general');
  expect(await tab.messages.count()).toBe(1);

  await tab.page.getByRole('button', { name: 'Go to the duel' }).click();
  await challenge.getByText('Tactics duel').waitFor();
  expect(await tab.page.getByRole('radio', { name: '#general' }).isChecked()).toBe(true);
});

test('with the lag switched on, a reply takes the way there and back, and a reload keeps the switch', async () => {
  const { tab, playground } = await openPage();
  await tab.page.getByRole('button', { name: 'Skip ahead' }).click();
  const lag = tab.page.getByRole('checkbox', { name: 'Lag' });
  await Promise.all([tab.page.waitForResponse(/latency.*on=true/), lag.check()]);
  const before = playground.clock.now();
  expect(await (await tab.type('/help')).innerText()).toContain('Sumdown');
  expect(playground.clock.now() - before).toBeGreaterThanOrEqual(200);

  await tab.page.reload();
  await tab.page.locator('#latency :checked').waitFor({ state: 'attached' });
});
