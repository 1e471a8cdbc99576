import type { Difficulty, Topic } from '../../game/questions/types.ts';
import type { Refusal } from '../refusal.ts';

interface QuestionOptions {
  list?: string;
  topic?: Topic;
  table?: number | null;
  difficulty?: Difficulty | 'rising' | null;
  answers?: string;
}

export function refuseIfOptionsClash({ list, topic, table, difficulty, answers }: QuestionOptions): Refusal | null {
  if (list !== undefined && (topic || table || difficulty || answers)) return { refused: 'listWithOtherOptions' };
  return table && topic && topic !== 'tables' ? { refused: 'tableWithOtherTopic' } : null;
}
