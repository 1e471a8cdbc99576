import { MAX_NAME_LENGTH } from '../../game/character/names.ts';
import { RECOVERY } from '../../game/character/progression.ts';
import { generateQuestion } from '../../game/questions/generate.ts';
import { MAX_LEVEL, xpForLevel } from '../../game/questions/ladder.ts';
import { NEW_SKILL } from '../../game/questions/skill.ts';
import type { Question, Topic } from '../../game/questions/types.ts';
import { Random } from '../../game/random.ts';
import { DEFAULT_TRANSLATOR } from '../../locales/languages.ts';
import type { Translator } from '../../locales/translator.ts';
import { newCharacter } from '../../services/character/characters.ts';
import type { GameStep } from '../../services/context.ts';
import type { Verdict } from '../../services/questions/answers.ts';
import type { CharacterRecord, Person } from '../../services/records.ts';
import type { ExportFile } from '../core/exports/file.ts';
import { exportViews } from '../core/exports/pack.ts';
import type { Form, View } from '../core/views/view.ts';
import { questionText, workedSolution } from '../features/questions/views.ts';

/** What a screen is filled with: everyday values, or the longest and largest that the bot can meet. */
export interface Sample {
  name: string;
  /** For every total: score, XP, wins, pages. */
  amount: number;
  players: number;
  /** The rung that questions come from. */
  level: number;
  /** An answer that a player typed. */
  given: string;
}

/** A feature's screens by name. Each gives its variants, the most typical first. */
export type Screens = Record<string, (t: Translator, sample: Sample) => Variants | Promise<Variants>>;

type Variants = (View | Form)[];

export const SAMPLES = {
  ordinary: { name: 'Kratos', amount: 12, players: 3, level: 5, given: '15' },
  worst: {
    // U+0600 joins the character after it, so all 32 can need escaping, in a name that also needs isolating.
    name: '\u0600*\u0301\u0301'.repeat(MAX_NAME_LENGTH),
    amount: 999_999_999,
    players: 1000,
    level: MAX_LEVEL,
    given: '-999999999999999',
  },
} as const satisfies Record<string, Sample>;

export const NOW = Date.UTC(2026, 2, 4, 12);
/** The longest that Discord's ids get. */
export const SNOWFLAKE = '9'.repeat(20);
export const GAME_ID = 'f'.repeat(20);
export const STEP: GameStep = { gameId: GAME_ID, step: 3 };

/** The columns that every game has. */
export const GAME_ROW = {
  id: GAME_ID,
  guildId: SNOWFLAKE,
  channelId: SNOWFLAKE,
  messageId: SNOWFLAKE,
  locale: null,
  version: 1,
  dueAt: NOW,
  interrupted: false,
  createdAt: NOW,
  endedAt: null,
} as const;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const FRESH = newCharacter({ guildId: SNOWFLAKE, userId: SNOWFLAKE, displayName: SAMPLES.ordinary.name, at: NOW });

/** It can afford a level, so that screens show their most buttons. */
export function sampleCharacter({ name, amount }: Sample): CharacterRecord {
  const totals = { score: amount, answered: amount, streak: amount, bestStreak: amount };
  const record = { wins: amount, losses: amount, draws: amount, ratedDuels: amount };
  return { ...FRESH, ...totals, ...record, id: GAME_ID, displayName: name, level: 2, xp: 200 + amount };
}

/** Each `index` is another member of the same name. */
export function samplePerson(sample: Sample, index = 0): Person {
  const { id, level, xp } = sampleCharacter(sample);
  return { characterId: id, userId: `${BigInt(SNOWFLAKE) - BigInt(index)}`, name: sample.name, level, xp };
}

const questions = new Map<string, Question>();

/** Found once, since most screens ask for it. */
export function sampleQuestion({ level }: Sample, topic: Topic = 'mixed'): Question {
  const key = `${topic} ${level}`;
  const question = questions.get(key) ?? wordiestQuestion(topic, level);
  questions.set(key, question);
  return question;
}

/** Of a few from that rung. */
function wordiestQuestion(topic: Topic, level: number): Question {
  const random = Random.fromSeed(level);
  const sizeOf = (question: Question): number =>
    workedSolution(DEFAULT_TRANSLATOR, question).length + questionText(DEFAULT_TRANSLATOR, question).length;
  return times(20, () => generateQuestion(random, topic, level)).reduce((longest, next) =>
    sizeOf(next) > sizeOf(longest) ? next : longest,
  );
}

export function sampleVerdict(sample: Sample, correct: boolean): Verdict {
  const character = sampleCharacter(sample);
  const paid = {
    xp: correct ? xpForLevel(sample.level) : 0,
    healed: correct ? RECOVERY.health : 0,
    weeklyPoint: correct,
    badges: [],
    capped: true,
  };
  return { correct, given: sample.given, elapsedMs: 4200, ...paid, character, skill: NEW_SKILL };
}

export function sampleExport(t: Translator, title: string, files: ExportFile[]): Promise<View[]> {
  return exportViews(t, title, files, 10 * 1024 * 1024);
}
