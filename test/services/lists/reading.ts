import { readFileSync } from 'node:fs';
import type { ListQuestion } from '../../../src/game/lists/types.ts';
import { readListFile } from '../../../src/services/lists/files/read-file.ts';

export function sample(name: string) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url));
}

/** `question → answer=value | answer` or `question → [right] wrong`, then any explanation. */
function brief(question: ListQuestion) {
  const answers =
    question.kind === 'typed'
      ? question.answers.map(({ text, value }) => (value === undefined ? text : `${text}=${value}`)).join(' | ')
      : question.choices.map(({ text, right }) => (right ? `[${text}]` : text)).join(' ');
  return `${question.text} → ${answers}${question.explanation ? ` (${question.explanation})` : ''}`;
}

/** A line for each question and then for each row left out, or the file's fault. */
export async function read(file: string | Buffer, locale = 'en-GB') {
  const reading = await readListFile(Buffer.from(file), locale);
  if ('fault' in reading) return [reading.row ? `${reading.fault} ${reading.row}` : reading.fault];
  return [...(reading.questions ?? []).map(brief), ...reading.leftOut.map(({ row, cause }) => `row ${row}: ${cause}`)];
}

export async function notesOn(file: string | Buffer, locale = 'en-GB') {
  return (await readListFile(Buffer.from(file), locale)).notes;
}
