import type { admin as english } from '../en/admin.ts';
import type { Translated } from '../translator.ts';

export const admin: Translated<typeof english> = {
  'command.admin': 'Gérer Sumdown sur ce serveur',
  'command.admin.settings':
    'Voir ou régler le fuseau horaire, la langue, le rôle des profs, la durée d’un tour et les quiz',
  'command.admin.settings.turn_seconds': 'Durée de chaque tour d’un duel',
  'command.admin.settings.rounds': 'Nombre de questions d’un quiz',
  'command.admin.settings.seconds': 'Temps pour chaque question d’un quiz',
  'command.admin.settings.topic': 'Thème des quiz',
  'command.admin.settings.difficulty': 'Difficulté des quiz',
  'command.admin.settings.timezone': 'Le fuseau qui fixe le début des jours et des semaines, comme Europe/Paris',
  'command.admin.settings.language': 'Une seule langue pour tout le monde ; avec auto, chaque membre a la sienne',
  'command.admin.settings.teacher_role':
    'Qui peut donner des devoirs, gérer les listes, programmer des parties et lire les bilans',
  'command.admin.stop': 'Arrêter toutes les parties de ce salon, sans résultat',
  'command.admin.reset': 'Effacer le personnage et l’historique d’un membre, après confirmation',
  'command.admin.reset.user': 'Le membre concerné',
  'command.admin.unname': 'Retirer le nom d’un personnage, sans toucher à sa progression',
  'command.admin.unname.user': 'Le membre concerné',
  'command.admin.export': 'Obtenir les scores de tout le monde dans un fichier CSV',

  'settings.title': '⚙️ Paramètres',
  'settings.saved': '⚙️ Paramètres enregistrés',
  'settings.server': 'Serveur',
  'settings.language.auto': 'Celle de chaque membre',
  'settings.noTeacherRole': 'aucun, il faut donc la permission Gérer le serveur',
  'settings.reset': 'Réinitialiser',
  'settings.reset.question':
    'Rétablir tous les paramètres par défaut ? Le fuseau horaire repasse à UTC, et seuls les membres qui ont **Gérer le serveur** restent profs.',
  'settings.duels': 'Duels',
  'settings.quiz': 'Quiz par défaut',
  'settings.howToChange': 'Pour changer un paramètre, renseigne son option.',
  'settings.gamesKeepTheirs': 'Les parties en cours gardent leurs paramètres de départ.',

  'stopped.games': '🛑 J’ai arrêté {games} dans ce salon, sans résultat.',
  'stopped.duel': '{count, plural, one {# duel} other {# duels}}',
  'stopped.challenge': '{count, plural, one {# défi} other {# défis}}',
  'stopped.quiz': '{count, number} quiz',

  'unname.done':
    '✂️ {member} : son personnage ne s’appelle plus {name} et reprend son nom d’affichage. Sa progression est conservée.',
  'unname.note': 'Les messages déjà publiés gardent l’ancien nom.',

  'scores.title': '📥 Les scores du serveur',
  'scores.count': '{count, plural, one {# personnage} other {# personnages}}, par score décroissant',

  'refusal.noNameToClear':
    'Ce membre n’a pas nommé son personnage, qui porte donc son nom d’affichage. Change plutôt son pseudo de serveur.',
  'refusal.onlyAdmins': 'Il faut la permission **Gérer le serveur**. Demande à quelqu’un qui l’a.',
  'refusal.onlyTeachers':
    'C’est réservé aux profs : il faut **Gérer le serveur**, ou le rôle `teacher_role` choisi dans `/admin settings`.',
  'refusal.everyoneAsTeacher':
    'Tout le serveur a ce rôle : chaque élève pourrait lire les bilans et les réponses. Choisis-en un autre.',
  'zone.unknown':
    'Indique le fuseau avec une région et une ville, comme `Europe/Paris`, pour qu’il suive les changements d’heure. Rien n’a été modifié.',
  'zone.suggestions': 'Fuseaux approchants : {zones}.',
  'refusal.nothingToStop': 'Aucune partie n’est en cours dans ce salon. Utilise `/admin stop` là où elle se joue.',
  'refusal.noCharacterToReset': 'Ce membre n’a pas de personnage sur ce serveur : il n’y a rien à effacer.',
};
