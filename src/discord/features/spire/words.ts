import { RELICS, type RelicId } from '../../../game/spire/relics.ts';
import { TWISTS, type TwistId } from '../../../game/spire/twists.ts';
import type { Translator } from '../../../locales/translator.ts';
import { dotted } from '../../core/views/text.ts';

export function relicEffect(t: Translator, id: RelicId): string {
  return t(`relic.${id}.effect`, RELICS[id]);
}

export function relicText(t: Translator, id: RelicId): string {
  return `${RELICS[id].emoji} **${t(`relic.${id}.name`)}**\n${relicEffect(t, id)}`;
}

/** A line of small print. */
export function relicNames(t: Translator, relics: readonly RelicId[]): string | false {
  // A line that wraps keeps each emoji with its name.
  const names = relics.map((id) => `${RELICS[id].emoji}\u00a0${t(`relic.${id}.name`)}`);
  return names.length > 0 && `-# ${t('spire.carried', { relics: dotted(...names) })}`;
}

export function twistEffect(t: Translator, id: TwistId): string {
  const { amount, foeHealth = 0 } = TWISTS[id];
  return t(`twist.${id}.effect`, { amount, health: Math.abs(foeHealth) });
}

export function twistText(t: Translator, id: TwistId): string {
  return t('spire.twist', { emoji: TWISTS[id].emoji, twist: t(`twist.${id}.name`), effect: twistEffect(t, id) });
}
