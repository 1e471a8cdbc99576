/**
 * A fault the host can put right. The message is one line naming the cause and the cure;
 * the command line prints it without a stack trace and exits non-zero.
 */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
