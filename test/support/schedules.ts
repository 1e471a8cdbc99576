import { MINUTE } from '../../src/game/time.ts';
import { textOf } from '../../src/standin/index.ts';
import { openServer } from './server.ts';

/** A server with a teacher, a pupil and a class role, at `time`. */
export async function openClassroom({ time = '2026-03-04T15:00Z', timezone = undefined, ...options } = {}) {
  const server = await openServer(options);
  const { clock, guild, channel } = server;
  const [staff, form] = [guild.addRole(), guild.addRole({ mentionable: true })];
  const admin = server.member('Odin', { permissions: ['Administrator'] });
  const teacher = server.member('Freya', { roles: [staff] });
  const pupil = server.member('Atreus', { roles: [form] });
  /** To the bot, anything over ten minutes is downtime. */
  const jumpTo = async (to: string) => {
    clock.advance(Date.parse(to) - clock.now());
    await server.idle();
  };
  await jumpTo(time);
  await admin.command('admin settings', { teacher_role: staff, timezone });

  return {
    ...server,
    admin,
    teacher,
    pupil,
    staff,
    form,
    jumpTo,
    add: (values = {}, where = channel) =>
      teacher.command('schedule add', { game: 'quiz', day: 'daily', time: '16:00', ...values }, where),
    shown: async () => textOf(await teacher.command('schedule show')),

    /** Passes the time with no downtime, stopping each game that appears. Returns when each new message was posted. */
    async postsUntil(to: string) {
      const posted: string[] = [];
      while (clock.now() < Date.parse(to)) {
        const before = channel.messagesFor().length;
        clock.advance(10 * MINUTE);
        await server.idle();
        const fresh = channel.messagesFor().slice(before);
        posted.push(...fresh.map(({ createdAt }) => new Date(createdAt).toISOString().replace(':00.000', '')));
        if (fresh.length > 0) await admin.command('admin stop');
      }
      return posted;
    },
  };
}
