import { type Bracket, playersOf, roundsAfter, type Seed } from '../../../../game/tournament/bracket.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { TournamentGame } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { againButton, go } from '../../../core/views/buttons.ts';
import { namer } from '../../../core/views/names.ts';
import { dotted, fitting, lines, rawName, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, type Picture, type View } from '../../../core/views/view.ts';
import { badgeNews } from '../../badges/views.ts';
import { drawBracketPicture } from '../bracket-picture.ts';

const WAYS_OUT = ['win', 'draw', 'calledOff', 'noShow'] as const;
/** Of Discord's 4000. The rest is for the heading. */
const MOST_CHARACTERS = 3700;

type NameOf = (seed: Seed) => string;

export function bracketView(t: Translator, game: TournamentGame, bracket: Bracket): View {
  const nameOf = namerFor(t, game);
  const undecided = [...bracket.matches.keys()].filter(
    (index) => !bracket.matches[index]?.result && playersOf(bracket, index).length > 0,
  );
  const rounds = [...new Set(undecided.map((index) => roundsAfter(bracket, index)))].flatMap((after) => [
    `**${t('tournament.round', { after: String(after) })}**`,
    ...undecided
      .filter((index) => roundsAfter(bracket, index) === after)
      .map((index) => matchText(t, game, bracket, index, nameOf)),
  ]);
  const awaited = bracket.matches.flatMap(({ deadline, ready }, index) =>
    deadline === null ? [] : playersOf(bracket, index).filter((seed) => !ready.includes(seed)),
  );
  const notes = [
    ...(awaited.length > 0 ? [`-# ${t('tournament.howToBeReady')}`] : []),
    ...outLines(t, bracket, nameOf),
  ];
  return {
    accent: ACCENT.waiting,
    ping: awaited.flatMap((seed) => game.entries[seed]?.person?.userId ?? []),
    parts: [
      `### 🏟️ ${dotted(t('tournament.title'), t(`mode.${game.tournament.mode}.name`))}`,
      picture(t, game, bracket),
      lines(...fitting([...rounds, ...notes], MOST_CHARACTERS)),
      [
        awaited.length > 0 && {
          label: t('tournament.ready'),
          emoji: '⚔️',
          style: 'success',
          id: customId('tournament', 'ready', game.id),
        },
      ],
    ],
  };
}

export function championView(t: Translator, game: TournamentGame, bracket: Bracket): View {
  const nameOf = namerFor(t, game);
  const champion = game.entries.find((entry) => entry.champion);
  const final = bracket.matches.length - 1;
  const wasFought = ['win', 'draw'].includes(bracket.matches[final]?.result?.by ?? '');
  const runnerUp = champion && wasFought ? playersOf(bracket, final).find((seed) => seed !== champion.seed) : undefined;
  const honours = lines(
    champion && (champion.prize > 0 ? t('tournament.prize', { xp: champion.prize }) : `-# ${t('tournament.noPrize')}`),
    game.tournament.isFirstTitle && badgeNews(t, ['champion']),
    runnerUp !== undefined && t('tournament.runnerUp', { name: nameOf(runnerUp) }),
  );
  return {
    accent: ACCENT.result,
    parts: [
      `## ${champion ? t('tournament.champion', { name: nameOf(champion.seed) }) : t('tournament.noChampion')}`,
      picture(t, game, bracket),
      honours,
      lines(...fitting(outLines(t, bracket, nameOf), MOST_CHARACTERS - 2 * honours.length)),
      [againButton(t, customId('tournament', 'again', game.id)), go(t, 'stats')],
    ],
  };
}

function matchText(
  t: Translator,
  { entries }: TournamentGame,
  bracket: Bracket,
  index: number,
  nameOf: NameOf,
): string {
  const { deadline = null, ready = [], isReplay } = bracket.matches[index] ?? {};
  const [one = 0, other] = playersOf(bracket, index);
  if (other === undefined) return `💤 ${t('tournament.waits', { name: nameOf(one) })}`;
  if (deadline === null) return `⚔️ ${t('tournament.versus', { one: nameOf(one), other: nameOf(other) })}`;

  const mention = (seed: Seed): string => `<@${entries[seed]?.person?.userId}>`;
  const called = (seed: Seed): string =>
    entries[seed]?.person ? `${ready.includes(seed) ? '✅' : '⏳'} ${mention(seed)}` : nameOf(seed);
  return lines(
    t('tournament.versus', { one: called(one), other: called(other) }),
    `-# ${t(isReplay ? 'tournament.calledAgain' : 'tournament.called', { when: relativeTime(deadline) })}`,
    ...[one, other].map((seed) => entries[seed]?.isDuelling && t('tournament.busy', { name: mention(seed) })),
  );
}

/** Who is out, by the way they went. */
function outLines(t: Translator, bracket: Bracket, nameOf: NameOf): string[] {
  return WAYS_OUT.flatMap((by) => {
    const out = bracket.matches.flatMap(({ result }, index) =>
      result?.by === by ? playersOf(bracket, index).filter((seed) => seed !== result.winner) : [],
    );
    return out.length > 0 ? `-# ${t(`tournament.out.${by}`, { names: t.list(out.map(nameOf)) })}` : [];
  });
}

function namerFor(t: Translator, { entries }: TournamentGame): NameOf {
  const people = entries.map(({ person }) => person);
  const nameOf = namer(t, people);
  return (seed) => nameOf(people[seed] ?? null);
}

function picture(t: Translator, { entries }: TournamentGame, bracket: Bracket): Picture {
  const players = entries.map(({ person }) => ({ name: rawName(t, person), crestSeed: person?.userId ?? '' }));
  return {
    type: 'picture',
    name: 'bracket',
    alt: t('tournament.alt', { players: t.list(players.map(({ name }) => name)) }),
    fallback: null,
    draw: () => drawBracketPicture(t, bracket, players),
  };
}
