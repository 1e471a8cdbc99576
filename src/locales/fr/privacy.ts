import type { privacy as english } from '../en/privacy.ts';
import type { Translated } from '../translator.ts';

export const privacy: Translated<typeof english> = {
  'command.privacy': 'Obtenir ou effacer tes données sur ce serveur',
  'command.privacy.export': 'Obtenir dans un fichier tout ce qui est enregistré sur toi sur ce serveur',
  'command.privacy.delete': 'Effacer tout ce qui est enregistré sur toi sur ce serveur, après confirmation',

  'export.title': '📥 Tes données sur ce serveur',
  'export.note':
    'Tout ce que je conserve sur toi ici, en JSON. `/history` fournit des fichiers pour tableur, et `/privacy delete` efface tout.',
  'privacy.teachersSee':
    'Pour les devoirs, et pour les quiz dont le message le précise, les profs voient ton nom, ton identifiant et tes réponses, avec les temps, les indices et les questions passées. Tes réponses à l’entraînement, en duel, au sprint, au défi du jour ou dans tout autre jeu ne leur sont jamais montrées.',

  'erase.whatGoes':
    'Le personnage, les scores, la cote, l’historique et les notes des devoirs disparaissent pour de bon. Les adversaires gardent leurs duels, contre « {erased} ».',
  'erase.whatStays':
    'Pour que l’effacement ne lève aucune limite, ces données restent environ un jour, sous un code qui remplace l’identifiant : le nombre de points, de parties et de prix du jour, les duels et défis récents, et les devoirs et jeux déjà commencés.',
  'erase.kept': 'Annulé. Rien n’a été effacé.',
  'erase.own.title': '🗑️ Effacer tes données sur ce serveur ?',
  'erase.own.character': 'Tu vas effacer **{name}**.',
  'erase.own.noCharacter':
    'Tu n’as pas de personnage. Un défi qu’on t’a lancé contient ton identifiant, et sera annulé.',
  'erase.own.duelling': '⚠️ Tu perdras ton duel en cours par abandon.',
  'erase.own.note':
    'Les messages déjà publiés sur Discord restent. Pour garder une copie, utilise d’abord `/privacy export`.',
  'erase.own.done': '🗑️ Tes données sur ce serveur sont effacées. Si tu rejoues, tu repartiras de zéro.',
  'erase.other.title': '🗑️ Effacer {name} ?',
  'erase.other.character': 'Il appartient à {member}.',
  'erase.other.duelling': '⚠️ Ce membre perdra son duel en cours par abandon.',
  'erase.other.done': '🗑️ Le personnage est effacé. Si ce membre rejoue, il repartira de zéro.',

  'refusal.duelDamaged':
    'Le relevé des actions de ce duel est endommagé : je ne peux pas l’analyser. Son résultat reste valable.',
  'refusal.exportUnderWay': 'Je prépare encore le dernier fichier que tu as demandé. Réessaie quand il sera arrivé.',
  'refusal.nothingStored': 'Je ne conserve rien sur toi sur ce serveur.',
  'refusal.staleErasure':
    'Ce bouton n’est plus valable : il n’a rien effacé. Relance la commande s’il reste quelque chose à effacer.',
};
