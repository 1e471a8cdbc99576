import { expect, test } from '@jest/globals';
import { describeMove } from '../../../../src/discord/features/duel/views/moves.ts';
import { CLASS_IDS, CLASSES } from '../../../../src/game/duel/classes.ts';
import { MOVE_IDS, MOVES } from '../../../../src/game/duel/moves.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../../src/locales/languages.ts';
import { asTable, tableIn } from '../../../support/manual.ts';

test('docs/classes.md lists every class as the code has it', () => {
  const rows = CLASS_IDS.map((id) => {
    const { level, moves, openingMana } = CLASSES[id];
    const spells = moves.slice(1, -1).map((move) => t(`move.${move}.name`));
    const mana = `${openingMana.first}, ${openingMana.second}`;
    return [t(`class.${id}.name`), level, t(`class.${id}.pitch`), spells.join(', '), mana];
  });
  expect(tableIn('classes.md', 'Class')).toBe(asTable(rows));
});

test.each([
  ['playing.md', CLASSES.adventurer.moves],
  ['classes.md', MOVE_IDS.filter((id) => !CLASSES.adventurer.moves.includes(id))],
])('docs/%s lists its moves as the game describes them', (page, moves) => {
  const rows = moves.map((id) => [t(`move.${id}.name`), MOVES[id].cost, describeMove(t, 'tactics', id)]);
  expect(tableIn(page, 'Move')).toBe(asTable(rows));
});
