import type { Translator } from '../../../locales/translator.ts';
import type { RankedEntry } from '../../../services/leaderboard/leaderboard.ts';
import type { Winners } from '../../../services/schedule/runs.ts';
import { customId } from '../../core/custom-id.ts';
import { go } from '../../core/views/buttons.ts';
import { playerNamer } from '../../core/views/names.ts';
import { mentionRole } from '../../core/views/roles.ts';
import { dotted, lines, medal } from '../../core/views/text.ts';
import { ACCENT, type Picture, type View } from '../../core/views/view.ts';
import { drawTopThree } from '../quiz/podium.ts';

const MOST_LISTED = 10;

/** Last week's podium. A week in which nobody scored is not worth a ping. */
export function winnersView(t: Translator, { id, guildId, roleId, places }: Winners): View {
  // The id lets a run that was cut off find its own message.
  const buttons = [{ ...go(t, 'practice', 'primary'), id: customId('go', 'practice', id) }, go(t, 'leaderboard')];
  const title = `### ${t('winners.title')}`;
  if (places.length === 0) return { accent: ACCENT.neutral, parts: [title, t('winners.nobody'), buttons] };

  const nameOf = playerNamer(t, places);
  const rowOf = ({ rank, person, value }: RankedEntry): string =>
    `${medal(rank)} ${dotted(nameOf(person), t('winners.points', { points: value }))}`;
  const unlisted = places.length - MOST_LISTED;
  return {
    accent: ACCENT.result,
    pingRole: { guildId, roleId },
    parts: [
      lines(title, roleId && mentionRole(guildId, roleId)),
      podiumPicture(t, places),
      lines(...places.slice(0, MOST_LISTED).map(rowOf), unlisted > 0 && `-# ${t('podium.more', { count: unlisted })}`),
      `-# ${t('winners.newWeek')}`,
      buttons,
    ],
  };
}

function podiumPicture(t: Translator, entries: RankedEntry[]): Picture {
  const places = entries.map(({ rank, person, value }) => {
    return { rank, score: value, name: person.name, crestSeed: person.userId };
  });
  const words = {
    heading: t('winners.heading'),
    caption: t('leaderboard.weeklyPoints'),
    score: (points: number): string => t('winners.points', { points }),
  };
  return {
    type: 'picture',
    name: 'podium',
    alt: t('winners.alt'),
    fallback: null,
    draw: () => drawTopThree(t, places, words),
  };
}
