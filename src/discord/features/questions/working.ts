import { asidesOf } from '../../../game/questions/asides.ts';
import { LINE_WIDTH, type Note, type Step } from '../../../game/questions/methods/rule.ts';
import type { Method, Question } from '../../../game/questions/types.ts';
import { workingOf } from '../../../game/questions/working.ts';
import type { MessageKey, Translator } from '../../../locales/translator.ts';
import { localised, mathsText } from './maths.ts';

/** The method's name and its steps: on one line if they fit a phone, or else a line each. */
export function workingLines(t: Translator, question: Question): string[] {
  const { method } = question;
  const steps = workingOf(method);
  const fitsOneLine = steps.every((step) => typeof step === 'string') && steps.join(' = ').length <= LINE_WIDTH;
  return method.id === 'written'
    ? writtenLines(question, method.steps)
    : [
        methodName(t, method),
        ...(fitsOneLine ? [runTogether(t, method, steps)] : steps.map((step) => stepLine(t, step))),
        ...asidesOf(method).map((aside) => t('working.aside', { line: mathsText(t, aside) })),
      ];
}

/** The method's name, and its steps run together. */
export function briefWorking(t: Translator, question: Question): string[] {
  const { method } = question;
  return method.id === 'written'
    ? writtenLines(question, method.steps)
    : [methodName(t, method), runTogether(t, method, workingOf(method))];
}

function methodName(t: Translator, { id }: Method): string {
  return t('working.method', { method: t(`method.${id}`) });
}

/** A question of stored format 1 is shown as it was asked: bare lines, wherever they say more than the answer. */
function writtenLines({ rounded }: Question, steps: readonly string[]): string[] {
  return steps.length > 1 || rounded ? steps.map((step) => `= ${step}`) : [];
}

/** A lone step would only repeat the answer, so the method is put in words. */
function runTogether(t: Translator, { id }: Method, steps: readonly Step[]): string {
  if (steps.length === 1 && typeof steps[0] === 'string') return t(`method.${id}.tip`);
  const joined = steps.map((step, index) => {
    if (index === 0) return stepText(t, step);
    return `${typeof step === 'string' ? ' =' : ';'} ${stepText(t, step)}`;
  });
  return joined.join('');
}

export function stepLine(t: Translator, step: Step): string {
  return `${typeof step === 'string' ? '= ' : ''}${stepText(t, step)}`;
}

function stepText(t: Translator, step: Step): string {
  if (typeof step === 'string') return mathsText(t, step);
  const line = mathsText(t, step.statement);
  return step.note ? withMaths(t, `note.${step.note.id}`, step.note.values, { line }) : line;
}

/** Which values a note or slip takes is known only to its method, so the gallery checks them, not the compiler. */
export function withMaths(
  t: Translator,
  key: MessageKey,
  maths: Note['values'],
  texts: Record<string, string>,
): string {
  const values = Object.entries(maths ?? {}).map(([name, value]) => [name, localised(t, `${value}`)]);
  return (t as (key: MessageKey, values: object) => string)(key, { ...Object.fromEntries(values), ...texts });
}
