import { act, ask, OFFLINE, signIn } from './api.js';
import { openCommandBox, showDraftOf } from './command-box.js';
import { element, find } from './dom.js';
import { fillIn } from './form.js';
import { dismiss, expectAnotherVisitor, focusOn, keepingPlace, reveal, update } from './messages.js';
import { botTime, setClock, setLocale, timeText } from './time.js';

const [members, channels] = await Promise.all([ask('/members'), ask('/channels')]);
const remembered = (name, choices) => (choices.find(({ id }) => id === sessionStorage.getItem(name)) ?? choices[0]).id;
let visitor = { member: remembered('member', members), channel: remembered('channel', channels) };

find('#members').append(
  ...members.map(({ id, name, title }) =>
    renderChip('member', id, name, ' ', title ? element('small', {}, title) : ''),
  ),
);
find('#channels').append(...channels.map(({ id, name }) => renderChip('channel', id, `#${name}`)));
visit(visitor);

openCommandBox((line) => perform({ kind: 'command', line }), report);
if (matchMedia('(pointer: fine)').matches) find('#line').focus();

const latency = find('#latency input');
latency.onchange = () => showLatency(ask('/latency', { on: latency.checked }, { method: 'POST' }));

const language = find('#language');
language.onchange = () => showLanguage(ask('/language', { locale: language.value }, { method: 'POST' }));

const skips = find('#skips');
skips.onbeforetoggle = showTime;
for (const button of skips.querySelectorAll('button')) button.onclick = () => skipAhead(button.value);

for (const starter of find('#starters').children) {
  starter.onclick = () => perform({ kind: 'command', line: starter.value });
}

find('#messages').onclick = ({ target }) => {
  const article = target.closest('article');
  const button = target.closest('button');
  if (target.dataset.member) visit({ member: target.dataset.member });
  else if (button?.matches('.dismiss')) dismiss(article);
  else if (button?.dataset.url) followLink(button.dataset.url);
  else if (button && button.ariaDisabled !== 'true') press(article, button);
};

document.onkeydown = ({ key, target }) => {
  if (key === '/' && !target.matches('#line, dialog *')) find('#line').focus();
};

function renderChip(name, id, ...label) {
  const radio = element('input', { type: 'radio', name, value: id });
  radio.onchange = () => visit({ [name]: id });
  return element('label', {}, radio, element('span', {}, ...label));
}

/** Changes the member, the channel or both. */
function visit(change) {
  const next = { ...visitor, ...change };
  const member = members.find(({ id }) => id === next.member);
  if (!member) return;
  expectAnotherVisitor({ sameChannel: next.channel === visitor.channel });
  visitor = next;
  for (const [name, id] of Object.entries(visitor)) {
    sessionStorage.setItem(name, id);
    const radio = find(`.chips [value="${id}"]`);
    radio.checked = true;
    radio.parentElement.scrollIntoView({ inline: 'nearest' });
  }
  showRoles('');
  showDraftOf(member.id);
  signIn(visitor, onEvent, () => report(OFFLINE));
}

function showRoles(roles) {
  const { name } = members.find(({ id }) => id === visitor.member);
  find('#line').placeholder = roles ? `Type / to play as ${name} (${roles})` : `Type / to play as ${name}`;
}

async function showLanguage(reply) {
  const { locale, languages = [] } = await reply;
  const options = languages.map(({ locale: value, name }) =>
    element('option', { value }, `${value.slice(0, 2).toUpperCase()}\u2003${name}`),
  );
  language.replaceChildren(...options);
  language.value = locale;
  setLocale(locale);
}

function showTime() {
  find('#now').textContent = `It is ${timeText(botTime(), 'F')}.`;
}

async function skipAhead(minutes) {
  skips.inert = true;
  find('#now').textContent = 'Skipping ahead…';
  const { error, now } = await ask('/skip', { minutes }, { method: 'POST' });
  skips.inert = false;
  if (error) report(error);
  else setClock(now);
  showTime();
}

async function showLatency(reply) {
  latency.checked = (await reply).on === true;
}

function onEvent(event) {
  if (event.kind === 'all') {
    report('');
    showLatency(ask('/latency'));
    showLanguage(ask('/language'));
  }
  setClock(event.now);
  if ('roles' in event) showRoles(event.roles);
  if (event.kind !== 'roles') update(event);
}

async function press(article, { dataset: { customId, key } }) {
  // A double click would open a form twice.
  if (article.ariaBusy === 'true') return;
  article.ariaBusy = 'true';
  await perform({ kind: 'press', messageId: article.id, customId });
  article.ariaBusy = 'false';
  // An edit may have replaced the button while its form was open, leaving the focus nowhere.
  if (document.activeElement.matches('body, dialog *')) focusOn(article, key);
}

async function perform(action) {
  report('');
  const first = await act(action);
  const { error, messageId } = first.form ? await fillIn(first.form) : first;
  if (error) report(error);
  if (messageId && messageId !== action.messageId) reveal(messageId);
  return !error;
}

/** The bot links only to messages, and such a link ends with the channel's id and the message's. */
function followLink(url) {
  const [channel, messageId] = url.split('/').slice(-2);
  if (channel !== visitor.channel) {
    visit({ channel });
    return reveal(messageId);
  }
  const article = document.getElementById(messageId);
  if (!article) return report('That message is gone.');
  reveal(article.id);
  focusOn(article);
  article.animate({ backgroundColor: ['#5865f255', 'transparent'] }, 1500);
}

function report(problem) {
  keepingPlace(() => {
    find('#problem').textContent = problem;
  });
}
