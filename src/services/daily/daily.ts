import { createHmac } from 'node:crypto';
import { award } from '../../game/badges/award.ts';
import type { Daily } from '../../game/daily/daily.ts';
import { isFinished, markOf, openDaily, openSum, rightAnswers, SUMS_IN_A_DAILY } from '../../game/daily/daily.ts';
import { afterDaily } from '../../game/daily/streak.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { ensureDailySeed, findDaily, saveDaily } from '../../store/daily/dailies.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { recordAnswer } from '../questions/answers.ts';
import { loadDesk } from '../questions/desk.ts';
import { judgeResponse } from '../questions/judging.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { type BegunDaily, type DailyStanding, dailyId, nextSumOf, standingOf } from './standing.ts';

export interface SharedDaily extends Pick<DailyStanding, 'character'> {
  daily: Daily;
}

/** Looking stores nothing, and starts no clock. */
export function showDaily(context: Context, actor: Actor): Promise<DailyStanding | Refusal> {
  return withStanding(context, actor, async (_unit, standing) => standing);
}

/** Shows the next sum, whose clock starts the first time. A button of another day, or a finished daily, opens none. */
export function openNextSum(context: Context, actor: Actor, gameId: string): Promise<DailyStanding | Refusal> {
  return withStanding(context, actor, async (unit, standing) => {
    const begun = standing.daily;
    if (nextSumOf(standing).gameId !== gameId || (begun && (isFinished(begun) || openSum(begun)))) return standing;
    const character = await saveCharacter(unit, { ...standing.character, dailyOpen: true });
    const daily = { ...(begun ?? (await drawDaily(context, unit, standing))), openedAt: context.clock.now() };
    await saveDaily(unit, character.id, daily);
    return { ...standing, character, daily };
  });
}

export function answerDaily(
  context: Context,
  actor: Actor,
  asked: GameStep,
  typed: string,
): Promise<DailyStanding | Refusal> {
  return withStanding(context, actor, (unit, standing) => answerSum(unit, actor, standing, asked, typed));
}

/** The last answer, the streak, the bonus and the badges are one commit. */
export async function answerSum(
  unit: Unit,
  actor: Actor,
  standing: DailyStanding,
  asked: GameStep,
  typed: string,
): Promise<BegunDaily | Refusal> {
  const { daily: before } = standing;
  const next = nextSumOf(standing);
  if (!before || asked.gameId !== next.gameId) return { refused: 'dailyOver' };
  const question = openSum(before);
  if (!question || asked.step !== next.step) return { refused: 'dailySumAnswered' };
  const attempt = judgeResponse({ question, choices: null }, typed, {
    source: 'daily',
    question: next,
    locale: actor.locale,
  });
  if (isRefusal(attempt)) return attempt;

  const mark = markOf(before, attempt, actor.at);
  const verdict = await recordAnswer(
    unit,
    { ...standing.character, dailyOpen: false },
    {
      ...next,
      ...mark,
      source: 'daily',
      question,
      answeredAt: actor.at,
      severalPlayers: true,
    },
  );
  const daily = { ...before, marks: [...before.marks, mark], openedAt: null, xp: before.xp + verdict.xp };
  await saveDaily(unit, verdict.character.id, daily);
  if (!isFinished(daily)) return { ...standing, character: verdict.character, daily, news: { verdict, badges: [] } };

  const perfect = rightAnswers(daily) === SUMS_IN_A_DAILY;
  const { character, earned } = award(afterDaily(verdict.character, daily), [perfect && 'perfectDaily']);
  await saveCharacter(unit, character);
  return { ...standing, character, streak: daily.streak, daily, news: { verdict, badges: earned } };
}

/** A result can be shared once, until the member begins their next daily. */
export function shareDaily(context: Context, actor: Actor, gameId: string): Promise<SharedDaily | Refusal> {
  return context.store.run<SharedDaily | Refusal>(async (unit) => {
    const character = await loadCharacter(unit, actor);
    const daily = await findDaily(unit, character.id);
    if (!daily || dailyId(daily.day) !== gameId || !isFinished(daily)) return { refused: 'dailyNotKept' };
    if (daily.shared) return { refused: 'dailyShared' };
    await saveDaily(unit, character.id, { ...daily, shared: true });
    return { character, daily };
  });
}

/** Hashed, so that knowing the code and one day's sums tells nothing of the next day's. */
async function drawDaily(context: Context, unit: Unit, { character, today, streak }: DailyStanding): Promise<Daily> {
  const secret = await ensureDailySeed(unit, character.guildId, context.newSeed);
  const seed = createHmac('sha256', secret).update(dailyId(today)).digest('hex').slice(0, 32);
  return openDaily(today, seed, streak + 1);
}

function withStanding(
  context: Context,
  actor: Actor,
  act: (unit: Unit, standing: DailyStanding) => Promise<DailyStanding | Refusal>,
): Promise<DailyStanding | Refusal> {
  return context.store.run<DailyStanding | Refusal>(async (unit) => {
    const standing = await standingOf(unit, (await loadDesk(unit, actor)).character, actor.at);
    return isRefusal(standing) ? standing : act(unit, standing);
  });
}
