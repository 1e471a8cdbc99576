const SQLITE_UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|READONLY|IOERR|CANTOPEN|NOMEM|PROTOCOL|ABORT)/;
/** Lost connection, exhausted resources, shutdown, I/O error; read-only, lock timeout, deadlock, conflict. */
const POSTGRES_UNAVAILABLE = /^((08|53|57|58)...|25006|25P03|55P03|40P01|40001)$/;
const SOCKET_UNAVAILABLE = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** Unreachable, timed out, closed, no free connection, write conflict, too many connections. */
const PRISMA_UNAVAILABLE = /^(P1001|P1002|P1008|P1017|P2024|P2034|P2037)$/;
const UNAVAILABLE_CODES = [SQLITE_UNAVAILABLE, POSTGRES_UNAVAILABLE, SOCKET_UNAVAILABLE, PRISMA_UNAVAILABLE];
const UNAVAILABLE_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;
/** These come with no code of their own. Anchored, because other messages can quote a member's text. */
const UNAVAILABLE_MESSAGES = [
  /^Connection terminated/,
  /^Client has encountered a connection error/,
  /^timeout exceeded when trying to connect/,
  /^Transaction API error: Unable to start a transaction in the given time/,
];

/** The database is full, locked, read-only or out of reach: the same work may succeed later. */
export function isUnavailable(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const code = textField(error, 'originalCode') || textField(error, 'code');
  return (
    UNAVAILABLE_CODES.some((pattern) => pattern.test(code)) ||
    UNAVAILABLE_KINDS.test(textField(error, 'kind')) ||
    UNAVAILABLE_MESSAGES.some((pattern) => pattern.test(textField(error, 'message'))) ||
    // Prisma nests the driver's fault to a different depth for a query, a raw query and a commit.
    ['cause', 'meta', 'driverAdapterError'].some((wrapper) => isUnavailable(Reflect.get(error, wrapper)))
  );
}

/** Reads a fault by its shape: drivers, adapters and the two generated clients share no error class. */
export function textField(error: unknown, name: string): string {
  const value: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined;
  return typeof value === 'string' ? value : '';
}
