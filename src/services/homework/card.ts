import { isLate } from '../../game/homework/homework.ts';
import { MINUTE, SECOND } from '../../game/time.ts';
import { type CardFate, findHomework, type HomeworkRecord, saveCard } from '../../store/homework/homework.ts';
import { countFinished } from '../../store/homework/progress.ts';
import type { DueJob, JobRef } from '../../store/jobs.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import { finishJob, hastenJob, setJob } from '../jobs.ts';

export type { CardFate };

const DELAY_MS = {
  now: 0,
  /** Pupils who finish together share one edit. */
  soon: 5 * SECOND,
  /** Long after the reply to the command would have become the card. */
  ifNeverPosted: MINUTE,
};

/** What the public card shows at the moment `now`. */
export interface HomeworkCard {
  homework: HomeworkRecord;
  finished: number;
  now: number;
}

type HomeworkKey = Pick<HomeworkRecord, 'guildId' | 'id'>;

function cardJob({ guildId, id }: HomeworkKey): JobRef {
  return { kind: 'homeworkCard', guildId, key: id };
}

export function refreshCard(
  unit: Unit,
  homework: HomeworkKey,
  now: number,
  when: keyof typeof DELAY_MS,
): Promise<void> {
  return hastenJob(unit, cardJob(homework), now + DELAY_MS[when]);
}

export async function cardOf(unit: Unit, homework: HomeworkRecord, now: number): Promise<HomeworkCard> {
  return { homework, finished: await countFinished(unit, homework.id), now };
}

/** The reply to the command became the card, or with no `messageId` came too late to be public. */
export function noteCardPosted(context: Context, homework: HomeworkRecord, messageId: string | null): Promise<void> {
  return context.store.run(async (unit) => {
    if (messageId === null) return refreshCard(unit, homework, context.clock.now(), 'now');
    await saveCard(unit, homework.id, { messageId });
    await setJob(unit, cardJob(homework), homework.dueAt);
  });
}

/** Null if there is no card to write. */
export function loadCard(context: Context, { guildId, key }: DueJob): Promise<HomeworkCard | null> {
  return context.store.run(async (unit) => {
    const homework = await findHomework(unit, guildId, key);
    return homework && !homework.cardGone ? cardOf(unit, homework, context.clock.now()) : null;
  });
}

/** Stores what the write found out, if anything, and has the card written again when the homework falls due. */
export async function noteCardWritten(
  context: Context,
  job: DueJob,
  { homework, now }: HomeworkCard,
  found: CardFate | null,
): Promise<void> {
  if (found) await context.store.run((unit) => saveCard(unit, homework.id, found));
  if (isLate(homework, now) || homework.closedAt !== null) return;
  await finishJob(context, job, (unit) => setJob(unit, cardJob(homework), homework.dueAt));
}
