import type { history as english } from '../en/history.ts';
import type { Translated } from '../translator.ts';

export const history: Translated<typeof english> = {
  'command.history': 'Tes questions, tes duels et tes progrès, rien que pour toi',

  'history.title': '📖 Historique · {name}',
  'history.empty': 'Rien pour l’instant. Tes questions, tes duels et tes progrès sont gardés dès ta première partie.',
  'history.tab.progress': 'Progrès',
  'history.tab.questions': 'Questions',
  'history.tab.tables': 'Tables',
  'history.tab.duels': 'Duels',
  'history.downloadTitle': '📥 Ton historique',
  'history.downloadNote': 'Chaque fichier s’ouvre dans un tableur. Les heures sont en UTC.',

  'history.accuracy':
    '🎯 **{correct, plural, one {# bonne réponse} other {# bonnes réponses}} sur {answered, number}** ({share, number, percent})',
  'history.streak': '🔥 D’affilée : {streak, number} · record {best, number}',
  'history.byTopic': 'Compétence par thème, sur {max, number}',
  'history.topic':
    'Compétence {level, number, ::.0} · {correct, plural, one {# juste} other {# justes}} sur {answered, number} ({share, number, percent})',
  'history.latestQuestions': 'Dernières questions',
  'history.latestDuels': 'Derniers duels',
  'history.record':
    'Au total : {wins, plural, one {# victoire} other {# victoires}}, {losses, plural, one {# défaite} other {# défaites}}, {draws, plural, one {# nul} other {# nuls}}',

  'history.questions.title': '🧮 Tes questions',
  'history.questions.count': '{total, plural, one {# réponse} other {# réponses, les plus récentes d’abord}}',
  'history.questions.empty': 'Pas encore de questions. Toutes celles auxquelles tu réponds sont gardées ici.',
  'history.stillOpen': '🔒 *manche en cours*',
  'history.heldBack': '🔒 *visible {when}*',
  'history.outOfTime': 'Temps écoulé',
  'history.given': 'Tu as répondu {given}',
  'history.chosen': 'Tu as choisi {given}',
  'history.skipped': 'Passée',
  'history.hinted': 'avec un indice',
  'history.source.quiz': 'quiz',
  'history.source.practice': 'entraînement',
  'history.source.duel': 'duel',
  'history.source.sprint': 'sprint',

  'history.duels.title': '⚔️ Tes duels',
  'history.duels.count': '{total, plural, one {# duel} other {# duels, les plus récents d’abord}}',
  'history.duels.empty': 'Pas encore de duels. Tous ceux que tu termines sont gardés ici, avec leur analyse.',
  'history.outcome.win': '🏆 **Victoire** contre {name}',
  'history.outcome.loss': '💀 **Défaite** contre {name}',
  'history.outcome.draw': '🤝 **Match nul** contre {name}',
  'history.outcome.none': 'Sans résultat contre {name}',

  'tables.title': '🔢 Tes tables de multiplication',
  'tables.tally': 'Produits maîtrisés : **{mastered, number} sur {all, number}**',
  'tables.alt':
    'Grille des {all, number} produits des tables : {mastered, plural, one {# maîtrisé} other {# maîtrisés}}, {learning, number} en cours et {weak, number} à revoir.',
  'tables.weakest': 'À travailler : {facts}.',
  'tables.rule':
    'Un produit est maîtrisé après {run, number} bonnes réponses d’affilée, dans n’importe quel jeu. Son premier nombre donne la ligne.',
  'tables.state.mastered': 'maîtrisé',
  'tables.state.learning': 'en cours',
  'tables.state.weak': 'à revoir',
  'tables.state.unasked': 'pas vu',
  'tables.practise': 'Réviser les tables',

  'progress.alt':
    'Graphique de ta compétence et de ta réussite sur {answers, plural, one {ta dernière réponse} other {tes # dernières réponses}}, dont {right, plural, one {# juste} other {# justes}}. {trends}.',
  'progress.summary':
    '**Sur {answers, plural, one {ta dernière réponse} other {tes # dernières réponses}} :** {right, plural, one {# juste} other {# justes}}',
  'progress.trend': '{topic} : compétence passée de {from, number, ::.0} à {to, number, ::.0}',
  'progress.skill': 'Compétence',
  'progress.accuracy': 'Réussite au fil du temps',
  'progress.tally': '{right} sur {answered}',
  'progress.band.easy': 'Facile',
  'progress.band.normal': 'Normal',
  'progress.band.hard': 'Difficile',
  'progress.band.expert': 'Expert',
  'progress.band.master': 'Maître',
};
