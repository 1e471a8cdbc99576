import { relicsHeld } from '../../game/spire/run.ts';
import { findDuel } from '../../store/duel/duels.ts';
import { findRunRow } from '../../store/spire/runs.ts';
import type { ExportField } from '../privacy/feature-data.ts';

export const spireRunField: ExportField<object | null> = {
  tables: ['SpireRun'],
  read: ({ context, character }) =>
    context.store.run(async (unit) => {
      const row = await findRunRow(unit, character.id);
      const state = row && (await findDuel(unit, row.duelId))?.state;
      if (!state?.spire) return row;
      // The relics that a win will offer stay out.
      const { week, twist } = state.spire;
      return { ...row, week: new Date(week), twist, relics: relicsHeld(state.spire, state.fighters[0]) };
    }),
};
