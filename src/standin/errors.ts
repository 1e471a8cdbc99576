import type { Path } from './parts.ts';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unavailable: [503, 0, '503: Service Unavailable'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRole: [400, 50028, 'Invalid Role'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  lockedOnCallback: [403, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  lockedThread: [403, 160005, 'Thread is locked'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

export interface Problem {
  readonly path: Path;
  readonly code: string;
  readonly message: string;
}

/** A refusal in Discord's own terms. `injected` marks one that a fault brought about, rather than the bot. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly injected: boolean;
  readonly problems: readonly Problem[];

  constructor(name: keyof typeof ERRORS, details: { injected?: boolean; problems?: readonly Problem[] } = {}) {
    const [status, code, message] = ERRORS[name];
    super(message);
    this.status = status;
    this.code = code;
    this.injected = details.injected ?? false;
    this.problems = details.problems ?? [];
  }

  get body(): object {
    const errors = this.problems.length > 0 ? errorTree(this.problems) : undefined;
    return { message: this.message, code: this.code, errors };
  }
}

export function refuseProblems(problems: readonly Problem[], prefix: Path = []): void {
  if (problems.length === 0) return;
  throw new ApiError('invalidBody', {
    problems: problems.map((problem) => ({ ...problem, path: [...prefix, ...problem.path] })),
  });
}

function errorTree(problems: readonly Problem[]): object {
  const here = problems.filter(({ path }) => path.length === 0).map(({ code, message }) => ({ code, message }));
  const keys = new Set(problems.flatMap(({ path }) => path.slice(0, 1)));
  const branches = [...keys].map((key) => {
    const below = problems.filter(({ path }) => path[0] === key);
    return [key, errorTree(below.map((problem) => ({ ...problem, path: problem.path.slice(1) })))];
  });
  return { ...(here.length > 0 && { _errors: here }), ...Object.fromEntries(branches) };
}
