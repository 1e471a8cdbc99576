import type { Subject } from '../../../game/report/grid.ts';
import type { Translator } from '../../../locales/translator.ts';
import { plainWithin } from '../questions/list-text.ts';

const LONGEST_SHOWN = 60;

/** For a picture, where a list's name needs no escaping. */
export function subjectName(t: Translator, subject: Subject): string {
  return subject.kind === 'list' ? subject.name : t(`topic.${subject.topic}`);
}

export function subjectText(t: Translator, subject: Subject): string {
  return plainWithin(subjectName(t, subject), LONGEST_SHOWN);
}
