import { changeSettings, resetSettings } from '../../../services/admin/settings.ts';
import type { Control, Controls } from '../../core/control.ts';
import { translatorOf } from '../../core/language.ts';
import { replyTo } from '../../core/reply.ts';
import { ifAdmin } from './commands.ts';
import { confirmDefaultsView, settingsView } from './views.ts';

export const settingsControls: Controls = {
  reset: (request) => ifAdmin(request, () => ({ show: 'replace', view: confirmDefaultsView(request.t) })),
  confirm: showAfter(resetSettings),
  cancel: showAfter((context, actor) => changeSettings(context, actor, {})),
};

function showAfter(act: typeof resetSettings): Control {
  return (request) =>
    ifAdmin(request, () =>
      replyTo(act(request.context, request.actor), (settings) => ({
        show: 'replace',
        view: settingsView(translatorOf(request.context, request.actor), settings),
      })),
    );
}
