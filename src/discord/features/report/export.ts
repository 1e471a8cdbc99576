import { isFromList, rightAnswerOf } from '../../../game/questions/from-list.ts';
import { exactValue } from '../../../services/questions/history.ts';
import type { ReportedAnswer } from '../../../services/report/report.ts';
import type { Slices } from '../../../services/slices.ts';
import { csvFile, type ExportFile, isoTime, yesOrNo } from '../../core/exports/file.ts';

export function reportFile(answers: Slices<ReportedAnswer>): ExportFile {
  return csvFile('report', answers, {
    pupil: ({ pupil }) => pupil.name,
    user_id: ({ pupil }) => pupil.userId,
    source: ({ work }) => work.source,
    set_at: ({ work }) => isoTime(work.setAt),
    due_at: ({ work }) => work.dueAt && isoTime(work.dueAt),
    topic: ({ question }) => question.topic,
    list: ({ question }) => (isFromList(question) ? question.list : null),
    level: ({ question }) => (isFromList(question) ? null : question.level),
    number: ({ step }) => step,
    question: ({ question }) => question.text,
    given: ({ given }) => given && exactValue(given),
    right_answer: ({ question }) => exactValue(rightAnswerOf(question)),
    correct: ({ correct }) => yesOrNo(correct),
    late: ({ late }) => yesOrNo(late),
    chosen: ({ chosen }) => yesOrNo(chosen),
    hinted: ({ hinted }) => yesOrNo(hinted),
    skipped: ({ skipped }) => yesOrNo(skipped),
    slip: ({ slip }) => slip,
    seconds: ({ elapsedMs }) => elapsedMs / 1000,
    answered_at: ({ answeredAt }) => isoTime(answeredAt),
    // A spreadsheet rounds `user_id` to 15 digits.
    mention: ({ pupil }) => `<@${pupil.userId}>`,
  });
}
