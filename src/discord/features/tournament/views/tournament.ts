import { TOURNAMENT_PLAYERS } from '../../../../game/tournament/tournament.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { TournamentGame } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { againButton, go, hurryButton, joinButton, linkTo, stopButton } from '../../../core/views/buttons.ts';
import { namer } from '../../../core/views/names.ts';
import { mentionRole } from '../../../core/views/roles.ts';
import { dotted, lines, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, notice, nudge, type View } from '../../../core/views/view.ts';
import { bracketView, championView } from './bracket.ts';

/** A tournament's public message, from the call for players to the champion. */
export function tournamentView(t: Translator, game: TournamentGame): View {
  const { bracket, ending } = game.tournament;
  if (bracket && ending === 'played') return championView(t, game, bracket);
  if (!ending) return bracket ? bracketView(t, game, bracket) : signupView(t, game);
  const text = ending === 'tooFew' ? t('tournament.tooFew', TOURNAMENT_PLAYERS) : t('tournament.stopped');
  return notice(text, againButton(t, customId('tournament', 'again', game.id)), go(t, 'duel'));
}

/** A copy for one member. Its buttons would rewrite the copy, so it links to the real one instead. */
export function privateBracketView(t: Translator, game: TournamentGame): View {
  const { accent, parts } = tournamentView(t, game);
  return { accent, parts: [...parts.filter((part) => !Array.isArray(part)), [linkTo(t, game)]] };
}

export function opponentBusyView(
  t: Translator,
  { opponentId, deadline }: { opponentId: string; deadline: number },
): View {
  const text = t('tournament.opponentBusy', { player: `<@${opponentId}>`, when: relativeTime(deadline) });
  return nudge(opponentId, text);
}

function signupView(t: Translator, { id, guildId, entries, tournament }: TournamentGame): View {
  const { mode, startsAt, pingRoleId: roleId } = tournament;
  const people = entries.map(({ person }) => person);
  return {
    accent: ACCENT.waiting,
    pingRole: { guildId, roleId },
    parts: [
      lines(
        `### ${t('tournament.starts', { when: relativeTime(startsAt) })}`,
        dotted(roleId && mentionRole(guildId, roleId), `**${t(`mode.${mode}.name`)}**`),
        t('tournament.rules', TOURNAMENT_PLAYERS),
      ),
      lines(
        `**${t('tournament.entered', { count: entries.length, max: TOURNAMENT_PLAYERS.max })}**`,
        dotted(...people.map(namer(t, people))) || t('tournament.nobodyYet'),
        `-# ${t('tournament.finishDuels')}`,
      ),
      [
        joinButton(t, customId('tournament', 'join', id)),
        { label: t('tournament.leave'), id: customId('tournament', 'leave', id) },
      ],
      [hurryButton(t, customId('tournament', 'start', id)), stopButton(t, customId('tournament', 'stop', id))],
    ],
  };
}
