import type { daily as english } from '../en/daily.ts';
import type { Translated } from '../translator.ts';

export const daily: Translated<typeof english> = {
  'command.daily': 'Les cinq calculs du jour de ce serveur, en privé',

  'go.daily': 'Défi du jour',
  'daily.title': '🗓️ Défi du jour · {date, date, medium}',
  'daily.rules':
    '{sums, number} calculs, du plus facile au plus dur, les mêmes pour tout le serveur. Un seul essai par calcul.',
  'daily.stakes':
    '{streak, plural, =0 {🔥 Va au bout, même avec des erreurs, pour lancer une série et gagner {xp, number} XP de bonus.} other {🔥 Va au bout, même avec des erreurs, pour une **série de {next, number} jours** et {xp, number} XP de bonus.}}',
  'daily.sum': 'Calcul {step, number} sur {sums, number}',
  'daily.oneTry': 'Un seul essai. Si tu sèches, réponds au hasard : ta série continue.',
  'daily.clockWaits': '**Répondre** affiche le calcul et lance son chrono.',
  'daily.clockRuns': 'Le chrono de ce calcul tourne.',
  'daily.pastMidnight': 'C’est le défi d’hier. Termine-le dans l’heure qui suit minuit, et il compte encore.',
  'daily.score': '**{right, number} sur {sums, number}**',
  'daily.time': '⏱️ **{minutes, number}:{seconds, number, ::00}**',
  'daily.streak': '🔥 Série de **{streak, plural, one {# jour} other {# jours}}**',
  'daily.paid': '🎁 +{xp, number} XP, dont {bonus, number} de bonus',
  'daily.next': 'Prochain défi du jour {when}.',
  'daily.todayWaits': 'C’était le défi d’hier. Celui d’aujourd’hui t’attend.',
  'daily.share': 'Partager',
  'daily.tryIt': 'Relever le défi',
  'which.daily': 'Défi du jour : {text}',
  'history.source.daily': 'défi du jour',

  'ranking.streak.tab': 'Série',
  'ranking.streak.title': '🏆 Classement des séries',
  'ranking.streak.measure': 'Jours de `/daily` d’affilée',
  'ranking.streak.value': '🔥 **{value, plural, one {# jour} other {# jours}}**',
  'ranking.streak.entry': 'Termine le `/daily` d’aujourd’hui pour lancer une série.',

  'refusal.dailyTaken': 'Tu as déjà tenté le défi du jour. Le prochain arrive {when}.',
  'refusal.dailyOver':
    'Ce défi du jour est terminé : ta réponse n’a pas compté. Celui d’aujourd’hui est dans `/daily`.',
  'refusal.dailySumAnswered': 'Tu as déjà répondu à ce calcul : cette réponse n’a pas compté.',
  'refusal.dailyShared': 'Tu as déjà partagé ce résultat.',
  'refusal.dailyNotKept': 'Tu ne peux partager que ton dernier défi du jour, une fois terminé.',
};
