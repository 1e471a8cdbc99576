import { UTC, withZone } from '../../game/calendar.ts';
import { TURN_SECONDS } from '../../game/duel/state.ts';
import type { QuizDefaults } from '../../game/quiz/quiz.ts';
import { readZone, zonesLike } from '../../game/zones.ts';
import { calendarOf, findSettings, type GuildSettings, saveCalendar, saveSettings } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { quizSettings } from '../quiz/opening.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { isRewardRole } from '../reward/rewards.ts';
import { moveWeeklyRole } from '../reward/weekly-role.ts';
import { moveSchedulesToZone } from '../schedule/planning.ts';
import { rememberLanguage } from './language.ts';

const ZONES_SUGGESTED = 4;

const NO_CHOICES: GuildSettings = {
  turnSeconds: null,
  quizRounds: null,
  quizSeconds: null,
  quizTopic: null,
  quizDifficulty: null,
  teacherRoleId: null,
  language: null,
};

export interface SettingsInForce {
  turnSeconds: number;
  quiz: QuizDefaults;
  timezone: string;
  teacherRoleId: string | null;
  language: string | null;
  /** Every setting is as in a new server. */
  areDefaults: boolean;
  changed: boolean;
}

/** With no changes this only looks, and stores nothing. `timezone` is as it was typed. */
export async function changeSettings(
  context: Context,
  { guildId }: Actor,
  { timezone, ...changes }: Partial<GuildSettings> & { timezone?: string },
): Promise<SettingsInForce | Refusal> {
  const zone = timezone === undefined ? undefined : readZone(timezone);
  if (zone === null)
    return { refused: 'unknownZone', suggestions: zonesLike(timezone ?? '').slice(0, ZONES_SUGGESTED) };
  if (changes.teacherRoleId === guildId) return { refused: 'everyoneAsTeacher' };
  const hasChanges = Object.values(changes).some((value) => value !== undefined);
  const outcome = await context.store.run<SettingsInForce | Refusal>(async (unit) => {
    if (changes.teacherRoleId && (await isRewardRole(unit, guildId, changes.teacherRoleId))) {
      return { refused: 'teacherRoleIsReward' };
    }
    if (hasChanges) await saveSettings(unit, guildId, changes);
    if (zone) await changeZone(unit, guildId, zone, context.clock.now());
    const chosen = await findSettings(unit, guildId);
    const calendar = await calendarOf(unit, guildId);
    return {
      turnSeconds: chosen?.turnSeconds ?? TURN_SECONDS.usual,
      quiz: quizSettings(chosen),
      timezone: calendar.zone,
      teacherRoleId: chosen?.teacherRoleId ?? null,
      language: chosen?.language ?? null,
      areDefaults: calendar.zone === UTC.zone && Object.values(chosen ?? {}).every((value) => value === null),
      changed: hasChanges || zone !== undefined,
    };
  });
  if (!isRefusal(outcome)) rememberLanguage(context, guildId, outcome.language);
  return outcome;
}

export function resetSettings(context: Context, actor: Actor): Promise<SettingsInForce | Refusal> {
  return changeSettings(context, actor, { ...NO_CHOICES, timezone: UTC.zone });
}

export async function findTeacherRole(context: Context, guildId: string): Promise<string | null> {
  return (await context.store.run((unit) => findSettings(unit, guildId)))?.teacherRoleId ?? null;
}

async function changeZone(unit: Unit, guildId: string, zone: string, now: number): Promise<void> {
  const calendar = await calendarOf(unit, guildId);
  if (calendar.zone === zone) return;
  await saveCalendar(unit, guildId, withZone(calendar, zone, now));
  await moveSchedulesToZone(unit, guildId, now);
  await moveWeeklyRole(unit, guildId, now);
}
