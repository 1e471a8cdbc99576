import { timesLeft } from '../../../game/duel/fighter.ts';
import type { DuelState } from '../../../game/duel/state.ts';
import type { Fighter } from '../../../game/duel/types.ts';
import { FIRST_SPIRE_FLOOR } from '../../../game/spire/floors.ts';
import { MIGHT_A_FLOOR, MIGHT_CONDITION } from '../../../game/spire/might.ts';
import { compounded } from '../../../game/spire/powers.ts';
import { floorGain, RUNS_A_DAY, type Run, relicsHeld } from '../../../game/spire/run.ts';
import type { Translator } from '../../../locales/translator.ts';
import { customId } from '../../core/custom-id.ts';
import { go, leaderboardButton } from '../../core/views/buttons.ts';
import { lines, relativeTime } from '../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, notice, type View } from '../../core/views/view.ts';
import { relicNames, relicText, twistText } from './words.ts';

/** What a floor's board says as it opens. From then on, the fighters' panels show the relics and the twist. */
export function runOpening(t: Translator, run: Run, { fighters: [climber, foe] }: DuelState): string {
  // Only the first floor's foe has none.
  const might = mightText(t, foe);
  const intro = `${t('spire.intro')} ${t('spire.regain', floorGain(climber.classId))}`;
  return lines(
    !might && `**${t('spire.run', { ...run, runs: RUNS_A_DAY })}**\n-# ${intro}`,
    twistText(t, run.twist),
    might && `-# ${might}`,
    relicNames(t, run.relics),
  );
}

export function relicsButton(t: Translator, duelId: string): Button {
  return { label: t('spire.relics'), id: customId('spire', 'relics', duelId) };
}

export function relicsView(t: Translator, run: Run, { fighters: [climber, foe] }: DuelState): View {
  const relics = relicsHeld(run, climber).map((id) => relicText(t, id));
  return {
    accent: ACCENT.character,
    parts: [
      lines(`### ${t('spire.relics.title')}`, lines(...relics) || t('spire.relics.none')),
      DIVIDER,
      lines(twistText(t, run.twist), mightText(t, foe)),
    ],
  };
}

/** What the result of a fight in the Spire says of the run, and the buttons that lead on. */
export function runAfter(
  t: Translator,
  duelId: string,
  floor: number,
  run: Run,
  won: boolean,
): { news: string; fightOn: Button; aside: Button | false } {
  if (won) {
    const id = customId('spire', 'rewards', duelId);
    const fightOn: Button = { label: t('spire.toRewards'), emoji: '🎁', style: 'primary', id };
    return { news: t('spire.cleared', { floor }), fightOn, aside: false };
  }
  return {
    news: lines(t('spire.over', { floor, cleared: floor - FIRST_SPIRE_FLOOR }), relicNames(t, run.relics)),
    fightOn: { ...go(t, 'tower', run.number < RUNS_A_DAY ? 'primary' : 'secondary'), label: t('spire.newRun') },
    aside: leaderboardButton(t, 'tower'),
  };
}

export function noRunsLeftView(t: Translator, allowedAt: number): View {
  const text = t('refusal.noRunsLeft', { runs: RUNS_A_DAY, when: relativeTime(allowedAt) });
  return notice(text, leaderboardButton(t, 'tower'), go(t, 'practice'), go(t, 'duel'));
}

function mightText(t: Translator, foe: Fighter): string | false {
  const percent = Math.round(100 * (compounded(MIGHT_A_FLOOR, timesLeft(foe, 'might')) - 1));
  return percent > 0 && `${MIGHT_CONDITION.might.emoji} ${t('spire.might', { percent })}`;
}
