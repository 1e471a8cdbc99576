import { type HomeworkQuestion, positionAt } from '../../game/homework/homework.ts';
import { choicesFor } from '../../game/questions/choices.ts';
import { fromList } from '../../game/questions/from-list.ts';
import { Random } from '../../game/random.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { findCopiedQuestion } from '../../store/homework/homework.ts';
import { type ProgressRecord, type PupilHomework, saveProgress } from '../../store/homework/progress.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import { freshQuestion } from '../practice/self-paced.ts';
import { skillIn } from '../questions/learning.ts';
import { refreshCard } from './card.ts';

/** Fewer than a times table holds, so that one is always left to draw. */
const NOT_REPEATED = 10;

/** Saves the progress with the question of its `step` open, or as finished if none is left. */
export async function moveOn(
  context: Context,
  unit: Unit,
  character: CharacterRecord,
  work: PupilHomework,
  now: number,
): Promise<ProgressRecord> {
  const next = await nextOpen(context, unit, character, work);
  const progress = { ...work.progress, open: null, ...next, shownAt: now, finishedAt: next ? null : now };
  await saveProgress(unit, progress);
  if (!next) await refreshCard(unit, work.homework, now, 'soon');
  return progress;
}

async function nextOpen(
  context: Context,
  unit: Unit,
  character: CharacterRecord,
  { homework, progress }: PupilHomework,
): Promise<{ step: number; open: HomeworkQuestion } | null> {
  const { source } = homework;
  const random = new Random(context.newSeed());
  for (let { step } = progress; step <= homework.questions; step++) {
    if (source.kind === 'topic') {
      // Misses from private practice are not brought back here, where a teacher would see them.
      const recent = progress.open ? [...progress.open.recent, progress.open.question.text].slice(-NOT_REPEATED) : [];
      const { estimate: skill } = await skillIn(unit, character.id, source.topic);
      const question = freshQuestion(random, { character, skill }, source, { chosen: false, justAsked: recent });
      return { step, open: { question, choices: null, hinted: false, recent } };
    }
    const copied = await findCopiedQuestion(unit, homework.id, positionAt(homework, progress.orderSeed, step));
    if (!copied) continue;
    const question = fromList(source.name, copied);
    return { step, open: { question, choices: choicesFor(random, question, 'typed'), hinted: false, recent: [] } };
  }
  return null;
}
