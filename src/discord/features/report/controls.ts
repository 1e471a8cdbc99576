import { readGrid } from '../../../services/report/report.ts';
import type { Control, Controls } from '../../core/control.ts';
import { replyTo } from '../../core/reply.ts';
import { forTeachers } from '../../core/teachers.ts';
import { openReport } from './commands.ts';
import { gridView, placeIn, scopeIn } from './views/grid.ts';

function showGrid(show: 'private' | 'replace'): Control {
  return forTeachers((request, { gameId, step }) =>
    replyTo(readGrid(request.context, request.actor, scopeIn(gameId)), (marked) => ({
      show,
      view: gridView(request.t, marked, placeIn(step)),
    })),
  );
}

export const reportControls: Controls = {
  open: (request, { gameId }) => openReport(request, scopeIn(gameId)),
  grid: showGrid('private'),
  page: showGrid('replace'),
};
