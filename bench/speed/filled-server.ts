import Sqlite from 'better-sqlite3';
import { dayOf, UTC, weekOf } from '../../src/game/calendar.ts';
import { generateQuestion } from '../../src/game/questions/generate.ts';
import { NEW_SKILL } from '../../src/game/questions/skill.ts';
import { TOPICS } from '../../src/game/questions/types.ts';
import { Random } from '../../src/game/random.ts';
import { REPORTED } from '../../src/services/report/classwork.ts';
import type { Member } from '../../src/standin/index.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { questionCodec, skillCodec } from '../../src/store/questions/codec.ts';
import type { Arena } from './arena.ts';
import { openDuel } from './duels.ts';

const EACH = { answers: 100, ofThemHomework: 10, challenges: 2 };
const CLASS_SIZE = 30;
/** The last members to be added are those whose homework is recent enough for a report. */
export const REPORTED_PUPILS = (REPORTED.homework - 1) * CLASS_SIZE;

type Row = Record<string, unknown>;

const stamp = (time: number): string => new Date(time).toISOString().replace('Z', '+00:00');
const idOf = (kind: string, index: number): string => `${Random.fromSeed(index).state.slice(0, 19)}${kind}`;

/**
 * Fills the first server with members, each with answers, duels, a homework and a place on every board. One duel is
 * played, and the rest is written straight to the file: playing it would take hours.
 */
export async function fillServer(arena: Arena, size: number): Promise<Member[]> {
  const location = parseDatabaseUrl(arena.databaseUrl);
  if (location.engine !== 'sqlite') throw new Error('Growth is measured on SQLite');
  for (const duel = await openDuel(arena, 0, 'person'); !duel.over; ) await duel.move();

  const members = Array.from({ length: size }, () => arena.newMember(arena.channels[0]));
  const file = new Sqlite(location.path).defaultSafeIntegers();
  const filler = new Filler(file, arena.random);
  file
    .transaction(() => {
      for (const [index, member] of members.entries()) filler.addMember(index, member);
      for (let index = 0; index < size * EACH.challenges; index++) filler.addDuel(index, size);
    })
    .immediate();
  file.pragma('wal_checkpoint(TRUNCATE)');
  file.close();
  return members;
}

class Filler {
  readonly #file: Sqlite.Database;
  readonly #random: Random;
  readonly #inserts = new Map<string, Sqlite.Statement>();
  readonly #played: { characters: Row[]; duels: Row[]; seats: Row[] };
  readonly #questions: string[];
  readonly #now = Date.now();

  constructor(file: Sqlite.Database, random: Random) {
    const rowsOf = (table: string): Row[] => file.prepare<[], Row>(`SELECT * FROM "${table}"`).all();
    this.#file = file;
    this.#random = random;
    this.#played = { characters: rowsOf('Character'), duels: rowsOf('Duel'), seats: rowsOf('DuelSeat') };
    this.#questions = Array.from({ length: 500 }, () =>
      questionCodec.encode(generateQuestion(random, random.pick(TOPICS), random.int(1, 12))),
    );
  }

  addMember(index: number, { id: userId, name }: Member): void {
    const random = this.#random;
    const [character] = this.#played.characters;
    const characterId = idOf('c', index);
    const score = random.int(1, EACH.answers);
    this.#insert('Character', {
      ...character,
      id: characterId,
      userId,
      displayName: name,
      score,
      answered: EACH.answers,
      level: random.int(1, 9),
      xp: random.int(0, 99),
      rating: random.int(1000, 2000),
      ranked: 1,
      floorsCleared: random.int(1, 10),
      dayStreak: random.int(1, 50),
      // Half the streaks are broken.
      streakDay: dayOf(UTC, this.#now) - (index % 2) * 5,
    });
    const own = { characterId, guildId: character.guildId };
    const week = stamp(weekOf(UTC, this.#now));
    this.#insert('WeekScore', { ...own, week, score });
    this.#insert('TowerWeek', { ...own, week, floor: random.int(1, 10) });
    this.#insert('SprintBest', { ...own, timesTable: 0, score: random.int(1, 40) });
    const estimate = skillCodec.encode({ ...NEW_SKILL, proven: NEW_SKILL.rating });
    for (const topic of TOPICS) this.#insert('Skill', { characterId, topic, estimate, answered: 16, correct: 12 });
    this.#addAnswers(characterId, score, this.#addHomework(index, characterId, score));
  }

  addDuel(index: number, members: number): void {
    const id = idOf('d', index);
    this.#insert('Duel', { ...this.#played.duels[0], id, dueAt: null });
    for (const [side, seat] of this.#played.seats.entries()) {
      this.#insert('DuelSeat', { ...seat, duelId: id, characterId: idOf('c', (index + side) % members) });
    }
  }

  /** Each class has one, set later than the last class's. Returns its id. */
  #addHomework(index: number, characterId: string, score: number): string {
    const [{ guildId, channelId }] = this.#played.duels;
    const [questions, at] = [EACH.ofThemHomework, stamp(this.#now + index)];
    const homeworkId = idOf('h', Math.floor(index / CLASS_SIZE));
    if (index % CLASS_SIZE === 0) {
      const homework = { id: homeworkId, guildId, channelId, questions, topic: 'mixed' };
      this.#insert('Homework', { ...homework, createdAt: at, dueAt: at });
    }
    const marks = { step: questions + 1, answered: questions, correct: Math.min(score, questions), late: 0, xp: 0 };
    const progress = { id: idOf('p', index), homeworkId, characterId, orderSeed: 0, shownAt: at, finishedAt: at };
    this.#insert('HomeworkProgress', { ...progress, ...marks });
    return homeworkId;
  }

  #addAnswers(characterId: string, score: number, homeworkId: string): void {
    const answeredAt = stamp(this.#now);
    for (let number = 1; number <= EACH.answers; number++) {
      const isHomework = number <= EACH.ofThemHomework;
      this.#insert('Answer', {
        characterId,
        number,
        source: isHomework ? 'homework' : 'practice',
        gameId: isHomework ? homeworkId : characterId,
        step: number,
        question: this.#random.pick(this.#questions),
        given: '12',
        correct: Number(number <= score),
        elapsedMs: 5000,
        skill: 4,
        answeredAt,
      });
    }
  }

  /** Every row of a table must have the columns of its first. */
  #insert(table: string, row: Row): void {
    if (!this.#inserts.has(table)) {
      const listed = (write: (column: string) => string): string => Object.keys(row).map(write).join();
      const sql = `INSERT INTO "${table}" (${listed((column) => `"${column}"`)}) VALUES (${listed((column) => `@${column}`)})`;
      this.#inserts.set(table, this.#file.prepare(sql));
    }
    this.#inserts.get(table)?.run(row);
  }
}
