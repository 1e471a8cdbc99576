import { MAX_ANSWER_LENGTH } from '../../../game/questions/read-answer.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { NamedQuestion, Unclear } from '../../../services/questions/answer-anything.ts';
import { customId } from '../../core/custom-id.ts';
import { cutTo, lines, plain } from '../../core/views/text.ts';
import { ACCENT, type View } from '../../core/views/view.ts';
import { localised } from './maths.ts';

const LONGEST_LABEL = 80;
/** Stands for a colon, which would end the id's field. */
const WIDE_COLON = '：';

/** Asks which question an `/answer` was for. Each button carries the answer, so nothing is stored meanwhile. */
export function whichView(t: Translator, { typed, questions }: Unclear): View {
  return {
    accent: ACCENT.waiting,
    parts: [
      lines(`### ${t('which.ask', { typed: plain(typed.replace(/\s+/g, ' ')) })}`, `-# ${t('which.noCost')}`),
      ...questions.flatMap((question) => [
        question.closed && `-# ${t(`refusal.${question.closed}`)}`,
        [
          {
            label: labelOf(t, question),
            emoji: question.closed ? '🔒' : '✏️',
            style: question.closed ? ('secondary' as const) : ('primary' as const),
            id: pickId(question, typed),
          },
        ],
      ]),
    ],
  };
}

function labelOf(t: Translator, question: Unclear['questions'][number]): string {
  const text = question.verbatim ? question.text.replace(/\s+/g, ' ') : localised(t, question.text);
  const label = t(`which.${question.source}`, { ...question, text });
  return cutTo(label, LONGEST_LABEL);
}

/** An answer that an id cannot carry is typed again, in the question's own form. */
function pickId({ source, gameId, step }: NamedQuestion, typed: string): string {
  if (typed.length > MAX_ANSWER_LENGTH || typed.includes(WIDE_COLON)) return customId(source, 'answer', gameId, step);
  return customId('which', source, `${gameId}=${typed.replaceAll(':', WIDE_COLON)}`, step);
}

/** The two things that `pickId` puts in an id's game field. */
export function unpackPick(field: string): { gameId: string; typed: string } {
  const [gameId = '', ...rest] = field.split('=');
  return { gameId, typed: rest.join('=').replaceAll(WIDE_COLON, ':') };
}
