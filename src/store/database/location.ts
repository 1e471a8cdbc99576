import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartupError } from '../../startup-error.ts';

export type DatabaseLocation = { engine: 'sqlite'; path: string } | { engine: 'postgresql'; url: string };
export type Engine = DatabaseLocation['engine'];

const SQLITE_FORM = 'file:./data/sumdown.db';
const POSTGRES_FORM = 'postgresql://user:password@host:5432/database';

/** Refusals never repeat the address, which may hold a password. */
export function parseDatabaseUrl(url: string): DatabaseLocation {
  if (/^file:/i.test(url)) return { engine: 'sqlite', path: sqlitePath(url) };
  if (/^postgres(ql)?:\/\//i.test(url)) return { engine: 'postgresql', url: checkedPostgresUrl(url) };
  throw new StartupError(`DATABASE_URL names no supported database: write it like ${SQLITE_FORM} or ${POSTGRES_FORM}.`);
}

export function describeDatabase(location: DatabaseLocation): string {
  if (location.engine === 'sqlite') return `SQLite file ${location.path}`;
  const { host, pathname, searchParams } = new URL(location.url);
  return `PostgreSQL database ${searchParams.get('host') ?? host}${pathname}`;
}

function sqlitePath(url: string): string {
  // Prisma's own addresses may end in options such as ?connection_limit=1.
  const [path = ''] = url.slice('file:'.length).split('?');
  if (path.trim() === '' || path === ':memory:' || /[/\\]$/.test(path)) {
    throw new StartupError(`DATABASE_URL names no file: write it like ${SQLITE_FORM}.`);
  }
  if (!path.startsWith('//')) return resolve(path);
  try {
    return fileURLToPath(url);
  } catch {
    throw new StartupError(`DATABASE_URL is not a local path: write it like ${SQLITE_FORM} or file:/srv/sumdown.db.`);
  }
}

function checkedPostgresUrl(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  // An unescaped / ? or # in a password moves the rest of it, and the @, into the parts that get printed.
  const misplaced = parsed && (/[@#]/.test(parsed.pathname + parsed.hash) || /[?&][^=&]*@/.test(parsed.search));
  if (!parsed || misplaced) {
    throw new StartupError(
      `DATABASE_URL is not a valid address: write it like ${POSTGRES_FORM}, with / ? # in the password as %2F %3F %23.`,
    );
  }
  if ((parsed.searchParams.get('schema') ?? 'public') !== 'public') {
    throw new StartupError(
      'DATABASE_URL has ?schema=, which the driver ignores: use ?options=-csearch_path%3DNAME instead.',
    );
  }
  return url;
}
