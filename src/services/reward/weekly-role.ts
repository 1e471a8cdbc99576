import { endOfWeek, weekOf } from '../../game/calendar.ts';
import { DAY } from '../../game/time.ts';
import { calendarOf } from '../../store/guilds.ts';
import type { DueJob } from '../../store/jobs.ts';
import { askForRoleChanges, deleteGrant, findGrantsOfRole, oweRoles } from '../../store/reward/grants.ts';
import { saveRemoval } from '../../store/reward/removals.ts';
import { type RewardRecord, rewardsOf } from '../../store/reward/rewards.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';
import { finishJob, setJob } from '../jobs.ts';
import { lastWeeksBest } from '../leaderboard/last-week.ts';

/** Time for an admin to mend whatever keeps the bot from taking the role back. */
const TAKE_BACK_WITHIN_MS = 30 * DAY;

export async function endWeek(context: Context, job: DueJob): Promise<void> {
  await finishJob(context, job, (unit, now) => moveWeeklyRole(unit, job.guildId, now));
}

/** Has the weekly role, if there is one, go to whoever shares the top of last week's board, now and at each week's end. */
export async function moveWeeklyRole(unit: Unit, guildId: string, now: number): Promise<void> {
  const reward = (await rewardsOf(unit, guildId)).find(({ level }) => level === null);
  if (!reward) return;
  const winnerIds = (await lastWeeksBest(unit, guildId, now, 1)).map(({ person }) => person.characterId);
  await takeWeeklyRole(unit, reward, now, winnerIds);
  await oweRoles(
    unit,
    winnerIds.map((characterId) => ({ guildId, roleId: reward.roleId, characterId })),
  );
  const calendar = await calendarOf(unit, guildId);
  await setJob(unit, { kind: 'weeklyRole', guildId, key: '' }, endOfWeek(calendar, weekOf(calendar, now)));
}

/** Takes it from all who hold it, but for the characters in `keeping`. */
export async function takeWeeklyRole(
  unit: Unit,
  { guildId, roleId }: RewardRecord,
  now: number,
  keeping: string[] = [],
): Promise<void> {
  const holders = await findGrantsOfRole(unit, guildId, roleId);
  const losers = holders.filter(({ characterId }) => !keeping.includes(characterId));
  for (const grant of losers) {
    await deleteGrant(unit, grant);
    await saveRemoval(unit, grant, now + TAKE_BACK_WITHIN_MS);
  }
  if (losers.length > 0) await askForRoleChanges(unit, guildId);
}
