import type { moves as english } from '../en/moves.ts';
import type { Translated } from '../translator.ts';

export const moves: Translated<typeof english> = {
  'move.classic.name': 'Attaque',
  'move.classic.description': '{min, number} dégâts',
  'move.strike.name': 'Frappe',
  'move.strike.description': '{min, number}–{max, number} dégâts ; rend {manaGain, number} mana',
  'move.fireball.name': 'Boule de feu',
  'move.fireball.description':
    '{min, number}–{max, number} dégâts ; {bonus, number} de plus sur une cible empoisonnée et sans garde, ce qui consume le poison',
  'move.venom.name': 'Venin',
  'move.venom.description':
    '{min, number}–{max, number} dégâts ; {chance, number, percent} de chances d’empoisonner la cible : {tickMin, number}–{tickMax, number} dégâts au début de chacun de ses {turns, number} prochains tours',
  'move.shock.name': 'Éclair',
  'move.shock.description':
    '{min, number}–{max, number} dégâts ; traverse la garde et la brise ; paralyse la cible : sa prochaine attaque échoue dans {effectChance, number, percent} des cas',
  'move.lullaby.name': 'Berceuse',
  'move.lullaby.description':
    '{min, number}–{max, number} dégâts ; {chance, number, percent} de chances d’endormir la cible, qui passe son prochain tour',
  'move.heal.name': 'Soin',
  'move.heal.description': 'Rend {min, number}–{max, number} PV ; guérit du poison',
  'move.guard.name': 'Garde',
  'move.guard.description': 'Réduit de moitié le prochain coup reçu et bloque son effet ; rend {manaGain, number} mana',
  'move.bash.name': 'Charge',
  'move.bash.description': '{min, number}–{max, number} dégâts ; te met en garde',
  'move.avenge.name': 'Vengeance',
  'move.avenge.description':
    '{min, number}–{max, number} dégâts, et 1 de plus par tranche de {avenges, number} PV que tu as perdus ; ignore l’armure',
  'move.fortify.name': 'Rempart',
  'move.fortify.description':
    'Armure : les {turns, number} prochains coups reçus font chacun {absorbs, plural, one {# dégât} other {# dégâts}} de moins, sauf Éclair, Vengeance et Sangsue',
  'move.hex.name': 'Maléfice',
  'move.hex.description':
    '{min, number}–{max, number} dégâts ; traverse la garde ; {chance, number, percent} de chances de jeter un maléfice, ou {surerChance, number, percent} sur une cible empoisonnée. Ils se cumulent jusqu’à {stacks, number}, et chacun fait {tickMin, plural, one {# dégât} other {# dégâts}} par tour. Un Soin en lève un',
  'move.reap.name': 'Moisson',
  'move.reap.description':
    '{min, number}–{max, number} dégâts, et {bonus, number} de plus par maléfice, ce qui les dissipe ; traverse la garde',
  'move.drain.name': 'Sangsue',
  'move.drain.description':
    '{min, number}–{max, number} dégâts ; ignore l’armure ; te rend autant de PV, et te guérit du poison',
  'move.jab.name': 'Estoc',
  'move.jab.description': '{min, number}–{max, number} dégâts ; tu rejoues aussitôt',
  'move.gamble.name': 'Va-tout',
  'move.gamble.description':
    '{min, number}–{max, number} dégâts, mais ne touche que dans {accuracy, number, percent} des cas, ou {surerChance, number, percent} sur une cible empoisonnée',
  'move.steal.name': 'Larcin',
  'move.steal.description':
    '{min, number}–{max, number} dégâts ; traverse la garde ; vole jusqu’à {steals, number} mana',

  'condition.guard.status': 'En garde jusqu’au prochain coup',
  'condition.guard.broken': '{name} perd sa garde',
  'condition.poison.status': 'Poison, encore {turns, plural, one {# tour} other {# tours}}',
  'condition.poison.started': 'Le poison atteint {name}',
  'condition.poison.blocked': '{name} bloque le poison',
  'condition.poison.resisted': '{name} résiste au poison',
  'condition.poison.hurt': '{name} perd {damage, number} PV à cause du poison',
  'condition.poison.cured': '{name} guérit du poison',
  'condition.poison.ignited': 'poison embrasé',
  'condition.paralysis.status': 'Paralysie pour 1 attaque',
  'condition.paralysis.started': 'La paralysie gagne {name}',
  'condition.paralysis.blocked': '{name} bloque la paralysie',
  'condition.paralysis.resisted': '{name} résiste à la paralysie',
  'condition.paralysis.turnLost': '{name} ne peut plus bouger et perd son attaque',
  'condition.sleep.status': 'Sommeil, encore 1 tour',
  'condition.sleep.started': '{name} s’endort',
  'condition.sleep.blocked': '{name} bloque le sommeil',
  'condition.sleep.resisted': '{name} résiste au sommeil',
  'condition.sleep.turnLost': '{name} dort et passe son tour',
  'condition.alert.status': 'Sur le qui-vive : ne peut pas perdre son prochain tour',
  'condition.armour.status': 'Armure pour {turns, plural, one {# coup} other {# coups}}',
  'condition.hex.status': '{turns, plural, one {# maléfice} other {# maléfices}}',
  'condition.hex.started': 'Un maléfice frappe {name}',
  'condition.hex.blocked': '{name} bloque le maléfice',
  'condition.hex.resisted': '{name} résiste au maléfice',
  'condition.hex.hurt': '{name} perd {damage, number} PV à cause des maléfices',
  'condition.hex.eased': '{name} se libère d’un maléfice',
  'condition.hex.ignited': 'maléfices moissonnés',
};
