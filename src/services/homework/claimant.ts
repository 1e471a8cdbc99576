import { isFromList } from '../../game/questions/from-list.ts';
import { findHomework } from '../../store/homework/homework.ts';
import { findLastShown } from '../../store/homework/progress.ts';
import { type Claimant, FORGOTTEN_AFTER_MS } from '../questions/claimant.ts';
import { HOMEWORK_PUT_AWAY_MS } from '../questions/desk.ts';
import { type HomeworkSheet, isAsking, markAnswer } from './doing.ts';

export const homeworkClaimant: Claimant<HomeworkSheet> = {
  async claims(context, unit, { actor, character, hasHomework, typed }) {
    if (!hasHomework) return [];
    const progress = await findLastShown(unit, character.id, actor.at - HOMEWORK_PUT_AWAY_MS);
    const homework = progress?.open && (await findHomework(unit, actor.guildId, progress.homeworkId));
    if (!progress || !homework) return [];
    const sheet: HomeworkSheet = { kind: 'homework', homework, progress, character, news: null, now: actor.at };
    if (!isAsking(sheet) || homework.closedAt !== null) return [];
    const { question } = sheet.progress.open;
    return [
      {
        gameId: homework.id,
        step: progress.step,
        text: question.text,
        verbatim: isFromList(question),
        open: true,
        askedAt: progress.shownAt,
        takenUpAt: progress.shownAt,
        forgotten: actor.at - progress.shownAt > FORGOTTEN_AFTER_MS,
        take: () => markAnswer(context, unit, actor, sheet, typed),
      },
    ];
  },
  gone: 'staleQuestion',
};
