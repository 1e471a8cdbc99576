import type { DueFault } from '../../game/homework/due-date.ts';

/** The refusals of homework that carry values. */
export type HomeworkRefusal = { refused: 'homework' } & (
  | { why: 'badDueDate'; fault: DueFault }
  | { why: 'forRole' | 'forPupils'; roleId: string }
  | { why: 'movedOn'; id: string }
  | { why: 'erased' | 'solutionsWait'; allowedAt: number }
);
