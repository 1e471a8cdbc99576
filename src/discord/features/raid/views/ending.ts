import { canLevelUp } from '../../../../game/character/progression.ts';
import { RAID_MOVES, type RaidMove } from '../../../../game/raid/bosses.ts';
import { STRENGTH } from '../../../../game/raid/clash.ts';
import type { EndedRaid } from '../../../../game/raid/raid.ts';
import { strengthGiven } from '../../../../game/raid/raider.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { RaidGame, RaidPlayer } from '../../../../services/raid/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { againButton, levelUpButton, resultsButton } from '../../../core/views/buttons.ts';
import { type Namer, playerNamer } from '../../../core/views/names.ts';
import { pageButtons, paged } from '../../../core/views/paging.ts';
import { dotted, fitting, lines } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, notice, type Picture, type View } from '../../../core/views/view.ts';
import { badgeLabel } from '../../badges/views.ts';
import { drawEnding } from '../pictures/scene.ts';
import { bossName, clashLines, healthBars, MOVE_EMOJI } from './fight.ts';

/** Up to this many members get lines of their own, in the ending and on a page of the results. */
const ON_A_PAGE = 10;
/** Of Discord's 4,000 characters, the rest of the ending takes under 1,000. */
const ROLL_BUDGET = 3000;
const BADGE_NAMES_BUDGET = 120;

export function endingView(t: Translator, game: RaidGame, raid: EndedRaid): View {
  const { id } = game;
  const again = againButton(t, customId('raid', 'again', id));
  if (raid.round === 0) return notice(t('raid.end.calledOff'), again);
  if (raid.ending === 'cancelled') return notice(t('raid.end.cancelled'), again);
  const { party, nameOf } = partyOf(t, game);
  const boss = bossName(t, raid.boss);
  if (party.length === 0) return notice(t('raid.end.nobodyCame', { boss }), again);

  const won = raid.ending === 'won';
  const wasPicked = (move: RaidMove): '' | null =>
    party.some(({ lastRound, lastMove }) => lastRound === raid.round && lastMove === move) ? '' : null;
  const isCrowd = party.length > ON_A_PAGE;
  return {
    accent: won ? ACCENT.result : ACCENT.neutral,
    parts: [
      lines(
        `## ${t(`raid.end.${raid.ending}`, { boss })}`,
        `-# ${dotted(t('quiz.rounds', { rounds: raid.round }), t('raid.members', { count: party.length }))}`,
      ),
      endingPicture(t, raid, party),
      healthBars(t, raid),
      !won && raid.clash !== null && clashLines(t, raid, raid.clash, wasPicked),
      DIVIDER,
      lines(
        `### ${t('raid.gave')}`,
        `-# ${t('raid.strength', STRENGTH)}`,
        isCrowd ? rollCall(t, party, nameOf) : lines(...party.map((player) => giftLines(t, player, nameOf))),
      ),
      lines(badgeLine(t, party, nameOf), !isCrowd && party.some(isTapered) && `-# ${t('raid.tapered')}`),
      [
        again,
        isCrowd && resultsButton(t, customId('raid', 'results', id)),
        party.some(({ person }) => person && canLevelUp(person)) && levelUpButton(t, { gameId: id, step: 0 }),
      ],
    ],
  };
}

export function resultsView(t: Translator, game: RaidGame, userId: string, wantedPage: number): View {
  const { party, nameOf } = partyOf(t, game);
  const { shown: listed, page, pages } = paged(party, ON_A_PAGE, wantedPage);
  const own = party.find(({ person }) => person?.userId === userId);
  return {
    accent: ACCENT.result,
    parts: [
      own !== undefined && lines(`### ${t('raid.youGave')}`, giftLines(t, own, nameOf)),
      lines(`### ${t('raid.gave')}`, ...listed.map((player) => giftLines(t, player, nameOf))),
      [...listed, own].some((player) => player && isTapered(player)) && `-# ${t('raid.tapered')}`,
      pageButtons(t, page, pages, (to) => customId('raid', 'page', game.id, to)),
    ],
  };
}

/** Those who took part, the most generous first. */
function partyOf(t: Translator, { players }: RaidGame): { party: RaidPlayer[]; nameOf: Namer } {
  const party = players.filter(({ answered }) => answered > 0).sort((a, b) => strengthGiven(b) - strengthGiven(a));
  return { party, nameOf: playerNamer(t, party) };
}

function giftLines(t: Translator, player: RaidPlayer, nameOf: Namer): string {
  const gifts = RAID_MOVES.map((move) => player[move] > 0 && `${MOVE_EMOJI[move]} ${t.number(player[move])}`);
  return lines(
    dotted(`**${nameOf(player.person)}**`, player.xp > 0 && t('amount.xpGained', player)),
    `-# ${dotted(...gifts, t('raid.right', player))}`,
  );
}

/** A crowd, by the strength that each gave: as many names as the message can hold. */
function rollCall(t: Translator, party: RaidPlayer[], nameOf: Namer): string {
  const amounts = [...new Set(party.map(strengthGiven))];
  const rowOf = (strength: number, names: string[]): string =>
    t('raid.roll', { strength, names: t.list(names, 'unit') });
  const names = party.map(({ person }) => nameOf(person));
  const { length: named } = fitting(names, ROLL_BUDGET - amounts.map((amount) => rowOf(amount, [])).join('\n').length);
  const rows = amounts.map((amount) => {
    const theirs = party.slice(0, named).filter((player) => strengthGiven(player) === amount);
    const own = theirs.map(({ person }) => nameOf(person));
    return own.length > 0 && rowOf(amount, own);
  });
  return lines(...rows, `-# ${t('raid.seeResults', { unnamed: party.length - named })}`);
}

function badgeLine(t: Translator, party: RaidPlayer[], nameOf: Namer): string | false {
  const names = party.filter(({ newBadge }) => newBadge).map(({ person }) => nameOf(person));
  const fits = fitting(names, BADGE_NAMES_BUDGET).length === names.length;
  const who = fits ? t.list(names) : t('raid.members', { count: names.length });
  return names.length > 0 && t('raid.badge', { badge: badgeLabel(t, 'raidWon'), who });
}

function isTapered({ xp, prize }: RaidPlayer): boolean {
  return xp < prize;
}

function endingPicture(t: Translator, { boss, round, ending }: EndedRaid, party: RaidPlayer[]): Picture {
  const pose = ending === 'won' ? 'beaten' : ending === 'fallen' ? 'raging' : 'ready';
  const crestSeeds = party.map(({ person }) => person?.userId ?? '');
  const alt = t('raid.end.alt', { boss: bossName(t, boss) });
  return {
    type: 'picture',
    name: 'raid',
    alt,
    fallback: null,
    draw: () => drawEnding({ boss, pose, round }, crestSeeds),
  };
}
