import type { RaidEnding } from './raid.ts';
import type { Raider } from './raider.ts';

/** Nearly all of it is for right answers, so that typing anything at all is no way to farm. */
const PRIZE = { takingPart: 2, rightAnswer: 6 } as const;
const SHARE: Record<RaidEnding, number> = { won: 1, fallen: 0.5, escaped: 0.5, deserted: 0.25, cancelled: 0 };
/** Each band of a day's prizes pays this share. It goes by prizes, so that a raid cut short uses little of it up. */
const TAPER = [
  { upTo: 100, share: 1 },
  { upTo: 200, share: 0.5 },
  { upTo: 300, share: 0.25 },
  { upTo: Number.POSITIVE_INFINITY, share: 0.1 },
] as const;

/** Before the taper, and on top of each answer's own XP. */
export function prizeFor(ending: RaidEnding, { answered, correct }: Raider): number {
  return answered > 0 ? Math.ceil(SHARE[ending] * (PRIZE.takingPart + PRIZE.rightAnswer * correct)) : 0;
}

/** The XP that a prize pays to a member whose raids have already won `earlierToday`. Any prize pays something. */
export function taperedXp(prize: number, earlierToday: number): number {
  return Math.max(Math.min(1, prize), Math.round(worthOf(earlierToday + prize) - worthOf(earlierToday)));
}

function worthOf(prizes: number): number {
  return TAPER.reduce((sum, { upTo, share }, band) => {
    return sum + share * Math.max(0, Math.min(prizes, upTo) - (TAPER[band - 1]?.upTo ?? 0));
  }, 0);
}
