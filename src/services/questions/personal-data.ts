import { type AnyQuestion, isFromList } from '../../game/questions/from-list.ts';
import { stepsOf } from '../../game/questions/working.ts';
import { findSkills, type SkillRecord } from '../../store/questions/skills.ts';
import type { ExportField, LongExportField } from '../privacy/feature-data.ts';
import { mapSlices } from '../slices.ts';
import { exactValue, type PastAnswer, readAllAnswers, slipIdOf } from './history.ts';

export const skillsField: ExportField<SkillRecord[]> = {
  tables: ['Skill'],
  read: ({ context, character }) => context.store.run((unit) => findSkills(unit, character.id)),
};

export const answersField: LongExportField = {
  tables: ['Answer'],
  read: ({ context, character }) => mapSlices(readAllAnswers(context, character), (answers) => answers.map(exported)),
};

function exported(answer: PastAnswer): object {
  const { question, withheld, ...given } = answer;
  const { asked, solution } = takenApart(question);
  return { ...given, ...asked, slip: slipIdOf(answer), solution: withheld ? null : solution };
}

function takenApart(question: AnyQuestion): { asked: object; solution: object } {
  if (isFromList(question)) {
    // The wrong choices would give the right one away.
    const { topic, list, text, answers, wrong, explanation } = question;
    const solution = { answers: answers.map((accepted) => accepted.text), wrong, explanation };
    return { asked: { topic, list, text, skill: null }, solution };
  }
  const { answer, method, ...asked } = question;
  return { asked, solution: { answer: exactValue(answer), method: method.id, steps: stepsOf(method) } };
}
