import type { moves as english } from '../en/moves.ts';
import type { Translated } from '../translator.ts';

export const moves: Translated<typeof english> = {
  'move.classic.name': 'Ataque',
  'move.classic.description': '{min, number} de dano',
  'move.strike.name': 'Golpe',
  'move.strike.description': '{min, number}–{max, number} de dano; recupera {manaGain, number} de mana',
  'move.fireball.name': 'Bola de Fogo',
  'move.fireball.description':
    '{min, number}–{max, number} de dano; mais {bonus, number} em alvo envenenado e sem Defesa, o que queima o veneno',
  'move.venom.name': 'Veneno',
  'move.venom.description':
    '{min, number}–{max, number} de dano; {chance, number, percent} de chance de envenenar: {tickMin, number}–{tickMax, number} de dano no início de cada um dos próximos {turns, number} turnos do alvo',
  'move.shock.name': 'Choque',
  'move.shock.description':
    '{min, number}–{max, number} de dano; atravessa e quebra a Defesa; paralisia: o alvo tem {effectChance, number, percent} de chance de perder o próximo ataque',
  'move.lullaby.name': 'Nana Neném',
  'move.lullaby.description':
    '{min, number}–{max, number} de dano; {chance, number, percent} de chance de sono: o alvo perde o próximo turno',
  'move.heal.name': 'Cura',
  'move.heal.description': 'Recupera {min, number}–{max, number} de vida; cura o veneno',
  'move.guard.name': 'Defesa',
  'move.guard.description':
    'Reduz o próximo ataque à metade e bloqueia o efeito dele; recupera {manaGain, number} de mana',
  'move.bash.name': 'Escudada',
  'move.bash.description': '{min, number}–{max, number} de dano; arma sua Defesa',
  'move.avenge.name': 'Vingança',
  'move.avenge.description':
    '{min, number}–{max, number} de dano, e mais 1 para cada {avenges, number} de vida que você perdeu; ignora armadura',
  'move.fortify.name': 'Couraça',
  'move.fortify.description':
    'Armadura: cada um dos próximos {turns, number} ataques contra você causa {absorbs, number} de dano a menos, exceto Choque, Vingança e Dreno',
  'move.hex.name': 'Praga',
  'move.hex.description':
    '{min, number}–{max, number} de dano; atravessa a Defesa; {chance, number, percent} de chance de rogar uma praga, ou {surerChance, number, percent} em alvo envenenado. Acumula até {stacks, number}, e cada uma causa {tickMin, number} de dano por turno. A Cura remove uma',
  'move.reap.name': 'Ceifa',
  'move.reap.description':
    '{min, number}–{max, number} de dano, e mais {bonus, number} por praga, consumindo todas; atravessa a Defesa',
  'move.drain.name': 'Dreno',
  'move.drain.description':
    '{min, number}–{max, number} de dano; ignora armadura; você recupera o mesmo tanto de vida e se cura do veneno',
  'move.jab.name': 'Estocada',
  'move.jab.description': '{min, number}–{max, number} de dano; você joga de novo na hora',
  'move.gamble.name': 'Aposta',
  'move.gamble.description':
    '{min, number}–{max, number} de dano, mas só acerta {accuracy, number, percent} das vezes, ou {surerChance, number, percent} em alvo envenenado',
  'move.steal.name': 'Roubo',
  'move.steal.description':
    '{min, number}–{max, number} de dano; atravessa a Defesa; rouba até {steals, number} de mana do alvo',

  'condition.guard.status': 'Na defesa até levar um ataque',
  'condition.guard.broken': 'A defesa de {name} foi quebrada',
  'condition.poison.status': 'Veneno por mais {turns, plural, one {# turno} other {# turnos}}',
  'condition.poison.started': 'O veneno pegou em {name}',
  'condition.poison.blocked': '{name} bloqueou o veneno',
  'condition.poison.resisted': '{name} resistiu ao veneno',
  'condition.poison.hurt': '{name} sofreu {damage, number} de dano do veneno',
  'condition.poison.cured': '{name} se curou do veneno',
  'condition.poison.ignited': 'o veneno pegou fogo',
  'condition.paralysis.status': 'Paralisia por 1 ataque',
  'condition.paralysis.started': '{name} está com paralisia',
  'condition.paralysis.blocked': '{name} bloqueou a paralisia',
  'condition.paralysis.resisted': '{name} resistiu à paralisia',
  'condition.paralysis.turnLost': '{name} travou com a paralisia e perdeu o ataque',
  'condition.sleep.status': 'Dormindo por mais 1 turno',
  'condition.sleep.started': '{name} caiu no sono',
  'condition.sleep.blocked': '{name} bloqueou o sono',
  'condition.sleep.resisted': '{name} resistiu ao sono',
  'condition.sleep.turnLost': '{name} passou o turno dormindo',
  'condition.alert.status': 'Alerta: não pode perder o próximo turno',
  'condition.armour.status': 'Armadura por {turns, plural, one {# ataque} other {# ataques}}',
  'condition.hex.status': '{turns, plural, one {# praga} other {# pragas}}',
  'condition.hex.started': 'A praga pegou em {name}',
  'condition.hex.blocked': '{name} bloqueou a praga',
  'condition.hex.resisted': '{name} resistiu à praga',
  'condition.hex.hurt': '{name} sofreu {damage, number} de dano das pragas',
  'condition.hex.eased': '{name} se livrou de uma praga',
  'condition.hex.ignited': 'pragas ceifadas',
};
