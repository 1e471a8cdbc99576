import { german } from './de/index.ts';
import { english } from './en/index.ts';
import { spanish } from './es/index.ts';
import { french } from './fr/index.ts';
import { portuguese } from './pt-BR/index.ts';
import { type Catalogue, createTranslator, type Translator } from './translator.ts';

interface Language {
  /** As its own speakers write it. */
  name: string;
  /** How `Intl` writes its numbers, lists and plurals. */
  intlLocale: string;
  discordLocales: string[];
  catalogue: Catalogue;
}

/** The keys are the values of `/admin settings language`, and are stored. */
export const LANGUAGES = {
  // International English, which writes "a, b and c".
  en: { name: 'English', intlLocale: 'en-001', discordLocales: ['en-US', 'en-GB'], catalogue: english },
  es: { name: 'Español', intlLocale: 'es', discordLocales: ['es-ES', 'es-419'], catalogue: spanish },
  de: { name: 'Deutsch', intlLocale: 'de', discordLocales: ['de'], catalogue: german },
  fr: { name: 'Français', intlLocale: 'fr', discordLocales: ['fr'], catalogue: french },
  'pt-BR': { name: 'Português (Brasil)', intlLocale: 'pt-BR', discordLocales: ['pt-BR'], catalogue: portuguese },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** By language id and by Discord locale. */
export const TRANSLATORS: Map<string, Translator> = new Map(
  Object.entries<Language>(LANGUAGES).flatMap(([id, { intlLocale, discordLocales, catalogue }]) => {
    const t = createTranslator(intlLocale, catalogue);
    return [id, ...discordLocales].map((name) => [name, t] as const);
  }),
);

/** For a member whose language has no catalogue. */
export const DEFAULT_TRANSLATOR = TRANSLATORS.get('en') as Translator;

export function translatorFor(languageOrLocale: string): Translator {
  return TRANSLATORS.get(languageOrLocale) ?? DEFAULT_TRANSLATOR;
}
