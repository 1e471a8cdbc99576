import { shownMs } from '../../../../game/quiz/standings.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { Standing } from '../../../../services/quiz/commit.ts';
import type { Namer } from '../../../core/views/names.ts';
import { dotted, lines, medal, seconds } from '../../../core/views/text.ts';
import { TEAM_EMOJI } from './teams.ts';

/** Even with the longest names, this many stay inside Discord's 4000 characters. */
export const STANDINGS_ON_A_PAGE = 12;

/** On a phone, a line has room for a team's colour or for the time. `alwaysTimed` lets it wrap instead. */
export function standingLines(t: Translator, standings: Standing[], nameOf: Namer, alwaysTimed = false): string {
  return lines(
    ...standings.map((player) => {
      const { rank, person, score, team } = player;
      const name = team ? `${TEAM_EMOJI[team]} ${nameOf(person)}` : nameOf(person);
      const place = score > 0 ? medal(rank) : '▫️';
      return `${place} ${dotted(name, t('results.score', { score }), score > 0 && (alwaysTimed || !team) && seconds(t, shownMs(player)))}`;
    }),
  );
}
