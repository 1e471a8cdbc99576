import { RAID_MOVES, type RaidMove } from '../../../../game/raid/bosses.ts';
import { blowRange, type Clash } from '../../../../game/raid/clash.ts';
import { adviceFor, MAX_ROUNDS, SILENCES_TO_END } from '../../../../game/raid/raid.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { RaidGame } from '../../../../services/raid/commit.ts';
import { NAMED_IN_COUNTDOWN } from '../../../../services/raid/opening.ts';
import { customId } from '../../../core/custom-id.ts';
import { hurryButton, joinButton, stopButton } from '../../../core/views/buttons.ts';
import { namer, playerNamer } from '../../../core/views/names.ts';
import { mentionRole } from '../../../core/views/roles.ts';
import { dotted, fitting, lines, relativeTime, signed } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, type View } from '../../../core/views/view.ts';
import { endingView } from './ending.ts';
import { bossLabel, bossPicture, clashLines, healthBars, MOVE_EMOJI, poseOf } from './fight.ts';

/** For each move in a report: about three lines on a phone. */
const NAMES_BUDGET = 120;

const ADVICE_ACCENT: Record<RaidMove, number> = {
  attack: ACCENT.character,
  heal: ACCENT.seats[1],
  guard: ACCENT.seats[0],
};

/** A raid's public message, in whichever phase it is. */
export function raidView(t: Translator, game: RaidGame): View {
  const { raid } = game;
  switch (raid.phase) {
    case 'countdown':
      return countdownView(t, game);
    case 'acting':
      return boardView(t, game);
    case 'report':
      return reportView(t, game, raid.clash);
    case 'ended':
      return endingView(t, game, raid);
  }
}

function countdownView(t: Translator, game: RaidGame): View {
  const { id, guildId, raid } = game;
  const roleId = raid.scheduled?.roleId ?? null;
  return {
    accent: ACCENT.waiting,
    pingRole: { guildId, roleId },
    parts: [
      lines(roleId && mentionRole(guildId, roleId), `## ${bossLabel(t, raid.boss)}`, t(`boss.${raid.boss}.pattern`)),
      bossPicture(t, raid, 'ready'),
      lines(
        `### ${t('raid.starts', { when: relativeTime(raid.deadline) })}`,
        t('raid.invitation'),
        `-# ${t('raid.topic', { topic: t(`topic.${raid.topic}`) })}`,
      ),
      joinedLine(t, game),
      [
        joinButton(t, customId('raid', 'join', id)),
        hurryButton(t, customId('raid', 'start', id)),
        stopButton(t, customId('raid', 'stop', id)),
      ],
    ],
  };
}

function joinedLine(t: Translator, { players }: RaidGame): string {
  if (players.length > NAMED_IN_COUNTDOWN) {
    return t('raid.joined.many', { count: players.length - 1 - ((players.length - 1) % NAMED_IN_COUNTDOWN) });
  }
  const people = players.flatMap(({ person }) => person ?? []);
  const names = people.map(namer(t, people));
  return names.length > 0 ? t('raid.joined', { names: t.list(names, 'unit') }) : '';
}

function boardView(t: Translator, { id, raid }: RaidGame): View {
  const advice = adviceFor(raid);
  const when = relativeTime(raid.deadline);
  const button = (move: RaidMove): Button => ({
    label: t(`raid.move.${move}`),
    emoji: MOVE_EMOJI[move],
    style: move === advice ? 'primary' : 'secondary',
    id: customId('raid', move, id, raid.round),
  });
  return {
    accent: ADVICE_ACCENT[advice],
    parts: [
      bossPicture(t, raid, poseOf(raid)),
      lines(healthBars(t, raid), raid.previous && `-# ${changeText(t, raid.round - 1, raid.previous)}`),
      DIVIDER,
      lines(
        `### ${t(`intent.${raid.intent}`)}`,
        t(`intent.${raid.intent}.warning`, blowRange(raid)),
        raid.round === MAX_ROUNDS ? t('raid.lastRound') : `**${t(`raid.advice.${advice}`)}**`,
        `-# ${dotted(t('quiz.round', { round: raid.round, rounds: MAX_ROUNDS }), t('raid.closes', { when }))}`,
        raid.round === 1 && `-# ${t('raid.firstRound')}`,
        raid.silences > 0 && `-# ${t(raid.silences < SILENCES_TO_END - 1 ? 'raid.silence' : 'raid.lastSilence')}`,
      ),
      RAID_MOVES.map(button),
    ],
  };
}

/** The report has scrolled away by the time that the next board is read. */
function changeText(t: Translator, round: number, { dealt, drained, healed, taken }: Clash): string {
  const change = (amount: number): string => (amount === 0 ? t.number(0) : signed(t, amount));
  return t('raid.change', { round, boss: change(drained - dealt), party: change(healed - taken) });
}

/** A round's board becomes its report, which has no buttons and stays in the channel as the raid's log. */
function reportView(t: Translator, { raid, players }: RaidGame, clash: Clash): View {
  const nameOf = playerNamer(t, players);
  const who = (move: RaidMove): string | null => {
    const movers = players.filter(({ lastRound, lastMove }) => lastRound === raid.round && lastMove === move);
    if (movers.length === 0) return null;
    const named = fitting(
      movers.map(({ person }) => nameOf(person)),
      NAMES_BUDGET,
    );
    if (named.length === 0) return t('raid.members', { count: movers.length });
    return t('name.andMore', { names: t.list(named, 'unit'), unnamed: movers.length - named.length });
  };
  return { accent: ACCENT.neutral, parts: [clashLines(t, raid, clash, who)] };
}
