import type { practice as english } from '../en/practice.ts';
import type { Translated } from '../translator.ts';

export const practice: Translated<typeof english> = {
  'command.practice': 'T’entraîner en privé, à ton niveau, et regagner des PV',
  'command.practice.topic': 'Le thème à travailler ; un mélange par défaut',
  'command.practice.difficulty': 'Garder la même difficulté ; par défaut, elle s’adapte à toi',
  'command.practice.table': 'Réviser une seule table de multiplication',
  'command.practice.answers': 'Taper chaque réponse (par défaut), ou choisir parmi quatre pour moitié moins d’XP',
  'command.practice.list': 'Réviser une liste de questions du serveur',

  'practice.welcome': 'BIENVENUE, {name}',
  'practice.question': 'Question {number, number}',
  'practice.anotherGo': '🔁 nouvel essai',
  'practice.missed': 'Tu as répondu {given}. Cette question reviendra.',
  'practice.hint': 'Indice',
  'practice.skip': 'Passer',
  'practice.halfXp': 'XP réduite de moitié',
  'practice.skipped': '⏭️ Question passée',
  'practice.willReturn': 'Elle compte comme une erreur, et reviendra.',
  'practice.weeklyPoints': '{points, plural, one {+# point hebdo} other {+# points hebdo}}',
  'practice.capped': 'Tu as tes {cap, number} points hebdo pour aujourd’hui. Le score et l’XP continuent de monter.',
  'practice.inFight': 'Les réponses ne soignent pas pendant un combat, qui garde ses propres PV jusqu’à la fin.',
  'practice.healedSheet': 'Ce sont les PV de ta fiche. Ton duel garde les siens jusqu’à la fin.',
  'practice.outdated': 'Ce message n’était plus à jour. Voici ta question en cours.',
  'practice.replaced': 'Ta dernière séance était encore ouverte, et s’arrête ici :',
  'practice.over': '🐮 Fin de l’entraînement',
  'practice.noAnswers': 'Aucune réponse cette fois. La vache t’attendra.',
  'practice.tally':
    '**{correct, plural, one {# bonne réponse} other {# bonnes réponses}} sur {answered, number}** ({share, number, percent})',
  'practice.pace': '{seconds, number, ::.0} s par question',
  'practice.skill':
    '{topic} : compétence {before, number, ::.0} → **{after, number, ::.0}** sur {max, number} ({difficulty})',
  'practice.missesWaiting': '{misses, plural, one {# question ratée reviendra} other {# questions ratées reviendront}}',

  'refusal.practiceOver': 'Cette séance d’entraînement est terminée. Lances-en une autre !',
  'refusal.staleQuestion': 'Tu as déjà répondu à cette question : cette réponse n’a pas compté.',
  'refusal.listWithOtherOptions':
    'Une liste a ses propres questions et ses propres choix. Retire `topic`, `table`, `difficulty` et `answers`, ou bien retire `list`.',
  'refusal.tableWithOtherTopic': '`table` ne va qu’avec `topic:tables`. Retire l’une des deux options.',
};
