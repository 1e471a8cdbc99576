import { PermissionFlagsBits } from 'discord.js';
import { TURN_SECONDS } from '../../../game/duel/state.ts';
import { QUIZ_DIFFICULTIES } from '../../../game/questions/types.ts';
import { QUIZ_ROUNDS, QUIZ_SECONDS } from '../../../game/quiz/quiz.ts';
import { LONGEST_ZONE_NAME, zonesLike } from '../../../game/zones.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../../locales/languages.ts';
import { clearName, readScores, stopChannelGames } from '../../../services/admin/admin.ts';
import { changeSettings } from '../../../services/admin/settings.ts';
import { considerErasure } from '../../../services/privacy/erasure.ts';
import {
  type Command,
  choice,
  defineCommand,
  defineGroup,
  integer,
  required,
  role,
  suggested,
  user,
} from '../../core/define-command.ts';
import { exportReply } from '../../core/exports/reply.ts';
import { translatorOf } from '../../core/language.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { confirmResetView } from '../privacy/views.ts';
import { difficultyOption, topicOption } from '../questions/options.ts';
import { reward } from '../reward/commands.ts';
import { scoresFile, scoresTitle } from './export.ts';
import { settingsView, stoppedView, unnamedView } from './views.ts';

const group = defineGroup('admin', 'command.admin', [
  defineCommand({
    name: 'settings',
    description: 'command.admin.settings',
    options: {
      turn_seconds: integer('command.admin.settings.turn_seconds', TURN_SECONDS),
      rounds: integer('command.admin.settings.rounds', QUIZ_ROUNDS),
      seconds: integer('command.admin.settings.seconds', QUIZ_SECONDS),
      topic: topicOption('command.admin.settings.topic'),
      difficulty: difficultyOption('command.admin.settings.difficulty', QUIZ_DIFFICULTIES),
      timezone: suggested(
        'command.admin.settings.timezone',
        (_request, typed) => zonesLike(typed).map((zone) => ({ name: zone, value: zone })),
        LONGEST_ZONE_NAME,
      ),
      language: choice('command.admin.settings.language', ['auto', ...LANGUAGE_IDS] as const, (id) =>
        id === 'auto' ? 'settings.language.auto' : () => LANGUAGES[id].name,
      ),
      teacher_role: role('command.admin.settings.teacher_role'),
    },
    run({ context, actor }, given) {
      const outcome = changeSettings(context, actor, {
        turnSeconds: given.turn_seconds,
        quizRounds: given.rounds,
        quizSeconds: given.seconds,
        quizTopic: given.topic,
        quizDifficulty: given.difficulty,
        timezone: given.timezone,
        language: given.language === 'auto' ? null : given.language,
        teacherRoleId: given.teacher_role?.id,
      });
      // The language may just have changed.
      return replyTo(outcome, (settings) => privately(settingsView(translatorOf(context, actor), settings)));
    },
  }),
  reward,
  defineCommand({
    name: 'stop',
    description: 'command.admin.stop',
    run: ({ context, actor, t }) =>
      replyTo(stopChannelGames(context, actor), (changed) => ({
        show: 'private',
        view: stoppedView(t, changed),
        changed,
      })),
  }),
  defineCommand({
    name: 'reset',
    description: 'command.admin.reset',
    options: { user: required(user('command.admin.reset.user')) },
    run: ({ context, actor, t }, { user: { id } }) =>
      replyTo(considerErasure(context, actor, id), (erasable) => privately(confirmResetView(t, erasable, id))),
  }),
  defineCommand({
    name: 'unname',
    description: 'command.admin.unname',
    options: { user: required(user('command.admin.unname.user')) },
    run: ({ context, actor, t }, { user: { id, displayName } }) =>
      replyTo(clearName(context, { ...actor, userId: id, displayName }), ({ name, changed }) => ({
        show: 'private',
        view: unnamedView(t, id, name),
        changed,
      })),
  }),
  defineCommand({
    name: 'export',
    description: 'command.admin.export',
    run: (request) =>
      exportReply(
        request,
        () => readScores(request.context, request.actor),
        (scores) => ({ title: scoresTitle(request.t, scores), files: [scoresFile(scores)] }),
      ),
  }),
]);

export const admin: Command = {
  ...group,
  memberPermission: PermissionFlagsBits.ManageGuild,
  run: (request, given) => ifAdmin(request, () => group.run(request, given)),
};

/** A server can offer the command to anyone, and a role can be taken away before Confirm is pressed. */
export function ifAdmin({ memberPermissions }: Request, act: () => Promise<Reply> | Reply): Promise<Reply> | Reply {
  return memberPermissions?.has(PermissionFlagsBits.ManageGuild) ? act() : { refused: 'onlyAdmins' };
}
