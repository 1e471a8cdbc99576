import { dateIn, localTime } from '../../game/calendar.ts';
import { readDueDate } from '../../game/homework/due-date.ts';
import type { HomeworkSource } from '../../game/homework/homework.ts';
import type { ListQuestion } from '../../game/lists/types.ts';
import type { Difficulty, Topic } from '../../game/questions/types.ts';
import { Random } from '../../game/random.ts';
import { calendarOf } from '../../store/guilds.ts';
import { createHomework, findHomework, type HomeworkRecord, saveClosing } from '../../store/homework/homework.ts';
import type { Unit } from '../../store/unit.ts';
import { type Actor, type Context, newId } from '../context.ts';
import { drawListQuestions, findListToStart } from '../lists/starting.ts';
import { refuseIfOptionsClash } from '../questions/options.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { type HomeworkCard, refreshCard } from './card.ts';

/** What a teacher asked for. `due` and `list` are as they typed them. */
export interface HomeworkOrder {
  questions: number;
  due: string;
  /** The languages in which they may have named the day. */
  dueLocales: string[];
  topic?: Topic;
  table?: number;
  list?: string;
  difficulty?: Difficulty;
  roleId: string | null;
}

type Contents = Pick<HomeworkRecord, 'source' | 'questions'> & { copied: ListQuestion[] };

/** For a teacher. A list with fewer questions than were asked for gives all that it has. */
export async function setHomework(
  context: Context,
  actor: Actor,
  order: HomeworkOrder,
): Promise<HomeworkCard | Refusal> {
  const { roleId } = order;
  const clash = refuseIfOptionsClash(order);
  if (clash) return clash;
  const { guildId, channelId, at } = actor;

  return context.store.run<HomeworkCard | Refusal>(async (unit) => {
    const { zone } = await calendarOf(unit, guildId);
    const due = readDueDate(order.due, dateIn(zone, at), order.dueLocales);
    if (!due.ok) return { refused: 'homework', why: 'badDueDate', fault: due.fault };
    const contents = await contentsOf(context, unit, guildId, order);
    if (isRefusal(contents)) return contents;

    const { copied, ...set } = contents;
    const place = { guildId, channelId, messageId: null, locale: actor.locale, cardGone: false, roleId };
    const times = { createdAt: at, dueAt: localTime(zone, due.day + 1, 0), closedAt: null };
    const homework = { id: newId(), ...place, ...set, ...times };
    await createHomework(unit, homework, copied);
    await refreshCard(unit, homework, at, 'ifNeverPosted');
    return { homework, finished: 0, now: at };
  });
}

async function contentsOf(
  context: Context,
  unit: Unit,
  guildId: string,
  order: HomeworkOrder,
): Promise<Contents | Refusal> {
  const { questions, table = null, topic = table ? 'tables' : 'mixed', difficulty = null } = order;
  if (order.list === undefined) return { source: { kind: 'topic', topic, table, difficulty }, questions, copied: [] };
  const list = await findListToStart(unit, guildId, { name: order.list, teacher: true });
  if (isRefusal(list)) return list;
  const copied = await drawListQuestions(unit, list, questions, new Random(context.newSeed()));
  if (copied.length === 0) return { refused: 'noSuchList' };
  const source: HomeworkSource = { kind: 'list', name: list.name, closed: !list.open };
  return { source, questions: copied.length, copied };
}

/** For a teacher. It names the state that is wanted, so a second press changes nothing. */
export function setClosed(
  context: Context,
  actor: Actor,
  id: string,
  closed: boolean,
): Promise<HomeworkRecord | Refusal> {
  return context.store.run<HomeworkRecord | Refusal>(async (unit) => {
    const homework = await findHomework(unit, actor.guildId, id);
    if (!homework) return { refused: 'homeworkGone' };
    if (closed === (homework.closedAt !== null)) return homework;
    const closedAt = closed ? actor.at : null;
    await saveClosing(unit, id, closedAt);
    await refreshCard(unit, homework, actor.at, 'now');
    return { ...homework, closedAt };
  });
}

/** The date on the server's clocks. */
export function localDate(context: Context, { guildId, at }: Actor): Promise<{ today: number; zone: string }> {
  return context.store.run(async (unit) => {
    const { zone } = await calendarOf(unit, guildId);
    return { today: dateIn(zone, at), zone };
  });
}
