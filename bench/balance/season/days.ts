import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_HEALTH } from '../../../src/game/character/character.ts';
import { canLevelUp } from '../../../src/game/character/progression.ts';
import { classesOpenAt } from '../../../src/game/duel/classes.ts';
import { Random } from '../../../src/game/random.ts';
import { DAY, MINUTE } from '../../../src/game/time.ts';
import { FLOORS, isOpen, nextFloor } from '../../../src/game/tower/floors.ts';
import { type CharacterSheet, showSheet, spendXp } from '../../../src/services/character/characters.ts';
import { changeClass } from '../../../src/services/character/classes.ts';
import { ManualClock } from '../../../test/support/manual-clock.ts';
import { storeAt } from '../../../test/support/store.ts';
import { playDaily, practise } from './answering.ts';
import { climbOneFloor, duelComputer } from './fighting.ts';
import { granted, Member, type Persona, SECONDS } from './member.ts';

const SITTING_MS = 15 * MINUTE;
/** Someone who does sums opens each day with this much of them, the daily included. */
const SUMS_FIRST_MS = 5 * MINUTE;
const FIRST_EVENING = Date.UTC(2027, 0, 4, 18);

export interface PlayedDay {
  news: string[];
  level: number;
  highestFloor: number;
}

/** Plays on the real services and a SQLite file, starting on any day of a year. */
export async function playSeason(persona: Persona, days: number, random: Random): Promise<PlayedDay[]> {
  const folder = mkdtempSync(join(tmpdir(), 'sumdown-season-'));
  const start = FIRST_EVENING + random.int(0, 363) * DAY;
  const clock = new ManualClock(start);
  const store = await storeAt({ engine: 'sqlite', path: join(folder, 'season.db') }, { now: () => clock.now() });
  const newSeed = () => Random.fromSeed(random.int(0, 2 ** 31 - 1)).state;
  const member = new Member(persona, random, { store, clock, newSeed });
  try {
    const played: PlayedDay[] = [];
    // A fight is played to its end, and the time that it ran over comes off the next day.
    for (let day = 0, overMs = 0; day < days; day++) {
      clock.advance(start + day * DAY - clock.now());
      const end = clock.now() + SITTING_MS - overMs;
      await playDay(member, day, end);
      overMs = clock.now() - end;
      const { level, floorsCleared, spireBest, badges } = await showSheet(member.context, member.after(0));
      for (const badge of badges) member.meet('badge', badge);
      played.push({ news: member.takeNews(), level, highestFloor: floorsCleared + spireBest });
    }
    return played;
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

async function playDay(member: Member, day: number, end: number): Promise<void> {
  const { doesSums } = member.persona;
  const topic = day % 3 === 2 ? 'tables' : 'mixed';
  if (doesSums) {
    const until = member.now + SUMS_FIRST_MS;
    await playDaily(member);
    await practise(member, topic, () => member.now >= until);
  }

  for (let runsLeft = true; member.now < end; ) {
    const sheet = await growUp(member);
    const inTower = sheet.floorsCleared < FLOORS.length;
    const shut = inTower ? !isOpen(nextFloor(sheet.floorsCleared), sheet) : !runsLeft;
    const wounded = inTower && sheet.health < MAX_HEALTH;
    if (!shut && !wounded) runsLeft = (await climbOneFloor(member)) === null;
    // Someone who does no sums fights the computer instead, which earns XP while rest heals them.
    else if (!doesSums) await duelComputer(member);
    else {
      const opens = (character) => canLevelUp(character) || isOpen(nextFloor(sheet.floorsCleared), character);
      const isReady = (character) => (shut ? inTower && opens(character) : character.health >= MAX_HEALTH);
      await practise(member, topic, (character) => member.now >= end || isReady(character));
    }
  }
}

/** Buys each level at once, and plays as the newest class. */
async function growUp(member: Member): Promise<CharacterSheet> {
  let sheet = await showSheet(member.context, member.after(0));
  while (canLevelUp(sheet)) sheet = await granted(spendXp(member.context, member.after(SECONDS.screen)));
  const newest = classesOpenAt(sheet.level).at(-1);
  if (newest !== sheet.classId) await granted(changeClass(member.context, member.after(SECONDS.screen), newest));
  return sheet;
}
