import Sqlite from 'better-sqlite3';
import { UTC, weekOf } from '../../src/game/calendar.ts';
import { generateQuestion } from '../../src/game/questions/generate.ts';
import { NEW_SKILL } from '../../src/game/questions/skill.ts';
import { TOPICS } from '../../src/game/questions/types.ts';
import { Random } from '../../src/game/random.ts';
import type { Channel } from '../../src/standin/index.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { openDatabase } from '../../src/store/database/open.ts';
import { shardKeyOf } from '../../src/store/guilds.ts';
import { questionCodec, skillCodec } from '../../src/store/questions/codec.ts';
import { median } from '../quantile.ts';
import { type Arena, expectKind } from './arena.ts';

const ANSWERS_EACH = 100;
const SAMPLES = 200;

export const READS: Record<string, [command: string, options: Record<string, string>]> = {
  '/stats': ['stats', {}],
  '/history': ['history', {}],
  '/leaderboard': ['leaderboard', {}],
  '/leaderboard, this week': ['leaderboard', { period: 'week' }],
  '/leaderboard by level': ['leaderboard', { by: 'level' }],
};

/** Fills one server with members and their answers, written straight to the file: playing them would take hours. */
export async function fillServer(url: string, { guild }: Channel, members: number): Promise<void> {
  const location = parseDatabaseUrl(url);
  if (location.engine !== 'sqlite') throw new Error('Growth is measured on SQLite');
  await (await openDatabase(location)).close();
  const file = new Sqlite(location.path);
  const insertInto = (table: string, columns: string): Sqlite.Statement =>
    file.prepare(`INSERT INTO "${table}" (${columns}) VALUES (${columns.replace(/\w+/g, '?')})`);
  const character = insertInto(
    'Character',
    'id, guildId, userId, displayName, level, xp, health, mana, restedAt, score, answered, rating, ratingDeviation, ratingVolatility, createdAt',
  );
  const answer = insertInto(
    'Answer',
    'characterId, number, source, gameId, step, question, given, correct, elapsedMs, skill, answeredAt',
  );
  const skill = insertInto('Skill', 'characterId, topic, estimate, answered, correct');
  const week = insertInto('WeekScore', 'characterId, guildId, week, score');

  const random = Random.fromSeed(1);
  const questions = Array.from({ length: 500 }, () =>
    questionCodec.encode(generateQuestion(random, random.pick(TOPICS), random.int(1, 12))),
  );
  const stamp = (time: number): string => new Date(time).toISOString().replace('Z', '+00:00');
  const now = stamp(Date.now());
  file.transaction(() => {
    insertInto('Guild', 'id, shardKey').run(guild.id, shardKeyOf(guild.id));
    for (let index = 0; index < members; index++) {
      const { id: userId, name } = guild.addMember({ name: `Member ${index}` });
      const id = Random.fromSeed(index).state.slice(0, 20);
      const score = random.int(1, ANSWERS_EACH);
      character.run(
        id,
        guild.id,
        userId,
        name,
        random.int(1, 9),
        random.int(0, 99),
        100,
        50,
        now,
        score,
        ANSWERS_EACH,
        1500,
        350,
        0.06,
        now,
      );
      week.run(id, guild.id, stamp(weekOf(UTC, Date.now())), score);
      for (const topic of TOPICS)
        skill.run(id, topic, skillCodec.encode({ ...NEW_SKILL, proven: NEW_SKILL.rating }), 16, 12);
      for (let number = 1; number <= ANSWERS_EACH; number++) {
        answer.run(
          id,
          number,
          'practice',
          id,
          number,
          random.pick(questions),
          '12',
          Number(number <= score),
          5000,
          4,
          now,
        );
      }
    }
  })();
  file.close();
}

/** The median time of each read, for members picked at random. Pictures are off: drawing would hide the queries. */
export async function readTimes({ channels: [channel], random }: Arena): Promise<Record<string, number>> {
  channel.denyBot('AttachFiles');
  const members = [...channel.guild.members.values()];
  const medians: Record<string, number> = {};
  for (const [name, [command, options]] of Object.entries(READS)) {
    const times: number[] = [];
    for (let sample = 0; sample < 2 * SAMPLES; sample++) {
      const started = performance.now();
      expectKind(await random.pick(members).command(channel, command, options), 'message');
      times.push(performance.now() - started);
    }
    medians[name] = median(times.slice(SAMPLES));
  }
  return medians;
}
