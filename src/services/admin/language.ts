import { findFixedLanguages } from '../../store/guilds.ts';
import type { Context } from '../context.ts';

/** The language that the server has fixed for everyone, if any. It makes no query. */
export function fixedLanguageOf({ store }: Context, guildId: string): string | undefined {
  return store.fixedLanguages.get(guildId);
}

/** Call it once the change is committed. */
export function rememberLanguage({ store }: Context, guildId: string, language: string | null): void {
  if (language === null) store.fixedLanguages.delete(guildId);
  else store.fixedLanguages.set(guildId, language);
}

export async function loadFixedLanguages({ store }: Context): Promise<void> {
  const fixed = await store.run(findFixedLanguages);
  store.fixedLanguages.clear();
  for (const [guildId, language] of fixed) store.fixedLanguages.set(guildId, language);
}
