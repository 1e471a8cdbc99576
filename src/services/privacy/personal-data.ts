import { loadCharacter } from '../character/characters.ts';
import { characterField } from '../character/personal-data.ts';
import type { Actor, Context } from '../context.ts';
import { dailyField } from '../daily/personal-data.ts';
import { duelsField, invitationsField } from '../duel/personal-data.ts';
import { homeworkField } from '../homework/personal-data.ts';
import { weeksField } from '../leaderboard/personal-data.ts';
import { missesField, practiceField, tableFactsField } from '../practice/personal-data.ts';
import { answersField, skillsField } from '../questions/personal-data.ts';
import { quizzesPlayedField, quizzesStartedField } from '../quiz/personal-data.ts';
import { raidsPlayedField, raidsStartedField } from '../raid/personal-data.ts';
import type { Refusal } from '../refusal.ts';
import { rewardRolesField, rolesToTakeField } from '../reward/personal-data.ts';
import type { Slices } from '../slices.ts';
import { joinSlices } from '../slices.ts';
import { spireRunField } from '../spire/personal-data.ts';
import { sprintBestsField, sprintField } from '../sprint/personal-data.ts';
import { tournamentsField } from '../tournament/personal-data.ts';
import { towerWeeksField } from '../tower/personal-data.ts';
import type { ExportField, Exporting, LongExportField } from './feature-data.ts';
import { damageField, remnantsField } from './leftovers.ts';

// The keys are the export's JSON fields, in order. Add to them, but never rename or remove one.
export const EXPORTED_VALUES: Record<string, ExportField<object | null>> = {
  character: characterField,
  practice: practiceField,
  sprint: sprintField,
  daily: dailyField,
  spireRun: spireRunField,
};

export const EXPORTED_LISTS: Record<string, ExportField<object[]> | LongExportField> = {
  skills: skillsField,
  weeks: weeksField,
  rewardRoles: rewardRolesField,
  rolesToTakeBack: rolesToTakeField,
  answers: answersField,
  missedQuestions: missesField,
  tableFacts: tableFactsField,
  duels: duelsField,
  towerWeeks: towerWeeksField,
  challengesToYou: invitationsField,
  quizzesPlayed: quizzesPlayedField,
  quizzesStarted: quizzesStartedField,
  raidsPlayed: raidsPlayedField,
  raidsStarted: raidsStartedField,
  homework: homeworkField,
  sprintBests: sprintBestsField,
  limitsAfterErasure: remnantsField,
  setAside: damageField,
  tournaments: tournamentsField,
};

/** All that one server's rows say about a member. The lists are apart, since a large export is split between their rows. */
export interface PersonalData {
  head: object;
  lists: Record<string, Slices<object>>;
}

export async function readPersonalData(
  context: Context,
  actor: Actor,
  fighterName: Exporting['fighterName'],
): Promise<PersonalData | Refusal> {
  const character = await context.store.run((unit) => loadCharacter(unit, actor));
  const exporting = { context, character, fighterName };
  const head: Record<string, unknown> = { guildId: actor.guildId, userId: actor.userId };
  for (const [name, field] of Object.entries(EXPORTED_VALUES)) head[name] = await field.read(exporting);
  const lists = Object.entries(EXPORTED_LISTS);
  if (!character.stored) {
    const found = await Promise.all(lists.map(([, field]) => joinSlices(slicesOf(field, exporting))));
    if (found.flat().length === 0) return { refused: 'nothingStored' };
  }
  return { head, lists: Object.fromEntries(lists.map(([name, field]) => [name, slicesOf(field, exporting)])) };
}

async function* slicesOf(
  field: ExportField<object[]> | LongExportField,
  exporting: Exporting,
): AsyncGenerator<object[]> {
  const list = field.read(exporting);
  if (list instanceof Promise) yield await list;
  else yield* list;
}
