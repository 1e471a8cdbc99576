import type { Answered } from '../../../services/questions/answer-anything.ts';
import { privately, type Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { dailyView } from '../daily/views.ts';
import { boardReply } from '../duel/board-reply.ts';
import { sheetView } from '../homework/views/sheet.ts';
import { practiceView } from '../practice/views.ts';
import { verdictReply } from '../quiz/verdict-reply.ts';
import { raidVerdictView } from '../raid/views/private.ts';

type AnsweredByKind = { [Result in Answered as Result['kind']]: Result };

/** One for each claimant of the answer. */
const REPLIES: {
  [Kind in keyof AnsweredByKind]: (request: Request, answered: AnsweredByKind[Kind]) => Reply | Promise<Reply>;
} = {
  duel: boardReply,
  daily: ({ t }, standing) => privately(dailyView(t, standing)),
  verdict: ({ t }, answered) => verdictReply(t, answered),
  raid: ({ t }, answered) => privately(raidVerdictView(t, answered)),
  homework: ({ t }, sheet) => privately(sheetView(t, sheet)),
  practice: ({ t }, practice) => privately(practiceView(t, practice)),
};

export function answeredReply<Kind extends keyof AnsweredByKind>(
  request: Request,
  kind: Kind,
  answered: AnsweredByKind[Kind],
): Reply | Promise<Reply> {
  return REPLIES[kind](request, answered);
}
