import { LANGUAGES, type LanguageId } from '../../../locales/languages.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { SettingsInForce } from '../../../services/admin/settings.ts';
import type { Game } from '../../../services/games.ts';
import { customId } from '../../core/custom-id.ts';
import { confirmButtons } from '../../core/views/buttons.ts';
import { lines, plain } from '../../core/views/text.ts';
import { ACCENT, notice, type View } from '../../core/views/view.ts';
import { SHOWN_KINDS, viewsOf } from '../../kinds.ts';

export function settingsView(t: Translator, settings: SettingsInForce): View {
  const { turnSeconds, quiz, timezone, language, teacherRoleId, areDefaults, changed } = settings;
  return {
    accent: changed ? ACCENT.right : ACCENT.neutral,
    parts: [
      `### ${t(changed ? 'settings.saved' : 'settings.title')}`,
      optionLines(t('settings.server'), {
        timezone: `\`${timezone}\``,
        language: LANGUAGES[language as LanguageId]?.name ?? t('settings.language.auto'),
        teacher_role: teacherRoleId ? `<@&${teacherRoleId}>` : t('settings.noTeacherRole'),
      }),
      optionLines(t('settings.duels'), { turn_seconds: turnSeconds }),
      optionLines(t('settings.quiz'), {
        ...quiz,
        topic: t(`topic.${quiz.topic}`),
        difficulty: t(`difficulty.${quiz.difficulty}`),
      }),
      `-# ${t(changed ? 'settings.gamesKeepTheirs' : 'settings.howToChange')}`,
      [!areDefaults && { label: t('settings.reset'), id: customId('settings', 'reset') }],
    ],
  };
}

export function confirmDefaultsView(t: Translator): View {
  return notice(
    t('settings.reset.question'),
    ...confirmButtons(t, customId('settings', 'confirm'), customId('settings', 'cancel')),
  );
}

export function unknownZoneView(t: Translator, suggestions: string[]): View {
  const zones = t.list(suggestions.map((zone) => `\`${zone}\``));
  return notice(lines(t('zone.unknown'), suggestions.length > 0 && t('zone.suggestions', { zones })));
}

/** An option's name is the same in every language. A choice has the name by which it was picked. */
function optionLines(heading: string, options: object): string {
  return lines(`**${heading}**`, ...Object.entries(options).map(([option, value]) => `\`${option}\`: ${value}`));
}

export function stoppedView(t: Translator, games: Game[]): View {
  const ended = SHOWN_KINDS.flatMap((kind) => {
    const ofKind = games.filter((game) => game.kind === kind);
    return ofKind.length > 0 ? viewsOf(kind).countStopped(t, ofKind) : [];
  });
  return notice(t('stopped.games', { games: t.list(ended) }));
}

export function unnamedView(t: Translator, userId: string, name: string): View {
  return notice(lines(t('unname.done', { member: `<@${userId}>`, name: plain(name) }), `-# ${t('unname.note')}`));
}
