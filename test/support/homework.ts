import { buttonsOf, fileOf, textOf } from '../../src/standin/index.ts';
import { csvRows } from './records.ts';
import { openServer, type Player, type Server } from './server.ts';
import { questionOn, solve } from './solve.ts';

/** The clock starts at noon UTC on Wednesday 4 March 2026. The teacher has only the teacher role. */
export async function openSchool(options = {}) {
  const server = await openServer(options);
  const teachers = server.guild.addRole({ name: 'Teachers' });
  const classRole = server.guild.addRole({ name: 'Class 7B', mentionable: true });
  const admin = server.member('Zeus', { permissions: ['ManageGuild'] });
  await admin.command('admin settings', { teacher_role: teachers });
  const teacher = server.member('Freya', { roles: [teachers] });
  return {
    server,
    admin,
    teacher,
    classRole,
    pupil: (name: string) => server.member(name, { roles: [classRole] }),
    set: (options = {}) => teacher.command('homework set', { questions: 3, due: 'friday', ...options }),
  };
}

export async function importList(teacher: Player, name: string, csv: string, open = false) {
  const file = { filename: 'list.csv', bytes: Buffer.from(csv) };
  return teacher.press(await teacher.command('list import', { name, file, open }), 'Save');
}

/** Answers a sum for each mark, right for `+` and wrong for `-`. */
export async function doSums(pupil: Player, card, marks: string) {
  let sheet = await pupil.press(card, 'Start');
  const typed: { question: string; given: string }[] = [];
  for (const mark of marks) {
    const given = mark === '+' ? solve(sheet) : -4040;
    typed.push({ question: questionOn(sheet), given: `${given}` });
    sheet = await pupil.answer(sheet, given);
  }
  return { sheet, typed };
}

/** A list's open question, which is the last heading of its size. */
export function listQuestionOn(shown): string {
  return [...textOf(shown).matchAll(/^## (.+)$/gm)].at(-1)?.[1];
}

/** Types the answer, or taps it where there are choices. */
export function give(pupil: Player, shown, answer: string) {
  return buttonsOf(shown).some(({ label }) => label === 'Answer')
    ? pupil.answer(shown, answer)
    : pupil.press(shown, answer);
}

export function reportRows(report) {
  return csvRows(fileOf(report, '.csv').bytes);
}

/** One jump, and then long enough for the bot to catch up. */
export async function skipAhead(server: Server, ms: number) {
  server.clock.advance(ms - 1000);
  await server.wait(1);
}
