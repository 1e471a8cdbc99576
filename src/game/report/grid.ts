import type { Topic } from '../questions/types.ts';

/** What a piece of work was about: a column of the grid. */
export type Subject = { kind: 'topic'; topic: Topic } | { kind: 'list'; name: string };

export interface Marks {
  answered: number;
  correct: number;
}

export interface Pupil {
  characterId: string;
  userId: string;
  /** Their name in the server, which a teacher knows better than a character's. */
  name: string;
}

/** One pupil's part in one homework or quiz. */
export interface PupilMarks extends Pupil, Marks {
  late: boolean;
  unfinished: boolean;
}

export interface GridRow extends PupilMarks {
  /** One for each column. Null where they answered nothing. */
  cells: (Marks | null)[];
}

export interface Grid {
  /** With the whole class's marks, in the order in which the work came. */
  columns: (Marks & { subject: Subject })[];
  /** The lowest share of right answers first. */
  rows: GridRow[];
}

export type Band = 'weak' | 'fair' | 'strong';

/** The share of right answers at which a band begins. */
export const BAND_FROM = { fair: 0.5, strong: 0.8 } as const;

export function shareOf({ correct, answered }: Marks): number {
  return correct / answered;
}

export function bandOf(marks: Marks): Band {
  const share = shareOf(marks);
  return share >= BAND_FROM.strong ? 'strong' : share >= BAND_FROM.fair ? 'fair' : 'weak';
}

export function sumOf(all: readonly Marks[]): Marks {
  return all.reduce<Marks>(plus, { answered: 0, correct: 0 });
}

export function buildGrid(work: readonly { subject: Subject; marks: PupilMarks[] }[]): Grid {
  const subjects = new Map(work.map(({ subject }) => [keyOf(subject), subject]));
  const keys = [...subjects.keys()];
  const rows = new Map<string, GridRow>();
  for (const { subject, marks } of work) {
    const column = keys.indexOf(keyOf(subject));
    for (const added of marks) {
      const row = rows.get(added.characterId);
      const cells = row?.cells ?? keys.map(() => null);
      cells[column] = plus(cells[column], added);
      const late = added.late || row?.late === true;
      const unfinished = added.unfinished || row?.unfinished === true;
      rows.set(added.characterId, { ...added, ...plus(row, added), late, unfinished, cells });
    }
  }
  const sorted = [...rows.values()].sort(
    (one, other) =>
      shareOf(one) - shareOf(other) || other.answered - one.answered || (one.userId < other.userId ? -1 : 1),
  );
  const columns = [...subjects.values()].map((subject, column) => ({
    subject,
    ...sumOf(sorted.flatMap(({ cells }) => cells[column] ?? [])),
  }));
  return { columns, rows: sorted };
}

function keyOf(subject: Subject): string {
  return subject.kind === 'topic' ? subject.topic : `list ${subject.name}`;
}

function plus(sum: Marks | null | undefined, { answered, correct }: Marks): Marks {
  return { answered: (sum?.answered ?? 0) + answered, correct: (sum?.correct ?? 0) + correct };
}
