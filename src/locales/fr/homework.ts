import type { homework as english } from '../en/homework.ts';
import type { Translated } from '../translator.ts';

export const homework: Translated<typeof english> = {
  'command.homework': 'Des devoirs que les élèves font en privé, à leur rythme',
  'command.homework.set': 'Pour les profs : publier un devoir dans ce salon',
  'command.homework.set.questions': 'Nombre de questions par élève',
  'command.homework.set.due': 'À rendre à la fin de ce jour : 2027-01-15, un jour de la semaine, aujourd’hui ou demain',
  'command.homework.set.topic': 'Le thème ; un mélange par défaut',
  'command.homework.set.table': 'Interroger sur une seule table de multiplication',
  'command.homework.set.list': 'Interroger sur une liste de questions du serveur',
  'command.homework.set.difficulty': 'La même difficulté pour tout le monde ; par défaut, le niveau de chaque élève',
  'command.homework.set.role': 'Notifier ce rôle, et réserver le devoir à ses membres',
  'command.homework.show': 'Tes devoirs en cours ; pour les profs, tous les devoirs',

  'homework.title': '📝 Devoir : {title}',
  'homework.questions': '{questions, plural, one {# question} other {# questions}}',
  'homework.questions.ownLevel': '{questions, plural, one {# question} other {# questions}} à ton niveau',
  'homework.forRole': 'pour {role}',
  'homework.due': 'Pour le {date}',
  'homework.dueIn': 'Pour le {date} ({when})',
  'homework.overdue': '⏰ C’était pour le {date}. Les réponses sont encore acceptées, mais notées en retard.',
  'homework.closed': '🔒 Fermé : les réponses ne sont plus acceptées.',
  'homework.finished':
    '{finished, plural, =0 {Personne n’a terminé} one {# élève a terminé} other {# élèves ont terminé}}',
  'homework.cardNote': 'Il s’ouvre en privé. Les profs verront tes réponses.',
  'homework.weekday':
    '{weekday, select, 0 {lundi} 1 {mardi} 2 {mercredi} 3 {jeudi} 4 {vendredi} 5 {samedi} other {dimanche}}',
  'homework.dueSuggestion':
    '{days, plural, =0 {aujourd’hui} =1 {demain} other {{weekday}, dans # jours}}, jusqu’à minuit ({zone})',

  'history.source.homework': 'devoir',
  'which.homework': 'Devoir : {text}',

  'homework.start': 'Commencer',
  'homework.result': 'Résultat',
  'homework.report': 'Bilan',
  'homework.close': 'Fermer',
  'homework.reopen': 'Rouvrir',
  'homework.mistakes': 'Erreurs',

  'homework.yours': '📝 Tes devoirs',
  'homework.all': '📝 Les devoirs du serveur',
  'homework.none.pupil': 'Tu n’as aucun devoir en cours.',
  'homework.none.teacher': 'Aucun devoir n’a été donné ici. `/homework set` en publie un.',
  'homework.state.open': '{answered, plural, one {# réponse} other {# réponses}} sur {questions, number}',
  'homework.state.done':
    '✅ Rendu : {correct, plural, one {# bonne réponse} other {# bonnes réponses}} sur {answered, number}',

  'homework.teachersSee':
    '👀 **Les profs verront tes réponses**, avec tes temps, tes indices et les questions passées.',
  'homework.ownPace':
    'Un seul essai par question. Fais une pause quand tu veux : **Commencer** te ramène où tu en étais.',
  'homework.question': 'Question {number, number} sur {questions, number}',
  'homework.late': '⏰ en retard',
  'homework.skipped': 'Passer compte comme une erreur.',
  'homework.solutionLater': '🔒 Le corrigé sera visible {when}, à la date limite du devoir.',
  'homework.solutionsLater': '🔒 Les corrigés seront visibles {when}, à la date limite du devoir.',
  'homework.handedIn': '📬 Devoir rendu : {title}',
  'homework.cutShort': '🔒 Fermé avant que tu aies fini : {title}',
  'homework.lateAnswers': '⏰ {late, plural, one {# réponse} other {# réponses}} en retard',
  'homework.mistakes.title': '🔎 {mistakes, plural, one {Ton erreur} other {Tes # erreurs}}',

  'homework.badDue.ambiguous':
    'Cette date est ambiguë : selon les pays, on écrit d’abord le jour ou le mois. Commence par l’année, comme `2027-01-15`.',
  'homework.badDue.unreadable':
    'Je ne reconnais pas ce jour. Donne une date comme `2027-01-15`, un jour comme `vendredi`, `aujourd’hui` ou `demain`, sans heure : un devoir est à rendre en fin de journée.',
  'homework.badDue.noSuchDate': 'Cette date n’existe pas. Écris l’année, le mois puis le jour, comme `2027-01-15`.',
  'homework.badDue.past':
    'Ce jour est déjà passé dans le fuseau horaire du serveur. Choisis aujourd’hui ou un jour à venir.',
  'homework.badDue.tooFar': 'C’est dans plus de {days, number} jours. Vérifie l’année.',
  'homework.refused.forRole': 'Ce devoir est réservé au rôle {role}. Si tu devrais l’avoir, demande à tes profs.',
  'homework.refused.forPupils':
    'Seul le rôle {role} peut commencer ce devoir. Pour essayer toi-même ce genre de questions, utilise `/practice` avec la même valeur de `list` ou de `topic`.',
  'homework.refused.erased':
    'Tes données ont été effacées alors que tu avais commencé ce devoir. Tu pourras le recommencer {when}.',
  'homework.refused.solutionsWait':
    'Les corrigés seront visibles {when}, à la date limite du devoir. Reviens à ce moment-là.',
  'refusal.homeworkGone': 'Ce devoir n’est plus enregistré. `/homework show` affiche ceux qui restent.',
  'refusal.homeworkClosed': 'Ce devoir a été fermé : les réponses ne sont plus acceptées.',
  'refusal.homeworkNotStarted': 'Tu n’as pas commencé ce devoir. Retrouve-le avec `/homework show`.',
  'refusal.noMistakes': 'Tu n’as fait aucune erreur dans ce devoir.',
};
