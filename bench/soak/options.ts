import { parseArgs } from 'node:util';

/** Reads the command line. An option whose default is a number takes a whole one, and `--engine` picks the test database. */
export function readOptions<Options extends Record<string, number | string>>(
  script: string,
  defaults: Options,
  isSound: (options: Options) => boolean,
): Options & { engine: string } {
  const all = { ...defaults, engine: process.env.TEST_POSTGRES_URL ? 'postgresql' : 'sqlite' };
  const shown = Object.entries({ ...defaults, engine: 'sqlite|postgresql' });
  const usage = `Usage: npm run ${script} -- ${shown.map(([name, value]) => `[--${name} ${value || 'FILE'}]`).join(' ')}`;
  const options = Object.fromEntries(Object.keys(all).map((name) => [name, { type: 'string' as const }]));
  try {
    for (const [name, value] of Object.entries(parseArgs({ options }).values))
      Object.assign(all, { [name]: typeof all[name] === 'number' ? Number(value) : value });
  } catch {
    fail(usage);
  }
  const areWhole = Object.values(all).every((value) => typeof value === 'string' || Number.isSafeInteger(value));
  if (!['sqlite', 'postgresql'].includes(all.engine) || !areWhole || !isSound(all)) fail(usage);
  if (all.engine === 'sqlite') delete process.env.TEST_POSTGRES_URL;
  else if (!process.env.TEST_POSTGRES_URL) fail(`PostgreSQL needs a server: scripts/with-postgres npm run ${script}`);
  return all;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
