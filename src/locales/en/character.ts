export const character = {
  'command.character': 'Name your character',
  'command.character.create': 'Name your character, keeping any progress',
  'command.character.rename': 'Give your character a new name',
  'command.character.name': 'Up to {max, number} characters, in any script',
  'command.stats': 'Show a character sheet',
  'command.stats.user': 'Whose sheet; yours if left out',
  'command.levelup': 'Spend XP on the next level, which also restores health and mana',

  'sheet.duelling': '⚔️ in a duel right now, so health and mana are the duel’s',
  'sheet.pickName': 'Pick a name with `/character create`.',
  'sheet.named': '📜 You are now {name}',
  'sheet.vitals': 'Name: {name}\nLevel: {level, number}\nHealth: {health, number}\nMana: {mana, number}',
  'sheet.record':
    'XP: {xp, number}/{xpNeeded, number}\nScore: {score, number}\nDuels: {wins, plural, one {# win} other {# wins}}, {losses, plural, one {# loss} other {# losses}}, {draws, plural, one {# draw} other {# draws}}',
  'sheet.badges': '{held, number} of {all, number} badges',
  'sheet.dayStreak': '🔥 {dayStreak, number}-day streak',
  'sheet.rating': 'Rating: {rating, number}',

  'card.level': 'Level {level} {name}',
  'card.health': 'Health',
  'card.mana': 'Mana',
  'card.xp': 'XP',
  'card.wins': 'Won',
  'card.losses': 'Lost',
  'card.draws': 'Drawn',
  'card.rating': 'Rating',
  'card.tower': 'Tower',
  'card.score': 'Score',

  'level.reached': '✨ {name} leveled up to {level, number}!',
  'level.restored': '❤️ Health and mana are full again.',
  'level.newTitle': '🎖️ New title: **{title}**',
  'level.newFloors': '🗼 The tower is open up to floor {floor, number}.',
  'level.newClass': '{emoji} New class: **{name}**',
  'level.next.class': '🔜 Level {level, number} opens a new class.',
  'level.next.floors': '🔜 Level {level, number} opens more of the tower.',
  'level.next.title': '🔜 Level {level, number} brings a new title.',
  'level.allOpen':
    '{badges, plural, =0 {🔜 Everything is yours, and the Spire changes every Monday.} one {🔜 Everything is open, and # badge is still to earn.} other {🔜 Everything is open, and # badges are still to earn.}}',
  'level.progress': '{xp, number}/{needed, number} XP toward level {level, number}',
  'level.affordable': 'You have enough XP to level up.',
  'level.distance': 'Level {level, number} is {xp, number} XP away.',

  'title.fingerCounter': 'Finger Counter',
  'title.tallyKeeper': 'Tally Keeper',
  'title.carrierOnes': 'Carrier of Ones',
  'title.abacusSquire': 'Abacus Squire',
  'title.bracketBreaker': 'Bracket Breaker',
  'title.knightTimesTable': 'Knight of the Times Table',
  'title.greatDivider': 'Great Divider',
  'title.higherPower': 'Higher Power',
  'title.primeMover': 'Prime Mover',
  'title.beyondMeasure': 'Beyond Measure',

  'refusal.botHasNoSheet': 'Bots have no character. Pick a person, or leave `user` out.',
  'refusal.offerSpent': 'You have already used this button. `/levelup` buys another level.',
  'refusal.alreadyNamed': 'You already have a character, {name}. Change the name with `/character rename`.',
  'refusal.notEnoughXp':
    'The next level costs {needed, number} XP and you have {xp, number}. Right answers and duels earn more.',
  'refusal.badName.stackedAccents':
    'A name cannot pile more than four accents on one letter: they would cover the lines around it.',
  'refusal.badName.empty': 'A name needs at least one visible character.',
  'refusal.badName.tooLong':
    'A name can have at most {max, number} characters, and fewer if they are joined emoji or carry many accents.',
  'refusal.badName.hiddenCharacters':
    'A name cannot hold control or direction-changing characters. Type it rather than paste it.',
} as const;
