/** One way to answer a typed question. It matches as text, or as a number if it has a value. */
export interface AcceptedAnswer {
  /** As the teacher wrote it, such as `2,5`, `25%` or `a hexagon`. */
  text: string;
  /** What the file meant by it, if it is a number: exact and in lowest terms, such as `5/2` or `-40`. */
  value?: string;
}

interface ListChoice {
  text: string;
  right: boolean;
}

interface Asked {
  text: string;
  explanation?: string;
}

interface TypedListQuestion extends Asked {
  kind: 'typed';
  /** The first is the one to show. */
  answers: AcceptedAnswer[];
}

interface ChoiceListQuestion extends Asked {
  kind: 'choice';
  /** The right ones come first, so a game shuffles them. */
  choices: ListChoice[];
}

/** A teacher's question. All its text is the teacher's own, and may hold line breaks and markup characters. */
export type ListQuestion = TypedListQuestion | ChoiceListQuestion;
