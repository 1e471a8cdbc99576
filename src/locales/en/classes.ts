export const classes = {
  'command.character.class': 'See the classes, or change yours',
  'command.character.class.class': 'The class to become; it is free outside a fight',

  'classes.yours': 'Yours',
  'classes.open': 'Open',
  'classes.level': 'Level {level, number}',
  'classes.entry': '{className} · {standing}',
  'classes.opensAt': 'Opens at level {level, number}',
  'classes.also': 'Also has {moves}.',
  'classes.fair': 'The classes are evenly matched. Changing is free outside a fight.',

  'class.adventurer.name': 'Adventurer',
  'class.adventurer.pitch': 'Has a spell for every occasion.',
  'class.adventurer.choose': 'Become an adventurer',
  'class.adventurer.chosen': '✅ **You are an adventurer.**',
  'class.knight.name': 'Knight',
  'class.knight.pitch': 'Soaks up blows, then pays them all back.',
  'class.knight.choose': 'Become a knight',
  'class.knight.chosen': '✅ **You are a knight.**',
  'class.witch.name': 'Witch',
  'class.witch.pitch': 'Piles up hexes, then reaps them.',
  'class.witch.choose': 'Become a witch',
  'class.witch.chosen': '✅ **You are a witch.**',
  'class.rogue.name': 'Rogue',
  'class.rogue.pitch': 'Moves twice, steals mana and bets on one big hit.',
  'class.rogue.choose': 'Become a rogue',
  'class.rogue.chosen': '✅ **You are a rogue.**',

  'refusal.classLocked':
    '{className} opens at level {needed, number}, and you are level {level, number}. Sums and duels earn the XP for `/levelup`.',
  'refusal.seatTaken.class': '⚔️ You cannot change class during a duel. Finish or forfeit it first.',
} as const;
