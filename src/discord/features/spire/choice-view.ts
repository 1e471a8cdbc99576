import { MAX_MANA } from '../../../game/character/character.ts';
import { spireFloorAt } from '../../../game/spire/floors.ts';
import { SPIRE_FOES } from '../../../game/spire/foes.ts';
import { RELICS } from '../../../game/spire/relics.ts';
import { withReward } from '../../../game/spire/run.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { RewardChoice } from '../../../services/spire/runs.ts';
import { customId } from '../../core/custom-id.ts';
import { lines, plain } from '../../core/views/text.ts';
import { ACCENT, type Button, type View } from '../../core/views/view.ts';
import { drawChoice } from './choice-picture.ts';
import { relicNames, relicText } from './words.ts';

const REST_EMOJI = '💚';

export function choiceView(t: Translator, choice: RewardChoice): View {
  const { run, climber, duelId, person, isFromPastWeek } = choice;
  const floor = choice.floor - 1;
  const healing = withReward(choice, 'rest').climber.health - climber.health;
  const { foe } = spireFloorAt(run.week, choice.floor);
  const { emoji, classId } = SPIRE_FOES[foe];
  const buttons: Button[] = [
    ...run.offer.map(
      (id): Button => ({
        label: t(`relic.${id}.name`),
        emoji: RELICS[id].emoji,
        style: 'primary',
        id: customId('spire', id, duelId),
      }),
    ),
    { label: t('spire.rest.name'), emoji: REST_EMOJI, style: 'success', id: customId('spire', 'rest', duelId) },
  ];
  return {
    accent: ACCENT.character,
    parts: [
      {
        type: 'picture',
        name: 'reward',
        alt: t('spire.choice.alt', { ...climber, floor, rewards: t.list(buttons.map(({ label }) => label)) }),
        fallback: `### ${t('spire.choice.title', { floor })}\n${t('board.vitals', { ...climber, maxMana: MAX_MANA })}`,
        draw: () => drawChoice(t, { floor, climber, offer: run.offer, healing }),
      },
      t('spire.choice.prompt', { name: plain(person.name) }),
      ...run.offer.map((id) => relicText(t, id)),
      `${REST_EMOJI} **${t('spire.rest.name')}**\n${t('spire.rest.effect', { health: healing })}`,
      lines(
        relicNames(t, run.relics),
        `-# ${t('spire.choice.next', { emoji, foe: t(`foe.${foe}.name`), className: t(`class.${classId}.name`) })}`,
        isFromPastWeek && `-# ${t('spire.choice.pastWeek')}`,
      ),
      buttons,
    ],
  };
}
