import {
  FACT_STATES,
  type FactState,
  factsIn,
  factText,
  type Mastery,
  missChance,
  RUN_TO_MASTER,
  stateOf,
} from '../../../../game/practice/mastery.ts';
import { FACTORS, FACTS } from '../../../../game/questions/topics/tables.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { customId } from '../../../core/custom-id.ts';
import { dotted, lines } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type View } from '../../../core/views/view.ts';
import { mathsText } from '../../questions/maths.ts';
import { drawTables } from '../tables-grid.ts';
import { historyTabs } from './entries.ts';

const WEAK_FACTS_NAMED = 6;

/** Plain ASCII, since anything else may be wider than its column in a phone's code block. */
const SIGNS: Record<FactState, string> = { mastered: '#', learning: 'o', weak: 'x', unasked: '.' };

export function tablesView(t: Translator, mastery: Mastery): View {
  const count = (state: FactState): number => factsIn(mastery, state).length;
  const counts = { mastered: count('mastered'), learning: count('learning'), weak: count('weak'), all: FACTS.length };
  const weakest = factsIn(mastery, 'weak')
    .sort((one, other) => missChance(mastery, other) - missChance(mastery, one))
    .slice(0, WEAK_FACTS_NAMED)
    .map((fact) => mathsText(t, factText(fact).replaceAll(' ', '\u00a0')));
  return {
    accent: ACCENT.character,
    parts: [
      lines(`### ${t('tables.title')}`, t('tables.tally', counts)),
      {
        type: 'picture',
        name: 'tables',
        alt: t('tables.alt', counts),
        fallback: gridText(t, mastery),
        draw: () => drawTables(t, mastery),
      },
      lines(
        weakest.length > 0 && t('tables.weakest', { facts: t.list(weakest) }),
        `-# ${t('tables.rule', { run: RUN_TO_MASTER })}`,
      ),
      DIVIDER,
      historyTabs(t, 'tables'),
      [{ label: t('tables.practise'), emoji: '🐮', id: customId('topic', 'tables') }],
    ],
  };
}

/** The narrowest phone's code block has 24 columns, so a fact gets one, and the heading's tens stand above its units. */
function gridText(t: Translator, mastery: Mastery): string {
  const row = (label: string, cellOf: (factor: number) => string): string =>
    label.padStart(2) + FACTORS.map((factor) => `${factor % 3 === 1 ? '  ' : ''}${cellOf(factor)}`).join('');
  const grid = lines(
    row('', (right) => (right < 10 ? ' ' : '1')),
    row('', (right) => `${right % 10}`),
    ...FACTORS.map((left) => row(`${left}`, (right) => SIGNS[stateOf(mastery, { left, right })])),
  );
  const key = FACT_STATES.map((state) => `\`${SIGNS[state]}\` ${t(`tables.state.${state}`)}`);
  return lines('```', grid, '```', dotted(...key));
}
