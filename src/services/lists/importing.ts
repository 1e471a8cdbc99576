import { isVisible } from '../../game/character/names.ts';
import { LIST_LIMITS } from '../../game/lists/limits.ts';
import { tidyListName } from '../../game/lists/names.ts';
import type { ListReading } from '../../game/lists/table/reader.ts';
import { HOUR } from '../../game/time.ts';
import { addDraft, deleteAllButNewestDrafts, deleteDraft, findDraft, keepDraft } from '../../store/lists/drafts.ts';
import { addListQuestions } from '../../store/lists/entries.ts';
import { countLists, deleteList, findList, findListNamed, type ListRecord } from '../../store/lists/lists.ts';
import type { Unit } from '../../store/unit.ts';
import { type Actor, type Context, newId } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { readListFile } from './files/read-file.ts';

export const PREVIEW_LIFE_MS = HOUR;
const PREVIEWS_IN_A_SERVER = 10;
const QUESTIONS_IN_A_SLICE = 100;

/** A list that waits for Save, and the one that would give way to it. */
export interface Draft {
  list: ListRecord;
  replaces: ListRecord | null;
}

export interface Preview extends Draft, ListReading {
  expiresAt: number;
}

export interface Upload {
  name: string;
  open: boolean;
  /** Not called for a list that could not be saved anyway. */
  fetch(): Promise<Buffer | Refusal>;
}

export async function previewList(context: Context, actor: Actor, upload: Upload): Promise<Preview | Refusal> {
  const { store } = context;
  const { guildId, locale, at } = actor;
  const name = tidyListName(upload.name);
  if (!isVisible(name)) return { refused: 'listNeedsName' };
  const room = await store.run((unit) => findRoom(unit, guildId, name));
  if (isRefusal(room)) return room;
  const bytes = await upload.fetch();
  const reading = isRefusal(bytes) ? bytes : await readListFile(bytes, locale);
  if (isRefusal(reading)) return reading;

  const { questions } = reading;
  const list = { id: newId(), name, open: upload.open, size: questions.length };
  await store.run(async (unit) => {
    await deleteAllButNewestDrafts(unit, guildId, PREVIEWS_IN_A_SERVER - 1);
    await addDraft(unit, guildId, list, at);
  });
  // Nobody learns the draft's id before its last slice is in, so a crash leaves nothing that could be saved.
  for (let from = 0; from < questions.length; from += QUESTIONS_IN_A_SLICE) {
    const slice = questions.slice(from, from + QUESTIONS_IN_A_SLICE);
    await store.run((unit) => addListQuestions(unit, { guildId, listId: list.id }, from, slice));
  }
  return { ...reading, ...room, list, expiresAt: at + PREVIEW_LIFE_MS };
}

/**
 * `agreedId` is the list that the teacher was told would go. If another has taken the name since, nothing is saved and
 * they are asked again. A second press finds the list saved, and says the same.
 */
export function saveList(
  { store }: Context,
  { guildId, at }: Actor,
  id: string,
  agreedId: string | undefined,
): Promise<{ saved: ListRecord } | Draft | Refusal> {
  return store.run<{ saved: ListRecord } | Draft | Refusal>(async (unit) => {
    const saved = await findList(unit, guildId, id);
    if (saved) return { saved };
    const list = await findDraft(unit, guildId, id, at - PREVIEW_LIFE_MS);
    if (!list) return { refused: 'previewExpired' };
    const room = await findRoom(unit, guildId, list.name);
    if (isRefusal(room)) return room;
    const { replaces } = room;
    if (replaces && replaces.id !== agreedId) return { list, replaces };
    if (replaces) await deleteList(unit, replaces.id);
    await keepDraft(unit, list);
    return { saved: list };
  });
}

/** Returns the list, if Save got there first. */
export function discardPreview({ store }: Context, { guildId }: Actor, id: string): Promise<ListRecord | null> {
  return store.run(async (unit) => {
    await deleteDraft(unit, guildId, id);
    return findList(unit, guildId, id);
  });
}

async function findRoom(unit: Unit, guildId: string, name: string): Promise<Pick<Draft, 'replaces'> | Refusal> {
  const replaces = await findListNamed(unit, guildId, name);
  return replaces || (await countLists(unit, guildId)) < LIST_LIMITS.lists ? { replaces } : { refused: 'tooManyLists' };
}
