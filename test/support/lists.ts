import { listKey } from '../../src/game/lists/names.ts';
import type { ListQuestion } from '../../src/game/lists/types.ts';
import { newId } from '../../src/services/context.ts';
import { ensureGuild } from '../../src/store/guilds.ts';
import { addListQuestions } from '../../src/store/lists/entries.ts';
import type { Store } from '../../src/store/store.ts';

/** An answer such as `42` or `3/4` gets its value. */
export function typed(text: string, ...answers: string[]): ListQuestion {
  const accepted = answers.map((answer) =>
    /^-?\d+(\/\d+)?$/.test(answer) ? { text: answer, value: answer } : { text: answer },
  );
  return { kind: 'typed', text, answers: accepted };
}

export function choice(text: string, right: string, ...wrong: string[]): ListQuestion {
  return { kind: 'choice', text, choices: [right, ...wrong].map((one) => ({ text: one, right: one === right })) };
}

/** Stores a list as `Save` would have, in place of any of that name. */
export function addList(store: Store, guildId: string, name: string, questions: ListQuestion[], { open = false } = {}) {
  return store.run(async (unit) => {
    const list = { id: newId(), name, open, size: questions.length };
    const named = { guildId, key: listKey(name) };
    await ensureGuild(unit, guildId);
    await unit.tables.questionList.deleteMany({ where: named });
    await unit.tables.questionList.create({ data: { ...list, ...named, importedAt: new Date(0) } });
    await addListQuestions(unit, { guildId, listId: list.id }, 0, questions);
    return list;
  });
}
