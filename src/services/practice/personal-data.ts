import { factText, latestAnswers, NO_MASTERY, stateOf } from '../../game/practice/mastery.ts';
import { FACTS } from '../../game/questions/topics/tables.ts';
import { findCharacter } from '../../store/character/characters.ts';
import { masteryOf } from '../../store/practice/mastery.ts';
import { findMissesAfter, findSession, type MissRow } from '../../store/practice/practices.ts';
import type { ExportField, LongExportField } from '../privacy/feature-data.ts';
import { readInSlices, SLICE } from '../slices.ts';

export const practiceField: ExportField<object | null> = {
  tables: ['Practice'],
  async read({ context, character }) {
    const session = await context.store.run((unit) => findSession(unit, character.id));
    // The question is still open, so its answer stays out, as do those of a list's questions to come.
    return session && { ...session, question: session.question.text, hand: undefined };
  },
};

export const missesField: LongExportField = {
  tables: ['Miss'],
  read: ({ context, character }) =>
    readInSlices<MissRow>(context, (unit, last) => findMissesAfter(unit, character.id, last?.text ?? '', SLICE.rows)),
};

export const tableFactsField: ExportField<object[]> = {
  tables: ['Character'],
  async read({ context, character: { guildId, userId } }) {
    // Read afresh, since the unit runs again if the column has to be set aside.
    const mastery = await context.store.run(async (unit) => {
      const character = await findCharacter(unit, guildId, userId);
      return character ? masteryOf(character) : NO_MASTERY;
    });
    return FACTS.map((fact) => ({
      fact: factText(fact),
      state: stateOf(mastery, fact),
      latestAnswers: [...latestAnswers(mastery, fact)].map((answer) => answer === '+'),
    })).filter(({ state }) => state !== 'unasked');
  },
};
