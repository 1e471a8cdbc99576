export const classes = {
  'class.adventurer.name': 'Adventurer',
  'class.adventurer.pitch': 'Has a spell for every occasion.',
  'class.knight.name': 'Knight',
  'class.knight.pitch': 'Soaks up blows, then pays them all back.',
  'class.witch.name': 'Witch',
  'class.witch.pitch': 'Piles up hexes, then reaps them.',
  'class.rogue.name': 'Rogue',
  'class.rogue.pitch': 'Moves twice, steals mana and bets on one big hit.',
} as const;
