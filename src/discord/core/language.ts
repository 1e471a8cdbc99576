import { translatorFor } from '../../locales/languages.ts';
import type { Translator } from '../../locales/translator.ts';
import { fixedLanguageOf } from '../../services/admin/language.ts';
import type { Context } from '../../services/context.ts';

/** The words for an actor, a game or a schedule: the server's language if it has fixed one, and else that of their `locale`. */
export function translatorOf(
  context: Context,
  { guildId, locale }: { guildId: string; locale: string | null },
): Translator {
  return translatorFor(fixedLanguageOf(context, guildId) ?? locale ?? '');
}
