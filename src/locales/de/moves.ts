import type { moves as english } from '../en/moves.ts';
import type { Translated } from '../translator.ts';

export const moves: Translated<typeof english> = {
  'move.classic.name': 'Angriff',
  'move.classic.description': '{min, number} Schaden',
  'move.strike.name': 'Hieb',
  'move.strike.description': '{min, number}–{max, number} Schaden; bringt {manaGain, number} Mana',
  'move.fireball.name': 'Feuerball',
  'move.fireball.description':
    '{min, number}–{max, number} Schaden; {bonus, number} mehr gegen ein vergiftetes Ziel ohne Deckung, wobei das Gift verbrennt',
  'move.venom.name': 'Gift',
  'move.venom.description':
    '{min, number}–{max, number} Schaden; vergiftet zu {chance, number, percent}: je {tickMin, number}–{tickMax, number} Schaden zu Beginn der nächsten {turns, number} Züge des Ziels',
  'move.shock.name': 'Schock',
  'move.shock.description':
    '{min, number}–{max, number} Schaden; durchschlägt und bricht die Deckung; lähmt: Der nächste Angriff des Ziels fällt zu {effectChance, number, percent} aus',
  'move.lullaby.name': 'Schlaflied',
  'move.lullaby.description':
    '{min, number}–{max, number} Schaden; das Ziel schläft zu {chance, number, percent} ein und setzt einen Zug aus',
  'move.heal.name': 'Heilung',
  'move.heal.description': 'Heilt {min, number}–{max, number} LP; entfernt Gift',
  'move.guard.name': 'Deckung',
  'move.guard.description': 'Halbiert den nächsten Treffer und blockt seinen Effekt; bringt {manaGain, number} Mana',
  'move.bash.name': 'Schildstoß',
  'move.bash.description': '{min, number}–{max, number} Schaden; du gehst in Deckung',
  'move.avenge.name': 'Rache',
  'move.avenge.description':
    '{min, number}–{max, number} Schaden, und 1 mehr für je {avenges, number} LP, die dir fehlen; ignoriert Rüstung',
  'move.fortify.name': 'Rüstung',
  'move.fortify.description':
    'Die nächsten {turns, number} Treffer gegen dich machen je {absorbs, number} Schaden weniger, außer Schock, Rache und Aderlass',
  'move.hex.name': 'Fluch',
  'move.hex.description':
    '{min, number}–{max, number} Schaden; durchschlägt die Deckung; verflucht zu {chance, number, percent}, ein vergiftetes Ziel zu {surerChance, number, percent}. Bis zu {stacks, number} Flüche stapeln sich, und jeder macht {tickMin, number} Schaden pro Zug. Heilung bricht einen',
  'move.reap.name': 'Ernte',
  'move.reap.description':
    '{min, number}–{max, number} Schaden, und {bonus, number} mehr pro Fluch; verbraucht die Flüche; durchschlägt die Deckung',
  'move.drain.name': 'Aderlass',
  'move.drain.description':
    '{min, number}–{max, number} Schaden; ignoriert Rüstung; heilt dich um ebenso viel und befreit dich von Gift',
  'move.jab.name': 'Stich',
  'move.jab.description': '{min, number}–{max, number} Schaden; du bist sofort wieder dran',
  'move.gamble.name': 'Wagnis',
  'move.gamble.description':
    '{min, number}–{max, number} Schaden, trifft aber nur zu {accuracy, number, percent}, ein vergiftetes Ziel zu {surerChance, number, percent}',
  'move.steal.name': 'Manaraub',
  'move.steal.description':
    '{min, number}–{max, number} Schaden; durchschlägt die Deckung; raubt bis zu {steals, number} Mana',

  'condition.guard.status': 'In Deckung bis zum Treffer',
  'condition.guard.broken': '{name} verliert die Deckung',
  'condition.poison.status': 'Vergiftet, noch {turns, plural, one {# Zug} other {# Züge}}',
  'condition.poison.started': '{name} ist vergiftet',
  'condition.poison.blocked': '{name} blockt das Gift',
  'condition.poison.resisted': '{name} widersteht dem Gift',
  'condition.poison.hurt': '{name} verliert {damage, number} LP durch Gift',
  'condition.poison.cured': '{name} ist das Gift los',
  'condition.poison.ignited': 'Gift entzündet',
  'condition.paralysis.status': 'Gelähmt für 1 Angriff',
  'condition.paralysis.started': '{name} ist gelähmt',
  'condition.paralysis.blocked': '{name} blockt die Lähmung',
  'condition.paralysis.resisted': '{name} widersteht der Lähmung',
  'condition.paralysis.turnLost': '{name} ist gelähmt und kann nicht angreifen',
  'condition.sleep.status': 'Schläft noch 1 Zug',
  'condition.sleep.started': '{name} schläft ein',
  'condition.sleep.blocked': '{name} bleibt dank Deckung wach',
  'condition.sleep.resisted': '{name} bleibt wach',
  'condition.sleep.turnLost': '{name} verschläft den Zug',
  'condition.alert.status': 'Hellwach: Der nächste Zug ist sicher',
  'condition.armour.status': 'Rüstung für {turns, number} Treffer',
  'condition.hex.status': '{turns, plural, one {# Fluch} other {# Flüche}}',
  'condition.hex.started': '{name} ist verflucht',
  'condition.hex.blocked': '{name} blockt den Fluch',
  'condition.hex.resisted': '{name} widersteht dem Fluch',
  'condition.hex.hurt': '{name} verliert {damage, number} LP durch Flüche',
  'condition.hex.eased': '{name} bricht einen Fluch',
  'condition.hex.ignited': 'Flüche geerntet',
};
