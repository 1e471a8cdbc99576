import { likenessOf } from '../../../game/character/names.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { Person } from '../../../services/records.ts';
import { plain, rawName } from './text.ts';

/** Null is an erased member. */
type Named = Pick<Person, 'userId' | 'name'> | null;

export type Namer = (person: Named) => string;

/**
 * Gives the name of each of `people`, safe to put in a message. Anyone whose name could be taken for another's there,
 * for a word that the bot uses as a name, or for one of `reserved`, gets their mention beside it.
 */
export function namer(t: Translator, people: Named[], reserved: string[] = []): Namer {
  const owners = new Map<string, string | null>();
  for (const name of [t('name.erased'), t('duel.computer'), ...reserved]) owners.set(likenessOf(name), null);
  for (const person of people) {
    if (!person) continue;
    const likeness = likenessOf(person.name);
    owners.set(likeness, owners.has(likeness) && owners.get(likeness) !== person.userId ? null : person.userId);
  }
  return (person) => {
    const name = plain(rawName(t, person));
    return person && owners.get(likenessOf(person.name)) === null ? `${name} (<@${person.userId}>)` : name;
  };
}

/** As `namer`, for a game's players. */
export function playerNamer(t: Translator, players: readonly { person: Named }[]): Namer {
  const people = players.map(({ person }) => person);
  return namer(t, people);
}
