import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { TOPICS } from '../../src/game/questions/types.ts';
import { SCHEDULED_GAMES } from '../../src/game/schedule/timetable.ts';
import { readMigrations } from '../../src/store/database/migrations.ts';
import { JOB_KINDS } from '../../src/store/jobs.ts';

const STORE = new URL('../../src/store/', import.meta.url);

/**
 * What stored JSON may hold, beyond format 1, by a migration that no version unable to read it has. Without one, a
 * rollback would set it aside as damage. Never add to a released migration's list: `npm run migrations -- fence NAME`.
 */
const WRITTEN_SINCE = {
  '0001_init': ['mixed', 'addition', 'subtraction', 'multiplication', 'division', 'powers'],
  '0002_answer_manner': [
    ...['tables', 'fractions', 'decimals', 'percentages', 'negatives', 'equations', 'roots'],
    ...['duelStateCodec 2', 'sessionCodec 2', 'questionCodec 2', 'skillCodec 2', 'quizCodec 2'],
    'missedQuestionCodec 2',
  ],
  '0006_class_season_and_party': [
    ...['homeworkCard', 'schedule', 'rewardRoles', 'weeklyRole'],
    ...['quiz', 'raid', 'tournament', 'winners'],
  ],
};

async function raisedFormats() {
  const files = readdirSync(STORE, { recursive: true, encoding: 'utf8' }).filter((file) => /.codec\.ts$/.test(file));
  const modules = [];
  for (const file of files) modules.push(await import(`../../src/store/${file}`));
  return modules
    .flatMap((exported) => Object.entries<{ encode(value: object): string }>(exported))
    .filter(([name]) => name.endsWith('Codec'))
    .map(([name, codec]) => `${name} ${JSON.parse(codec.encode({})).format}`)
    .filter((format) => !format.endsWith(' 1'));
}

test('each format, topic, kind of job and scheduled game comes with a migration, so that an older version refuses the database', async () => {
  const written = [...TOPICS, ...JOB_KINDS, ...SCHEDULED_GAMES, ...(await raisedFormats())];

  expect(written).toContainEqual(expect.stringMatching(/^questionCodec/));
  expect(Object.values(WRITTEN_SINCE).flat()).toEqual(expect.arrayContaining(written));
  expect(readMigrations('sqlite').map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(WRITTEN_SINCE)));
});
