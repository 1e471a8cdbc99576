import { DiscordApi } from '../../src/discord/core/api.ts';
import { ExportLine } from '../../src/discord/core/exports/line.ts';
import type { Process, Scheduler } from './scheduler.ts';

const { withPayload } = DiscordApi.prototype;
const { run } = ExportLine.prototype;

/** All that differs inside the bot when it is simulated. */
export function rigBot(scheduler: Scheduler): void {
  // Pictures are encoded on another thread, in real time, and would cost more than all the rest.
  DiscordApi.prototype.withPayload = function (view, _canAttach, send) {
    return withPayload.call(this, view, false, send);
  };

  // The line of imports is a module's, and would outlive a crash with the dead life's import still in it.
  const lines = new WeakMap<Process, ExportLine>();
  ExportLine.prototype.run = (...values) => {
    if (!lines.has(scheduler.running)) lines.set(scheduler.running, new ExportLine());
    return run.apply(lines.get(scheduler.running), values);
  };
}
