import { BOSSES, type BossId, INTENTS, type Intent, type RaidMove } from '../../../../game/raid/bosses.ts';
import { type Clash, type Fight, PARTY_HEALTH } from '../../../../game/raid/clash.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { bar, healthBar, lines } from '../../../core/views/text.ts';
import type { Picture } from '../../../core/views/view.ts';
import type { Pose } from '../pictures/kit.ts';
import { drawBoss } from '../pictures/scene.ts';

export const MOVE_EMOJI: Record<RaidMove, string> = { attack: '⚔️', heal: '💚', guard: '🛡️' };

const BOSS_EMOJI: Record<BossId, string> = { golem: '🗿', hydra: '🐍', count: '🧛' };

export function bossName(t: Translator, boss: BossId): string {
  return t(`boss.${boss}.name`);
}

export function bossLabel(t: Translator, boss: BossId): string {
  return `${BOSS_EMOJI[boss]} ${bossName(t, boss)}`;
}

export function healthBars(t: Translator, { boss, bossHealth, partyHealth }: Fight): string {
  return lines(
    t('raid.health', { name: bossLabel(t, boss), health: bossHealth, max: BOSSES[boss].health }),
    bar(bossHealth, BOSSES[boss].health, '🟪', '⬛'),
    t('raid.health', { name: t('raid.party'), health: partyHealth, max: PARTY_HEALTH }),
    healthBar(partyHealth, PARTY_HEALTH),
  );
}

/** What a round did. `who` may add a line under each move that was picked. */
export function clashLines(
  t: Translator,
  { round, intent }: Fight,
  clash: Clash,
  who: (move: RaidMove) => string | null,
): string {
  const moveLines = (move: RaidMove, amount: number): string | false => {
    const names = who(move);
    return names !== null && lines(t(`raid.clash.${move}`, { amount }), names && `-# ${names}`);
  };
  return lines(
    t('raid.report', { round, intent: t(`intent.${intent}`) }),
    moveLines('attack', clash.dealt),
    moveLines('heal', clash.healed),
    moveLines('guard', clash.blocked),
    clash.taken > 0 && t('raid.clash.taken', clash),
    clash.drained > 0 && t('raid.clash.drained', clash),
  );
}

export function poseOf({ intent }: Fight): Pose {
  const { advice, exposure }: Intent = INTENTS[intent];
  if (advice === 'attack') return exposure > 1 ? 'exposed' : 'ready';
  return advice === 'guard' ? 'raging' : 'shielded';
}

/** The text around it says all that matters, so nothing stands in for it. */
export function bossPicture(t: Translator, { boss, round }: Fight, pose: Pose): Picture {
  const draw = (): Promise<Buffer> => drawBoss({ boss, pose, round });
  return { type: 'picture', name: 'boss', alt: t(`boss.${boss}.alt`), fallback: null, draw };
}
