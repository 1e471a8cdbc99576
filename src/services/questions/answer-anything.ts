import { mayBeMeant } from '../../game/questions/meant.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { dailyClaimant } from '../daily/claimant.ts';
import { duelClaimant } from '../duel/claimant.ts';
import { homeworkClaimant } from '../homework/claimant.ts';
import { practiceClaimant } from '../practice/claimant.ts';
import { quizClaimant } from '../quiz/claimant.ts';
import { raidClaimant } from '../raid/claimant.ts';
import { isRefusal, type PlainRefusal, type Refusal } from '../refusal.ts';
import { sprintClaimant } from '../sprint/claimant.ts';
import type { Claim, Claimant } from './claimant.ts';
import { loadDesk } from './desk.ts';

/** The most pressing first. The keys stand in button ids. */
const CLAIMANTS = {
  duel: duelClaimant,
  sprint: sprintClaimant,
  raid: raidClaimant,
  quiz: quizClaimant,
  daily: dailyClaimant,
  homework: homeworkClaimant,
  practice: practiceClaimant,
};

export type ClaimantName = keyof typeof CLAIMANTS;
export const CLAIMANT_NAMES = Object.keys(CLAIMANTS) as ClaimantName[];

type AnsweredBy<Entry> = Entry extends Claimant<infer Result> ? Result : never;
export type Answered = AnsweredBy<(typeof CLAIMANTS)[ClaimantName]>;

export interface NamedQuestion extends GameStep {
  source: ClaimantName;
}

/** Nothing was marked, since the answer could be for any of `questions`. */
export interface Unclear {
  kind: 'unclear';
  typed: string;
  questions: (NamedQuestion & { text: string; verbatim?: boolean; closed: PlainRefusal | null })[];
}

type Found = Claim<Answered> & { source: ClaimantName };
type Taken = { source: ClaimantName; result: Answered | Refusal };

export async function answerAnything(
  context: Context,
  actor: Actor,
  typed: string,
): Promise<Answered | Unclear | Refusal> {
  const outcome = await context.store.run<Taken | Unclear | Refusal>(async (unit) => {
    const claims = mayBeMeant(await findClaims(context, unit, actor, typed, CLAIMANT_NAMES));
    const [first] = claims;
    if (!first) return { refused: 'nothingToAnswer' };
    if (claims.length === 1) return { source: first.source, result: await first.take() };
    for (const claim of claims) await claim.hold?.();
    const questions = claims.map((claim) => {
      const { source, gameId, step, text, verbatim } = claim;
      return { source, gameId, step, text, verbatim, closed: claim.open ? null : claim.why };
    });
    return { kind: 'unclear', typed, questions };
  });
  return 'result' in outcome ? followUp(context, outcome) : outcome;
}

/** Answers the question that the member picked. It is timed and judged from the pick, so being asked gains nothing. */
export async function answerNamed(
  context: Context,
  actor: Actor,
  { source, gameId, step }: NamedQuestion,
  typed: string,
): Promise<Answered | Refusal> {
  const result = await context.store.run<Answered | Refusal>(async (unit) => {
    const claims = await findClaims(context, unit, actor, typed, [source]);
    const named = claims.find((claim) => claim.gameId === gameId && claim.step === step);
    return named ? named.take() : { refused: CLAIMANTS[source].gone };
  });
  return followUp(context, { source, result });
}

async function findClaims(
  context: Context,
  unit: Unit,
  actor: Actor,
  typed: string,
  sources: ClaimantName[],
): Promise<Found[]> {
  const answer = { actor, typed, ...(await loadDesk(unit, actor)) };
  const found: Found[] = [];
  for (const source of sources) {
    const claims = await claimantOf(source).claims(context, unit, answer);
    found.push(...claims.map((claim) => ({ ...claim, source })));
  }
  return found;
}

async function followUp(context: Context, { source, result }: Taken): Promise<Answered | Refusal> {
  return isRefusal(result) ? result : (claimantOf(source).afterAnswer?.(context, result) ?? result);
}

function claimantOf(source: ClaimantName): Claimant<Answered> {
  return CLAIMANTS[source];
}
