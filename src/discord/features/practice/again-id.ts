import { ANSWER_MODES, type PracticeSettings } from '../../../game/practice/session.ts';
import { DIFFICULTIES, TOPICS } from '../../../game/questions/types.ts';
import { type ControlId, customId } from '../../core/custom-id.ts';
import { tableIn } from '../questions/table-option.ts';

const LIST = 'list.';
/** A colon would end the id's field. A list's name never holds this no-break space. */
const FOR_COLON = '\u00a0';

/** A finished sitting is not stored, so the id of its Again holds the settings. */
export function againId({ topic, difficulty, answers, table, list }: PracticeSettings): string {
  if (list) return customId('practice', 'again', LIST + list.replaceAll(':', FOR_COLON));
  return customId('practice', 'again', [topic, difficulty, answers].join('.'), table ?? 0);
}

export function settingsIn({ gameId, step }: ControlId): Partial<PracticeSettings> {
  if (gameId.startsWith(LIST)) return { list: gameId.slice(LIST.length).replaceAll(FOR_COLON, ':') };
  const [topic, difficulty, answers] = gameId.split('.');
  return {
    topic: TOPICS.find((known) => known === topic),
    difficulty: DIFFICULTIES.find((known) => known === difficulty),
    answers: ANSWER_MODES.find((known) => known === answers),
    table: tableIn(step),
  };
}
