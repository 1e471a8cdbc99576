import { QUIZ_ROUNDS } from '../../../game/quiz/quiz.ts';
import { SCHEDULE_DAYS, SCHEDULED_GAMES } from '../../../game/schedule/timetable.ts';
import { addSchedule, showSchedules } from '../../../services/schedule/schedules.ts';
import {
  type Command,
  choice,
  defineCommand,
  defineGroup,
  integer,
  required,
  role,
  text,
} from '../../core/define-command.ts';
import { canPing, ifGamesCanRun } from '../../core/permissions.ts';
import { privately, replyTo } from '../../core/reply.ts';
import { ifTeacher } from '../../core/teachers.ts';
import { listOption } from '../lists/list-option.ts';
import { topicOption } from '../questions/options.ts';
import { addedView, timetableView } from './views.ts';

const LONGEST_TIME = 20;

const group = defineGroup('schedule', 'command.schedule', [
  defineCommand({
    name: 'add',
    description: 'command.schedule.add',
    options: {
      game: required(choice('command.schedule.add.game', SCHEDULED_GAMES, (game) => `schedule.game.${game}`)),
      day: required(choice('command.schedule.add.day', SCHEDULE_DAYS, (day) => `schedule.dayName.${day}`)),
      time: required(text('command.schedule.add.time', LONGEST_TIME)),
      role: role('command.schedule.add.role'),
      topic: topicOption('command.schedule.add.topic'),
      list: listOption('command.schedule.add.list'),
      rounds: integer('command.schedule.add.rounds', QUIZ_ROUNDS),
    },
    run(request, { role, topic = null, list = null, rounds = null, ...when }) {
      const { context, actor, t } = request;
      const plan = { ...when, roleId: role?.id ?? null, topic, list, rounds };
      return ifGamesCanRun(request, () =>
        replyTo(addSchedule(context, actor, plan), (added) =>
          privately(addedView(t, added, !role || canPing(request, role.id))),
        ),
      );
    },
  }),
  defineCommand({
    name: 'show',
    description: 'command.schedule.show',
    run: async ({ context, actor, t }) => privately(timetableView(t, await showSchedules(context, actor))),
  }),
]);

export const schedule: Command = {
  ...group,
  run: (request, given) => ifTeacher(request, () => group.run(request, given)),
};
