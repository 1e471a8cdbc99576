import { positionOf } from '../../../src/game/duel/rules.ts';
import { requestDuel } from '../../../src/services/duel/challenges.ts';
import { playMove } from '../../../src/services/duel/turns.ts';
import type { DuelRecord } from '../../../src/services/records.ts';
import { isRefusal, type Refusal } from '../../../src/services/refusal.ts';
import { chooseReward, type RewardChoice } from '../../../src/services/spire/runs.ts';
import { enterTower } from '../../../src/services/tower/climb.ts';
import { granted, type Member, SECONDS } from './member.ts';

/** In the Spire, they rest when below this share of their health, and otherwise take a relic. */
const REST_BELOW = 0.5;

/** One fight of the tower or the Spire, or why there is none. */
export async function climbOneFloor(member: Member): Promise<Refusal | null> {
  const next = await enterTower(member.context, member.after(SECONDS.screen));
  if (isRefusal(next)) return next;
  await fight(member, next.kind === 'reward' ? await takeReward(member, next) : next);
  return null;
}

export async function duelComputer(member: Member): Promise<void> {
  const actor = member.after(SECONDS.screen);
  await fight(member, await granted(requestDuel(member.context, actor, { opponent: { kind: 'computer' } })));
}

function takeReward(member: Member, { duelId, climber, run }: RewardChoice): Promise<DuelRecord> {
  const relic = run.offer.find((id) => !member.hasMet('relic', id)) ?? run.offer[0];
  const reward = climber.health < REST_BELOW * climber.maxHealth ? 'rest' : (relic ?? 'rest');
  if (reward !== 'rest') member.meet('relic', reward);
  return granted(chooseReward(member.context, member.after(SECONDS.screen), duelId, reward));
}

async function fight(member: Member, opening: DuelRecord): Promise<void> {
  const { towerFloor, state } = opening;
  member.meet('class', state.fighters[0].classId);
  if (towerFloor !== null) member.meet('floor', towerFloor);
  if (state.spire) member.meet('twist', state.spire.twist);
  for (let duel = opening; duel.status === 'live'; ) {
    const move = member.persona.tactics.choose(positionOf(duel.state), member.random);
    duel = await granted(playMove(member.context, member.after(SECONDS.move), move));
  }
}
