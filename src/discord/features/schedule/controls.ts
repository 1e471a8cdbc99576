import type { Actor, Context } from '../../../services/context.ts';
import type { Refusal } from '../../../services/refusal.ts';
import { removeSchedule, resumeSchedule, showSchedules, type Timetable } from '../../../services/schedule/schedules.ts';
import type { Control, Controls } from '../../core/control.ts';
import { replyTo } from '../../core/reply.ts';
import { forTeachers } from '../../core/teachers.ts';
import { timetableView } from './views.ts';

export const scheduleControls: Controls = {
  page: listAfter(showSchedules),
  remove: listAfter(removeSchedule),
  resume: listAfter(resumeSchedule),
};

function listAfter(act: (context: Context, actor: Actor, id: string) => Promise<Timetable | Refusal>): Control {
  return forTeachers((request, { gameId, step: page }) =>
    replyTo(act(request.context, request.actor, gameId), (timetable) => ({
      show: 'replace',
      view: timetableView(request.t, timetable, page),
    })),
  );
}
