import type { help as english } from '../en/help.ts';
import type { Translated } from '../translator.ts';

export const help: Translated<typeof english> = {
  'command.help': 'Comment jouer',

  'help.intro':
    '## Sumdown\nDes duels et du calcul mental. Chaque bonne réponse rapporte de l’XP et rend {health, number} PV.',
  'help.start':
    '`/duel` contre l’ordinateur ou un membre.\n`/quiz` avec tout le salon.\n`/practice` en privé.\n`/stats` pour voir ton personnage.',
  'help.footer': 'Sans inscription. `/privacy` exporte ou efface tes données.',
  'help.more': 'Plus',

  'help.fight.title': 'Combattre',
  'help.fight':
    '`/duel` contre l’ordinateur, ou contre un membre avec `opponent`. En mode `sums`, chaque action demande un calcul.\n`/tower` aligne {floors, number} adversaires, puis la Flèche sans fin.\n`/raid` unit tout le salon contre un boss.\n`/tournament` se joue à élimination directe.\n-# `/attack` fait la même chose que les boutons.',
  'help.count.title': 'Calculer',
  'help.count':
    '`/quiz` se joue avec tout le salon, en solo ou en équipes (`teams`).\n`/practice` est privé, à ton niveau, avec des indices. Choisis un thème (`topic`), des tables aux équations.\n`/sprint` : deux minutes contre la montre.\n`/daily` : cinq calculs par jour, et une série à tenir.\n-# `/answer` fait la même chose que le bouton.',
  'help.grow.title': 'Progresser',
  'help.grow':
    '`/stats` affiche ta fiche et tes badges.\n`/levelup` dépense ton XP.\n`/character create` nomme ton personnage.\n`/character class` propose chevalier, sorcière ou voleur.\n`/history` et `/leaderboard` montrent où tu en es.',
  'help.teach.title': 'Enseigner',
  'help.teach':
    '`/list import` lit tes propres questions dans un tableur.\n`/homework set` publie un devoir.\n`/report` montre qui bute sur quoi.\n`/schedule add` lance des parties à heure fixe.\n`/admin reward` donne des rôles selon le niveau.\n-# `/admin settings` règle le rôle des profs, le fuseau horaire et la langue. Les élèves retrouvent leurs devoirs avec `/homework show`.',
};
