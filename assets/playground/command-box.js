import { ask } from './api.js';
import { element, find } from './dom.js';

const input = find('#line');
const picker = find('#picker');
const popup = find('#popup');
const list = find('#suggestions');

let items = [];
/** The index of the item that Enter would pick, or -1 when it would send. */
let active = -1;
/** Keys wait for this, so that a fast typist picks from the list for what they typed. */
let offering;
let offers = 0;
/** By member: what they have half typed, and the line that the up arrow brings back. */
const drafts = new Map();
let draft = { line: '', lastSent: '' };

/**
 * @param {(line: string) => Promise<boolean>} send resolves with whether the line was taken
 * @param {(problem: string) => void} report
 */
export function openCommandBox(send, report) {
  picker.onchange = async () => {
    const [file] = picker.files;
    const { error, filename } = await ask('/upload', { name: file.name }, { method: 'POST', body: file });
    // Or picking the same file again, after mending it, would be no change.
    picker.value = '';
    report(error ?? '');
    input.focus();
    if (filename) pick({ line: `${input.value}${filename} ` });
  };
  input.oninput = () => (input.value ? offer() : close());
  input.onclick = offer;
  input.onblur = close;
  input.onkeydown = onKey;
  // Or the box would lose the focus, and a phone its keyboard.
  popup.onmousedown = (event) => event.preventDefault();
  find('#composer').onsubmit = async (event) => {
    event.preventDefault();
    const line = input.value;
    if (!line.trim()) return;
    const own = draft;
    own.lastSent = line;
    input.value = '';
    close();
    if (await send(line)) return;
    if (own === draft) input.value ||= line;
    else own.line ||= line;
  };
}

/** @param {string} memberId */
export function showDraftOf(memberId) {
  draft.line = input.value;
  draft = drafts.get(memberId) ?? { line: '', lastSent: '' };
  drafts.set(memberId, draft);
  input.value = draft.line;
  close();
}

async function onKey(event) {
  const { key, shiftKey, isComposing } = event;
  if (isComposing) return;
  if (key === 'Escape') close();
  else if (key === 'Enter' || (key === 'Tab' && !shiftKey && !popup.hidden && items.length > 0)) {
    event.preventDefault();
    await offering;
    if (key === 'Enter' && active < 0) input.form.requestSubmit();
    else pick(items[Math.max(0, active)]);
  } else if (key === 'ArrowUp' || key === 'ArrowDown') {
    event.preventDefault();
    if (popup.hidden && key === 'ArrowUp') input.value ||= draft.lastSent;
    else if (popup.hidden) offer();
    else highlight(key === 'ArrowDown' ? (active + 1) % items.length : (active > 0 ? active : items.length) - 1);
  }
}

function offer() {
  const mine = ++offers;
  offering = ask('/suggestions', { line: input.value }).then((reply) => {
    if (mine !== offers) return;
    if (reply.error) return close();
    items = reply.items;
    find('#hint').textContent = reply.title;
    list.replaceChildren(...items.map(renderItem));
    popup.hidden = false;
    input.ariaExpanded = 'true';
    highlight(reply.isUnfinished ? 0 : -1);
  });
}

function renderItem(item, index) {
  const attributes = { role: 'option', id: `suggestion-${index}` };
  const option = element('div', attributes, element('b', {}, item.label), ' ', element('span', {}, item.detail));
  option.onclick = () => pick(item);
  return option;
}

function highlight(index) {
  const chosen = list.children[index];
  active = chosen ? index : -1;
  for (const option of list.children) option.ariaSelected = String(option === chosen);
  input.setAttribute('aria-activedescendant', chosen?.id ?? '');
  chosen?.scrollIntoView({ block: 'nearest' });
}

function pick(item) {
  if (!item) return;
  input.value = item.line;
  input.scrollLeft = input.scrollWidth;
  if (item.picksFile) picker.click();
  else offer();
}

function close() {
  offers++;
  popup.hidden = true;
  input.ariaExpanded = 'false';
  items = [];
  highlight(-1);
}
