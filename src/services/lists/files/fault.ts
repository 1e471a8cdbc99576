/** Why a whole file gives no list. */
export const FILE_FAULTS = [
  'tooLarge',
  'unzipsTooLarge',
  'tooManyQuestions',
  'tooWide',
  'oldWorkbook',
  'openDocument',
  'pdf',
  'otherFormat',
  'damaged',
  'unclosedQuote',
  'empty',
  'oneColumn',
  'noHeader',
  'noKeyColumn',
  'sideBySide',
  'notFetched',
  'foreignHost',
] as const;
export type FileFault = (typeof FILE_FAULTS)[number];

/** Ends the reading of a file, from however deep in a parser. */
export class UnreadableFile extends Error {
  readonly fault: FileFault;
  readonly row: number | undefined;

  constructor(fault: FileFault, row?: number) {
    super(fault);
    this.fault = fault;
    this.row = row;
  }
}
