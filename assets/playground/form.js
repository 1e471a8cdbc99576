import { act } from './api.js';
import { find } from './dom.js';
import { renderComponents } from './render.js';

const dialog = find('dialog');
const form = find('dialog form');
const problem = find('#form-problem');

find('#cancel').onclick = () => dialog.close();

/**
 * Resolves with the reply once the form has been sent, or with nothing if it is closed. A failed send keeps it open.
 * @param {{ id: string, title: string, components: object[] }} shown
 */
export function fillIn({ id, title, components }) {
  find('#form-title').textContent = title;
  find('#fields').replaceChildren(...renderComponents(components));
  problem.textContent = '';
  dialog.showModal();

  return new Promise((resolve) => {
    let sending;
    const finish = (reply) => {
      dialog.onclose = null;
      dialog.close();
      resolve(reply);
    };
    dialog.onclose = () => resolve(sending ?? {});
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (sending) return;
      sending = act({ kind: 'submit', formId: id, values: Object.fromEntries(new FormData(form)) });
      const reply = await sending;
      sending = undefined;
      if (reply.error) problem.textContent = reply.error;
      else finish(reply);
    };
  });
}
