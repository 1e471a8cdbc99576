import type { report as english } from '../en/report.ts';
import type { Translated } from '../translator.ts';

export const report: Translated<typeof english> = {
  'command.report': 'Pour les profs : qui bute sur quoi, d’après les devoirs et les quiz des profs',
  'command.report.user': 'L’élève à afficher ; toute la classe par défaut',

  'report.title.class': '📊 Bilan de la classe',
  'report.title.homework': '📊 Bilan du devoir',
  'report.title.pupil': '📊 Bilan pour {name}',
  'report.totals':
    '{pupils, plural, one {# élève} other {# élèves}} · {answered, plural, one {# réponse} other {# réponses}} · **{share, number, percent} de réussite**',
  'report.covers':
    'D’après {homework, plural, one {# devoir} other {# devoirs}} et {quizzes, number} quiz. Les résultats les plus faibles viennent en premier.',
  'report.column': '{sign} {subject} : {share, number, percent} de réussite',
  'report.columnHeading': '{number, number}. {subject}',
  'report.marks': '{correct, number}/{answered, number}',
  'report.legend': '🟥 moins de {fair, number, percent} · 🔶 moins de {strong, number, percent} · ✅ le reste',
  'report.legend.late': '⏰ en retard',
  'report.legend.unfinished': '⏳ inachevé',
  'report.alt':
    'Grille des bonnes réponses de chaque élève dans chaque thème. Le texte qui suit reprend les mêmes élèves, dans le même ordre.',
  'report.morePupils': 'Autres élèves',
  'report.moreTopics': 'Autres thèmes',
  'report.latestWork': 'Derniers travaux',
  'report.work.homework': 'Devoir pour le {date}',
  'report.work.quiz': 'Quiz du {date}',
  'report.mostMissed': 'Questions les plus ratées',
  'report.missed': '{asked, plural, one {Ratée une fois} other {Ratée {missed, number} fois sur #}}',
  'report.commonest': '{missed, plural, one {réponse donnée : {given}} other {erreur la plus fréquente : {given}}}',
  'report.slips': 'Erreurs types',
  'report.slip':
    '{times, plural, one {Commise une fois, dans {question}} other {Commise # fois, comme ici dans {question}}}',
  'report.noMisses': 'Aucune question n’a été ratée.',
  'report.file': '📊 Les réponses du bilan, une par ligne',
  'report.footer': 'Le fichier a une ligne par réponse. L’entraînement privé ne figure jamais dans un bilan.',

  'refusal.nothingToReport':
    'Pas encore de quoi faire un bilan. Il faut des réponses à un `/homework`, ou à un `/quiz` lancé par les profs et terminé.',
  'refusal.homeworkUnanswered': 'Personne n’a encore répondu à une question de ce devoir.',
  'refusal.pupilNotInReport': 'Ce membre n’a répondu à aucun des devoirs ni des quiz de profs que couvre un bilan.',
};
