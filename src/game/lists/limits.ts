export const MEGABYTE = 1024 * 1024;

/** Lengths are in UTF-16 units, as `String.length` counts them. */
export const LIST_LIMITS = {
  fileBytes: 2 * MEGABYTE,
  unzippedBytes: 20 * MEGABYTE,
  questions: 5_000,
  /** Of a text file, counting those with only separators in them. */
  fileRows: 20_000,
  columns: 100,
  lists: 100,
  nameLength: 50,
  questionLength: 500,
  answerLength: 100,
  explanationLength: 500,
  acceptedAnswers: 20,
  choices: 4,
} as const;
