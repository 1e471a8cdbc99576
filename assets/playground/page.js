import { act, ask, OFFLINE, signIn } from './api.js';
import { openCommandBox } from './command-box.js';
import { element, find } from './dom.js';
import { fillIn } from './form.js';
import { dismiss, expectAnotherMember, focusOn, keepingPlace, reveal, update } from './messages.js';
import { setClock } from './time.js';

const members = await ask('/members');
find('#members').append(...members.map(renderMember));
playAs(sessionStorage.getItem('member') ?? members[0].id);

openCommandBox((line) => perform({ kind: 'command', line }));
if (matchMedia('(pointer: fine)').matches) find('#line').focus();

for (const starter of find('#starters').children) {
  starter.onclick = () => perform({ kind: 'command', line: starter.value });
}

find('#messages').onclick = ({ target }) => {
  const article = target.closest('article');
  const button = target.closest('button');
  if (target.dataset.member) playAs(target.dataset.member);
  else if (button?.matches('.dismiss')) dismiss(article);
  else if (button?.dataset.url) followLink(button.dataset.url);
  else if (button && button.ariaDisabled !== 'true') press(article, button);
};

document.onkeydown = ({ key, target }) => {
  if (key === '/' && !target.matches('#line, dialog *')) find('#line').focus();
};

function renderMember({ id, name }) {
  const radio = element('input', { type: 'radio', name: 'member', value: id });
  radio.onchange = () => playAs(id);
  return element('label', {}, radio, element('span', {}, name));
}

function playAs(id) {
  const member = members.find((each) => each.id === id);
  if (!member) return;
  sessionStorage.setItem('member', id);
  const radio = find(`#members [value="${id}"]`);
  radio.checked = true;
  radio.parentElement.scrollIntoView({ inline: 'nearest' });
  find('#line').placeholder = `Type / to play as ${member.name}`;
  expectAnotherMember();
  signIn(id, onEvent, () => report(OFFLINE));
}

function onEvent(event) {
  if (event.kind === 'all') report('');
  setClock(event.now);
  update(event);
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

/** The bot links only to messages, and the last part of such a link is the message's id. */
function followLink(url) {
  const article = document.getElementById(url.split('/').at(-1));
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
