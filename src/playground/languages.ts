import type { Room } from './room.ts';

const DEFAULT_LOCALE = 'en-US';

/** Discord's locales that the bot has described its commands in, each under its own name. */
export function languagesIn({ discord }: Room): { locale: string; name: string }[] {
  const locales = [DEFAULT_LOCALE, ...Object.keys(discord.commands[0]?.description_localizations ?? {})];
  return locales.map((locale) => ({
    locale,
    name: new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale,
  }));
}

/** What a Discord client in that locale shows of a name or description. */
export function inLocale(locale: string, usual: string, translations?: object | null): string {
  return (translations as Record<string, string | null> | undefined)?.[locale] ?? usual;
}
