import { findTowerWeeks, type TowerWeek } from '../../store/tower/weeks.ts';
import type { ExportField } from '../privacy/feature-data.ts';

export const towerWeeksField: ExportField<TowerWeek[]> = {
  tables: ['TowerWeek'],
  read: ({ context, character }) => context.store.run((unit) => findTowerWeeks(unit, character.id)),
};
