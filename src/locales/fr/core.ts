import type { core as english } from '../en/core.ts';
import type { Translated } from '../translator.ts';

export const core: Translated<typeof english> = {
  'notice.serversOnly': 'Sumdown se joue sur un serveur. Lance cette commande dans l’un des tiens.',
  'notice.unknownControl': 'Je ne connais pas ce bouton ou cette commande. `/help` montre ce que je sais faire.',
  'notice.databaseBusy': 'Ma base de données ne répond pas. Réessaie dans un instant : tes parties t’attendent.',
  'notice.fault': 'J’ai eu un problème de mon côté. Réessaie, s’il te plaît.',
  'notice.restarting': 'Je redémarre. Réessaie dans un instant : tes parties t’attendent.',
  'notice.pressAgain': 'J’ai trop tardé à ouvrir le formulaire. Appuie de nouveau.',
  'notice.cannotPing':
    '⚠️ Ce rôle sera cité, mais pas notifié. Autorise tout le monde à le mentionner dans **Paramètres du serveur > Rôles**, ou donne-moi ici la permission de **mentionner tous les rôles**.',
  'notice.posted': 'Ça a pris un moment, alors j’ai répondu dans le salon.',
  'notice.notPosted':
    'Discord vient de refuser mon message. Le chrono ne tourne pas tant qu’une partie n’est pas affichée.',
  'notice.slowDown': 'Tu vas trop vite, ça n’a donc pas compté. Réessaie {when}.',

  'refusal.gameGone': 'Cette partie n’est plus enregistrée. Lances-en une autre !',
  'refusal.cannotAttach':
    'Il me faut ici la permission **Joindre des fichiers** pour envoyer le fichier. Demande aux admins, ou essaie un autre salon.',
  'refusal.missingPermissions':
    'Pour lancer une partie dans ce salon, il me faut {permissions}. Demande aux admins, ou essaie un autre salon.',
  'permission.view': 'Voir le salon',
  'permission.send': 'Envoyer des messages',
  'permission.sendInThreads': 'Envoyer des messages dans les fils',

  'channel.cannotWrite': '⚠️ Je ne peux pas écrire dans {channel}.',
  'thread.notAdded': 'On ne m’a pas ajouté à ce fil privé : je ne peux pas encore y lancer de partie.',
  'thread.howToAdd': 'Pour m’ajouter à un fil privé, mentionne {bot} dans un message de ce fil.',

  'file.notAllowed':
    'Je n’ai pas pu joindre le fichier. Il faut la permission **Joindre des fichiers**, sur un serveur où Discord n’a pas limité les envois.',
  'file.part': 'Trop gros pour un seul message : voici la partie {part, number} sur {parts, number}.',

  'go.duel': 'Duel',
  'go.tower': 'Tour',
  'go.quiz': 'Quiz',
  'go.practice': 'Entraînement',
  'go.stats': 'Fiche',
  'go.history': 'Historique',
  'go.leaderboard': 'Classement',
  'button.again': 'Rejouer',
  'button.answer': 'Répondre',
  'button.cancel': 'Annuler',
  'button.confirm': 'Confirmer',
  'button.download': 'Télécharger',
  'button.join': 'Rejoindre',
  'button.levelUp': 'Niveau +1',
  'button.results': 'Résultats',
  'button.resume': 'Reprendre',
  'button.start': 'Lancer',
  'button.stop': 'Arrêter',
  'page.previous': 'Précédent',
  'page.next': 'Suivant',
  'page.number': 'Page {page, number}',
  'page.ofPages': '{page, number}/{pages, number}',

  'name.erased': 'Ancien membre',
  'name.andMore': '{unnamed, plural, =0 {{names}} one {{names} et # autre} other {{names} et # autres}}',
  'amount.seconds': '{seconds, number, ::.0} s',
  'amount.percent': '{share, number, percent}',
  'amount.xpGained': '+{xp, number} XP',
  'amount.score': 'Score : {score, number}',
};
