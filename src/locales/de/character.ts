import type { character as english } from '../en/character.ts';
import type { Translated } from '../translator.ts';

export const character: Translated<typeof english> = {
  'command.character': 'Gib deinem Charakter einen Namen',
  'command.character.create': 'Gib deinem Charakter einen Namen; dein Fortschritt bleibt',
  'command.character.rename': 'Gib deinem Charakter einen neuen Namen',
  'command.character.name': 'Bis zu {max, number} Zeichen, in beliebiger Schrift',
  'command.stats': 'Zeigt das Profil eines Charakters',
  'command.stats.user': 'Wessen Profil; ohne Angabe deins',
  'command.levelup': 'Tausche XP gegen das nächste Level und fülle dabei Leben und Mana auf',

  'sheet.duelling': '⚔️ gerade im Duell, daher Leben und Mana aus dem Duell',
  'sheet.pickName': 'Wähle einen Namen mit `/character create`.',
  'sheet.named': '📜 Du heißt jetzt {name}',
  'sheet.vitals': 'Name: {name}\nLevel: {level, number}\nLeben: {health, number}\nMana: {mana, number}',
  'sheet.record':
    'XP: {xp, number}/{xpNeeded, number}\nPunkte: {score, number}\nDuelle: {wins, plural, one {# Sieg} other {# Siege}}, {losses, plural, one {# Niederlage} other {# Niederlagen}}, {draws, number} Remis',
  'sheet.badges': '{held, number} von {all, number} Abzeichen',
  'sheet.dayStreak': '🔥 {dayStreak, plural, one {# Tag} other {# Tage}} in Folge',
  'sheet.rating': 'Wertung: {rating, number}',

  'card.level': '{name} Lv. {level}',
  'card.health': 'Leben',
  'card.mana': 'Mana',
  'card.xp': 'XP',
  'card.wins': 'Siege',
  'card.losses': 'Niederl.',
  'card.draws': 'Remis',
  'card.rating': 'Wertung',
  'card.tower': 'Turm',
  'card.spire': 'Spirale',
  'card.score': 'Punkte',

  'level.reached': '✨ {name} ist jetzt Level {level, number}!',
  'level.restored': '❤️ Leben und Mana sind wieder voll.',
  'level.newTitle': '🎖️ Neuer Titel: **{title}**',
  'level.newFloors': '🗼 Der Turm ist bis Etage {floor, number} offen.',
  'level.newClass': '{emoji} Neue Klasse: **{name}**',
  'level.newRelic': '{emoji} Neues Relikt in der Spirale: **{name}**',
  'level.newRunHealth': '💪 Deine Läufe in der Spirale beginnen jetzt mit {health, number} LP.',
  'level.next.relic': '🔜 Level {level, number} bringt ein neues Relikt in die Spirale.',
  'level.next.runHealth': '🔜 Level {level, number} gibt dir mehr Leben in der Spirale.',
  'level.next.class': '🔜 Level {level, number} schaltet eine neue Klasse frei.',
  'level.next.floors': '🔜 Level {level, number} öffnet weitere Etagen im Turm.',
  'level.next.title': '🔜 Level {level, number} bringt einen neuen Titel.',
  'level.allOpen':
    '{badges, plural, =0 {🔜 Du hast alles erreicht, und die Spirale ändert sich jeden Montag.} one {🔜 Alles ist freigeschaltet. Dir fehlt noch # Abzeichen.} other {🔜 Alles ist freigeschaltet. Dir fehlen noch # Abzeichen.}}',
  'level.progress': '{xp, number}/{needed, number} XP für Level {level, number}',
  'level.affordable': 'Du hast genug XP zum Aufsteigen.',
  'level.distance': 'Noch {xp, number} XP bis Level {level, number}.',

  'title.fingerCounter': 'Zählt mit Fingern',
  'title.tallyKeeper': 'Strichlistenprofi',
  'title.carrierOnes': 'Eins im Sinn',
  'title.abacusSquire': 'Abakus-Talent',
  'title.bracketBreaker': 'Klammerschreck',
  'title.knightTimesTable': 'Einmaleins-Ass',
  'title.greatDivider': 'Teilt und herrscht',
  'title.higherPower': 'Genie hoch zwei',
  'title.primeMover': 'Primzahl-Legende',
  'title.beyondMeasure': 'Unberechenbar',

  'refusal.botHasNoSheet': 'Bots haben keinen Charakter. Wähle eine Person oder lass `user` weg.',
  'refusal.offerSpent': 'Diesen Button hast du schon benutzt. Ein weiteres Level gibt es mit `/levelup`.',
  'refusal.alreadyNamed': 'Du hast schon einen Charakter: {name}. Den Namen änderst du mit `/character rename`.',
  'refusal.notEnoughXp':
    'Das nächste Level kostet {needed, number} XP, und du hast {xp, number}. Richtige Antworten und Duelle bringen mehr.',
  'refusal.badName.stackedAccents':
    'Mehr als vier Akzente auf einem Buchstaben gehen nicht: Sie würden die Nachbarzeilen verdecken.',
  'refusal.badName.empty': 'Ein Name braucht mindestens ein sichtbares Zeichen.',
  'refusal.badName.tooLong':
    'Ein Name darf höchstens {max, number} Zeichen haben, mit zusammengesetzten Emojis oder vielen Akzenten weniger.',
  'refusal.badName.hiddenCharacters':
    'Ein Name darf keine Steuerzeichen enthalten, auch keine für die Schreibrichtung. Tippe ihn ein, statt ihn einzufügen.',
};
