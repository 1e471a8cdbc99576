import type { character as english } from '../en/character.ts';
import type { Translated } from '../translator.ts';

export const character: Translated<typeof english> = {
  'command.character': 'Nommer ton personnage',
  'command.character.create': 'Nommer ton personnage, sans perdre ta progression',
  'command.character.rename': 'Renommer ton personnage',
  'command.character.name': 'Jusqu’à {max, number} caractères, dans n’importe quelle écriture',
  'command.stats': 'Afficher une fiche de personnage',
  'command.stats.user': 'La fiche de qui ; la tienne par défaut',
  'command.levelup': 'Dépenser de l’XP pour monter de niveau, ce qui restaure aussi les PV et le mana',

  'sheet.duelling': '⚔️ en plein duel : les PV et le mana sont ceux du duel',
  'sheet.pickName': 'Choisis un nom avec `/character create`.',
  'sheet.named': '📜 Tu t’appelles désormais {name}',
  'sheet.vitals': 'Nom : {name}\nNiveau : {level, number}\nPV : {health, number}\nMana : {mana, number}',
  'sheet.record':
    'XP : {xp, number}/{xpNeeded, number}\nScore : {score, number}\nDuels : {wins, plural, one {# victoire} other {# victoires}}, {losses, plural, one {# défaite} other {# défaites}}, {draws, plural, one {# nul} other {# nuls}}',
  'sheet.badges': '{held, plural, one {# badge} other {# badges}} sur {all, number}',
  'sheet.dayStreak': '🔥 Série de {dayStreak, plural, one {# jour} other {# jours}}',
  'sheet.rating': 'Cote : {rating, number}',

  'card.level': '{name} niv. {level}',
  'card.health': 'PV',
  'card.mana': 'Mana',
  'card.xp': 'XP',
  'card.wins': 'Gagnés',
  'card.losses': 'Perdus',
  'card.draws': 'Nuls',
  'card.rating': 'Cote',
  'card.tower': 'Tour',
  'card.spire': 'Flèche',
  'card.score': 'Score',

  'level.reached': '✨ {name} passe au niveau {level, number} !',
  'level.restored': '❤️ Les PV et le mana sont de nouveau au maximum.',
  'level.newTitle': '🎖️ Nouveau titre : **{title}**',
  'level.newFloors': '🗼 La tour est ouverte jusqu’à l’étage {floor, number}.',
  'level.newClass': '{emoji} Nouvelle classe : **{name}**',
  'level.newRelic': '{emoji} Nouvelle relique dans la Flèche : **{name}**',
  'level.newRunHealth': '💪 Tes ascensions de la Flèche commencent désormais avec {health, number} PV.',
  'level.next.relic': '🔜 Le niveau {level, number} ajoute une relique à la Flèche.',
  'level.next.runHealth': '🔜 Le niveau {level, number} te donne plus de PV dans la Flèche.',
  'level.next.class': '🔜 Le niveau {level, number} débloque une nouvelle classe.',
  'level.next.floors': '🔜 Le niveau {level, number} ouvre d’autres étages de la tour.',
  'level.next.title': '🔜 Le niveau {level, number} donne un nouveau titre.',
  'level.allOpen':
    '{badges, plural, =0 {🔜 Tout est à toi, et la Flèche change chaque lundi.} one {🔜 Tout est débloqué, et il reste # badge à gagner.} other {🔜 Tout est débloqué, et il reste # badges à gagner.}}',
  'level.progress': '{xp, number}/{needed, number} XP pour le niveau {level, number}',
  'level.affordable': 'Tu as assez d’XP pour monter de niveau.',
  'level.distance': 'Encore {xp, number} XP avant le niveau {level, number}.',

  'title.fingerCounter': 'Compte-sur-ses-doigts',
  'title.tallyKeeper': 'Scribe des bûchettes',
  'title.carrierOnes': 'As de la retenue',
  'title.abacusSquire': 'Virtuose du boulier',
  'title.bracketBreaker': 'Brise-parenthèses',
  'title.knightTimesTable': 'Fine lame des tables',
  'title.greatDivider': 'Terreur des dividendes',
  'title.higherPower': 'Puissance supérieure',
  'title.primeMover': 'Force première',
  'title.beyondMeasure': 'Incommensurable',

  'refusal.botHasNoSheet': 'Les bots n’ont pas de personnage. Choisis une personne, ou retire `user`.',
  'refusal.offerSpent': 'Tu as déjà utilisé ce bouton. Pour un niveau de plus, tape `/levelup`.',
  'refusal.alreadyNamed': 'Tu as déjà un personnage, {name}. Change son nom avec `/character rename`.',
  'refusal.notEnoughXp':
    'Le prochain niveau coûte {needed, number} XP et tu en as {xp, number}. Les bonnes réponses et les duels en rapportent.',
  'refusal.badName.stackedAccents':
    'Un nom ne peut pas empiler plus de quatre accents sur une lettre : ils déborderaient sur les lignes voisines.',
  'refusal.badName.empty': 'Un nom doit avoir au moins un caractère visible.',
  'refusal.badName.tooLong':
    'Un nom compte au plus {max, number} caractères, et moins s’il contient des émojis composés ou beaucoup d’accents.',
  'refusal.badName.hiddenCharacters':
    'Un nom ne peut pas contenir de caractères de contrôle ou qui changent le sens d’écriture. Tape-le au lieu de le coller.',
};
