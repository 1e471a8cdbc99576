import type { Topic } from '../../../game/questions/types.ts';
import type { Translator } from '../../../locales/translator.ts';
import { localised } from './maths.ts';

const SIGNS: Record<Topic, string> = {
  mixed: '+×',
  addition: '+',
  subtraction: '−',
  multiplication: '×',
  division: '÷',
  powers: 'x²',
  tables: '7×8',
  fractions: '3/4',
  decimals: '0.5',
  percentages: '%',
  negatives: '±',
  equations: 'x=',
  roots: '√',
};

/** For a picture's column that is too narrow for the topic's name. */
export function topicSign(t: Translator, topic: Topic): string {
  return localised(t, SIGNS[topic]);
}
