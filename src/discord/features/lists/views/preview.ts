import Fraction from 'fraction.js';
import type { ReadingNotes } from '../../../../game/lists/table/reader.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { Draft, Preview } from '../../../../services/lists/importing.ts';
import { customId } from '../../../core/custom-id.ts';
import { lines, plain, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, notice, type Part, type View } from '../../../core/views/view.ts';
import { plainWithin } from '../../questions/list-text.ts';
import { leftOutParts } from './faults.ts';
import { listHeading } from './lists.ts';
import { firstQuestions } from './questions.ts';

/** Of Discord's 4,000 characters, less the line that stands in for a file that cannot be attached. */
const MESSAGE_BUDGET = 3800;
const LONGEST_COLUMNS = 100;

export function previewView(t: Translator, preview: Preview): View {
  const { list, questions, leftOut, notes, expiresAt } = preview;
  const heading = lines(listHeading(t, list), `-# ${t('list.preview.intro')}`);
  const remarks: Part[] = [...leftOutParts(t, leftOut), lines(...noteLines(t, notes).map((note) => `ℹ️ ${note}`))];
  const ending = lines(replacesLine(t, preview), `-# ${t('list.preview.notSaved', { when: relativeTime(expiresAt) })}`);
  const used = [heading, ...remarks, ending].filter((part) => typeof part === 'string').join('').length;
  return {
    accent: leftOut.length > 0 ? ACCENT.wrong : ACCENT.question,
    parts: [
      heading,
      ...firstQuestions(t, questions, MESSAGE_BUDGET - used),
      DIVIDER,
      ...remarks,
      ending,
      choices(t, preview),
    ],
  };
}

/** Another list took the name between the preview and Save. */
export function nameTakenView(t: Translator, draft: Draft): View {
  return notice(
    lines(listHeading(t, draft.list), t('list.preview.nameTaken'), replacesLine(t, draft)),
    ...choices(t, draft),
  );
}

function replacesLine(t: Translator, { replaces }: Draft): string | null {
  return replaces && t('list.preview.replaces', { name: plain(replaces.name), count: replaces.size });
}

/** Save names the list that it was said to replace, and may replace no other. */
function choices(t: Translator, { list, replaces }: Draft): Button[] {
  const ids = replaces ? `${list.id}.${replaces.id}` : list.id;
  return [
    { label: t('list.save'), emoji: '💾', style: replaces ? 'danger' : 'success', id: customId('list', 'save', ids) },
    { label: t('button.cancel'), id: customId('list', 'discard', list.id) },
  ];
}

function noteLines(t: Translator, notes: ReadingNotes): string[] {
  const { ambiguous, dated, accented, sheet, firstRow, unreadColumns, splitRow, rounded } = notes;
  return [
    ambiguous && ambiguousLine(t, ambiguous),
    dated && t('list.note.dated', { row: dated.row, text: plain(dated.text) }),
    accented && t('list.note.accented', { row: accented.row, text: plain(accented.text) }),
    sheet !== undefined && t('list.note.sheet', { sheet: plain(sheet) }),
    firstRow && t('list.note.noHeader', { row: firstRow }),
    unreadColumns &&
      t('list.note.unread', {
        count: unreadColumns.length,
        columns: plainWithin(t.list(unreadColumns), LONGEST_COLUMNS),
      }),
    splitRow && t('list.note.commas', { row: splitRow }),
    rounded && t('list.note.rounded', { count: rounded }),
  ].filter((line) => typeof line === 'string');
}

function ambiguousLine(t: Translator, { text, value, count, source }: NonNullable<ReadingNotes['ambiguous']>): string {
  const meant = new Fraction(value).mul(text.endsWith('%') ? 100 : 1);
  const values = { text: plain(text), value: meant.valueOf(), others: count - 1 };
  // It says which kind of mark it was, since 1.125 is as doubtful as 1,125.
  const isThousands = meant.abs().gte(1000);
  return lines(
    t(isThousands ? 'list.note.thousands' : 'list.note.decimal', values),
    `-# ${t(`list.note.markFrom.${source}`)} ${t('list.note.markAdvice')}`,
  );
}
