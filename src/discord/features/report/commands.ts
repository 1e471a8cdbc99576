import type { ReportScope } from '../../../services/report/classwork.ts';
import { readReport } from '../../../services/report/report.ts';
import { defineCommand, user } from '../../core/define-command.ts';
import { exportViews } from '../../core/exports/pack.ts';
import { inExportLine } from '../../core/exports/reply.ts';
import { isAttachment } from '../../core/render.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { ifTeacher } from '../../core/teachers.ts';
import { reportFile } from './export.ts';
import { reportView } from './views/report.ts';

export const report = defineCommand({
  name: 'report',
  description: 'command.report',
  options: { user: user('command.report.user') },
  run: (request, options) =>
    openReport(request, options.user ? { of: 'pupil', userId: options.user.id } : { of: 'class' }),
});

export function openReport(request: Request, scope: ReportScope): Promise<Reply> {
  const { context, actor, t, attachmentLimit } = request;
  const make = (): Promise<Reply> =>
    replyTo(readReport(context, actor, scope), async (read) => {
      // Packing the file reads the answers, and so completes the findings.
      const packed = await exportViews(t, t('report.file'), [reportFile(read.answers)], attachmentLimit);
      const [file = null, ...parts] = packed.flatMap((view) => view.parts.filter(isAttachment));
      const isWhole = parts.length === 0;
      return { show: 'private', view: reportView(t, read, isWhole && file), more: isWhole ? [] : packed };
    });
  return ifTeacher(request, () => inExportLine(request, make));
}
