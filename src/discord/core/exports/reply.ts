import { isRefusal, type Refusal } from '../../../services/refusal.ts';
import type { Reply } from '../reply.ts';
import type { Request } from '../request.ts';
import type { ExportFile } from './file.ts';
import { ExportLine } from './line.ts';
import { exportViews } from './pack.ts';

/** One for the process, since it is the process's memory that it guards. */
const line = new ExportLine();

/** Sends what `read` returns as private files. Where they could not be attached, nothing is read. */
export async function exportReply<Data extends object>(
  request: Request,
  read: () => Promise<Data | Refusal>,
  describe: (data: Data) => { title: string; files: ExportFile[] },
): Promise<Reply> {
  if (!request.canAttach) return { refused: 'cannotAttach' };
  return inExportLine(request, async () => {
    const data = await read();
    if (isRefusal(data)) return data;
    const { title, files } = describe(data);
    const [view, ...more] = await exportViews(request.t, title, files, request.attachmentLimit);
    return { show: 'private', view, more };
  });
}

/** Makes a reply that holds a file, once it is the member's turn. */
export async function inExportLine({ actor }: Request, make: () => Promise<Reply>): Promise<Reply> {
  return (await line.run(actor.guildId, actor.userId, make)) ?? { refused: 'exportUnderWay' };
}
