import { StartupError } from '../../startup-error.ts';
import { textField } from './faults.ts';
import { type DatabaseLocation, describeDatabase, type Engine } from './location.ts';

/** Matched against a fault's code, then its message. The first match wins. */
const EXPLANATIONS: Record<Engine, [RegExp, string][]> = {
  sqlite: [
    [/^SQLITE_NOTADB/, 'is not a database: check the path, or restore a backup'],
    [/^SQLITE_CORRUPT/, 'is damaged: restore a sound backup with "sumdown restore FILE"'],
    [/^SQLITE_(BUSY|LOCKED)/, 'is locked by another program: close that program and try again'],
    [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'cannot be written because the disk is full: free some space'],
    [/^SQLITE_IOERR/, 'met a disk error: check the disk and its free space'],
    [/^EISDIR/, 'is a folder: name a file inside it'],
    [/^(ENOTDIR|EEXIST)/, 'cannot be created because part of its path is a file: choose another path'],
    [
      /^(SQLITE_(CANTOPEN|READONLY|PERM)|EACCES|EPERM|EROFS|ENOENT)/,
      'cannot be written: let this user write to the file and its folder, or choose another path',
    ],
  ],
  postgresql: [
    [/^28P01|password must be/, 'refused the login: check the user and password in DATABASE_URL'],
    [/^28000/, "refused the login: check the user in DATABASE_URL and the server's pg_hba.conf"],
    [/^3D000/, 'does not exist: create it with createdb, or correct its name in DATABASE_URL'],
    [/^(42501|3F000)/, 'denies this user the rights it needs: make the user the owner of the database'],
    [/^25006/, 'is read-only: point DATABASE_URL at the primary server'],
    [/^42P07/, "holds another program's tables: give Sumdown a database of its own"],
    [/^53100/, 'cannot be written because the disk is full: free some space'],
    [/^53300/, 'has no free connection: close some, or raise max_connections'],
    [/^57P0/, 'is starting or stopping: try again in a moment'],
    [/^(ENOTFOUND|EAI_AGAIN)/, 'is on an unknown host: check the host name in DATABASE_URL'],
    [/SSL|TLS|CERT/, "failed to set up TLS: check sslmode in DATABASE_URL and the server's certificate"],
    [
      /^(ECONN|ETIMEDOUT|EPIPE|E(HOST|NET)UNREACH|ENOENT)|timeout expired|Connection terminated/,
      'cannot be reached: start the server, or check the host and port in DATABASE_URL',
    ],
  ],
};

/** Turns a driver's or the file system's fault into one line for the host. */
export function explain(location: DatabaseLocation, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const message = textField(error, 'message').replace(/\s+/g, ' ');
  const fault = `${textField(error, 'code')} ${message}`;
  const known = EXPLANATIONS[location.engine].find(([pattern]) => pattern.test(fault));
  const explanation = known?.[1] ?? `could not be used, and was left as it was: ${message}`;
  return new StartupError(`The ${describeDatabase(location)} ${explanation}.`);
}
