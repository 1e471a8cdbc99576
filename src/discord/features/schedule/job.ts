import { type Guild, PermissionFlagsBits as May } from 'discord.js';
import type { ScheduleProblem } from '../../../game/schedule/timetable.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { DueJob } from '../../../services/records.ts';
import { advanceRun, endRun, type Winners } from '../../../services/schedule/runs.ts';
import { isRefusedByDiscord } from '../../core/api.ts';
import { translatorOf } from '../../core/language.ts';
import type { JobRuntime } from '../../core/publisher/job-loop.ts';
import { renderView } from '../../core/render.ts';
import { skippedView } from './views.ts';
import { winnersView } from './winners.ts';

/** Opens a schedule's game, or posts its podium. */
export async function runSchedule(runtime: JobRuntime, job: DueJob): Promise<void> {
  const { context, api, logger, publisher, guild, backSince } = runtime;
  // Its data is kept for a while, so its schedules pass the time without failing.
  if (!guild) return endRun(context, job, 'downtime');
  const run = await advanceRun(context, job, backSince);
  if (!run) return;
  const { channelId, id, lastDate } = run.schedule;
  const t = translatorOf(context, run.schedule);
  switch (run.step) {
    case 'game':
      if (await publisher.show(run.game, { isNew: true })) return endRun(context, job, null);
      // The publisher tries again or calls the game off, and the stored game tells which.
      return runSchedule(runtime, job);
    case 'unposted':
      return endRun(context, job, whyRefused(guild, channelId));
    case 'winners': {
      const wasPosted = run.wasTried && (await api.findPosted(channelId, run.winners.id)) !== null;
      const isUp = wasPosted || (await postWinners(runtime, t, channelId, run.winners));
      return endRun(context, job, isUp ? null : whyRefused(guild, channelId));
    }
    case 'tell':
      await api
        .post(channelId, renderView(skippedView(t, run.schedule, run.problem)), `${id.slice(0, 14)}-${lastDate}`)
        .catch((err: unknown) => logger.debug({ err }, 'A channel could not be told of a skipped game'));
  }
}

/** False if Discord refused it. */
async function postWinners(
  { api, guild }: JobRuntime,
  t: Translator,
  channelId: string,
  winners: Winners,
): Promise<boolean> {
  const granted = guild?.members.me && guild.channels.cache.get(channelId)?.permissionsFor(guild.members.me);
  const canAttach = granted?.has(May.AttachFiles) ?? true;
  const view = winnersView(t, winners);
  try {
    await api.withPayload(view, canAttach, (payload) => api.post(channelId, payload, winners.id));
    return true;
  } catch (error) {
    if (isRefusedByDiscord(error)) return false;
    throw error;
  }
}

/** The gateway lists even the channels that the bot may not see. */
function whyRefused({ channels, members }: Guild, channelId: string): ScheduleProblem {
  const channel = channels.cache.get(channelId);
  if (!channel) return 'channelGone';
  const send = channel.isThread() ? May.SendMessagesInThreads : May.SendMessages;
  const mayPost = members.me && channel.permissionsFor(members.me).has(May.ViewChannel | send);
  return mayPost && !(channel.isThread() && channel.locked) ? 'notTaken' : 'noAccess';
}
