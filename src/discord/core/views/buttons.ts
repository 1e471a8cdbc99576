import type { PlainKey, Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import type { Game } from '../../../services/games.ts';
import type { AnswerSource } from '../../../services/records.ts';
import { customId } from '../custom-id.ts';
import type { Button } from './view.ts';

const DESTINATIONS = {
  duel: '⚔️',
  tower: '🗼',
  quiz: '🧠',
  raid: '🐉',
  tournament: '🏟️',
  practice: '🐮',
  sprint: '⏱️',
  stats: '📜',
  badges: '🏅',
  daily: '🗓️',
  history: '📖',
  leaderboard: '🏆',
};

export type Destination = keyof typeof DESTINATIONS;

/** One of the next steps that many screens offer. */
export function go(t: Translator, destination: Destination, style?: 'primary' | 'secondary'): Button {
  return { label: t(`go.${destination}`), emoji: DESTINATIONS[destination], style, id: customId('go', destination) };
}

/** Opens the leaderboard at a game's own ranking. */
export function leaderboardButton(t: Translator, by: 'quiz' | 'sprint' | 'streak' | 'tower'): Button {
  return { ...go(t, 'leaderboard'), id: customId('go', `${by}board`) };
}

/** `offer` tells one offer from the next, so that pressing the same one twice buys one level. */
export function levelUpButton(t: Translator, offer: GameStep): Button {
  return {
    label: t('button.levelUp'),
    emoji: '✨',
    style: 'success',
    id: customId('character', 'levelup', offer.gameId, offer.step),
  };
}

export function answerButton(t: Translator, source: AnswerSource, question: GameStep): Button {
  return {
    label: t('button.answer'),
    emoji: '✏️',
    style: 'primary',
    id: customId(source, 'answer', question.gameId, question.step),
  };
}

export function againButton(t: Translator, id: string): Button {
  return { label: t('button.again'), emoji: '🔁', style: 'primary', id };
}

export function joinButton(t: Translator, id: string): Button {
  return { label: t('button.join'), emoji: '🙋', style: 'success', id };
}

/** Cuts a countdown short. Beside Join it is left unlit, since few may press it. */
export function hurryButton(t: Translator, id: string, style?: 'success'): Button {
  return { label: t('button.start'), emoji: '▶️', style, id };
}

export function stopButton(t: Translator, id: string): Button {
  return { label: t('button.stop'), emoji: '⏹️', id };
}

export function resumeButton(t: Translator, id: string): Button {
  return { label: t('button.resume'), emoji: '▶️', style: 'primary', id };
}

export function resultsButton(t: Translator, id: string): Button {
  return { label: t('button.results'), emoji: '📋', id };
}

export function confirmButtons(t: Translator, confirmId: string, cancelId: string): Button[] {
  return [
    { label: t('button.confirm'), style: 'danger', id: confirmId },
    { label: t('button.cancel'), id: cancelId },
  ];
}

export function linkTo(t: Translator, game: Game): Button | false {
  const { guildId, channelId, messageId } = game;
  const url = `https://discord.com/channels/${guildId}/${channelId}/${messageId}`;
  // Typed, so that the compiler names the message that a new kind of game lacks.
  const label: PlainKey = `${game.kind}.link`;
  return messageId !== null && { label: t(label), url };
}
