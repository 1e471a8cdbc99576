import { ANSWER_MODES } from '../../../game/practice/session.ts';
import { type QuizDifficulty, TOPICS } from '../../../game/questions/types.ts';
import type { PlainKey } from '../../../locales/translator.ts';
import { choice, type Option } from '../../core/define-command.ts';

export function topicOption(description: PlainKey): Option<(typeof TOPICS)[number] | undefined> {
  return choice(description, TOPICS, (topic) => `topic.${topic}`);
}

export function difficultyOption<Value extends QuizDifficulty>(
  description: PlainKey,
  values: readonly Value[],
): Option<Value | undefined> {
  return choice(description, values, (difficulty) => `difficulty.${difficulty}`);
}

export function answersOption(description: PlainKey): Option<(typeof ANSWER_MODES)[number] | undefined> {
  return choice(description, ANSWER_MODES, (mode) => `answers.${mode}`);
}
