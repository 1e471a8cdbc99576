import type { moves as english } from '../en/moves.ts';
import type { Translated } from '../translator.ts';

export const moves: Translated<typeof english> = {
  'move.classic.name': 'Ataque',
  'move.classic.description': '{min, number} de daño',
  'move.strike.name': 'Golpe',
  'move.strike.description': '{min, number}–{max, number} de daño; recupera {manaGain, number} de maná',
  'move.fireball.name': 'Llamarada',
  'move.fireball.description':
    '{min, number}–{max, number} de daño; {bonus, number} más contra un rival envenenado y sin escudo, y le quema el veneno',
  'move.venom.name': 'Veneno',
  'move.venom.description':
    '{min, number}–{max, number} de daño; {chance, number, percent} de probabilidad de envenenar: {tickMin, number}–{tickMax, number} de daño al empezar cada uno de sus próximos {turns, number} turnos',
  'move.shock.name': 'Descarga',
  'move.shock.description':
    '{min, number}–{max, number} de daño; atraviesa el Escudo y lo rompe; parálisis: el rival pierde su próximo ataque el {effectChance, number, percent} de las veces',
  'move.lullaby.name': 'Arrullo',
  'move.lullaby.description':
    '{min, number}–{max, number} de daño; {chance, number, percent} de probabilidad de dormir al rival, que pierde su próximo turno',
  'move.heal.name': 'Curación',
  'move.heal.description': 'Recupera {min, number}–{max, number} de vida; cura el veneno',
  'move.guard.name': 'Escudo',
  'move.guard.description':
    'Reduce a la mitad el próximo impacto y bloquea su efecto; recupera {manaGain, number} de maná',
  'move.bash.name': 'Embestida',
  'move.bash.description': '{min, number}–{max, number} de daño; levanta tu escudo',
  'move.avenge.name': 'Venganza',
  'move.avenge.description':
    '{min, number}–{max, number} de daño, y 1 más por cada {avenges, number} de vida que hayas perdido; ignora la Coraza',
  'move.fortify.name': 'Coraza',
  'move.fortify.description':
    'Los próximos {turns, number} impactos te hacen {absorbs, number} menos de daño cada uno, salvo Descarga, Venganza y Absorción',
  'move.hex.name': 'Maleficio',
  'move.hex.description':
    '{min, number}–{max, number} de daño; atraviesa el Escudo; {chance, number, percent} de probabilidad de maleficio, o {surerChance, number, percent} contra un rival envenenado. Se acumulan hasta {stacks, number}, y cada uno hace {tickMin, number} de daño por turno. Curación quita uno',
  'move.reap.name': 'Cosecha',
  'move.reap.description':
    '{min, number}–{max, number} de daño, y {bonus, number} más por cada maleficio, que se consume; atraviesa el Escudo',
  'move.drain.name': 'Absorción',
  'move.drain.description':
    '{min, number}–{max, number} de daño; ignora la Coraza; te da esa misma vida y te cura el veneno',
  'move.jab.name': 'Estocada',
  'move.jab.description': '{min, number}–{max, number} de daño; vuelves a jugar al instante',
  'move.gamble.name': 'Apuesta',
  'move.gamble.description':
    '{min, number}–{max, number} de daño, pero solo acierta el {accuracy, number, percent} de las veces, o el {surerChance, number, percent} contra un rival envenenado',
  'move.steal.name': 'Robo',
  'move.steal.description':
    '{min, number}–{max, number} de daño; atraviesa el Escudo; le quita al rival hasta {steals, number} de maná',

  'condition.guard.status': 'Escudo hasta recibir un golpe',
  'condition.guard.broken': 'El escudo de {name} se rompe',
  'condition.poison.status': 'Veneno: {turns, plural, one {queda # turno} other {quedan # turnos}}',
  'condition.poison.started': '{name} se envenena',
  'condition.poison.blocked': '{name} bloquea el veneno',
  'condition.poison.resisted': '{name} resiste el veneno',
  'condition.poison.hurt': '{name} pierde {damage, number} de vida por el veneno',
  'condition.poison.cured': '{name} se cura del veneno',
  'condition.poison.ignited': 'el veneno arde',
  'condition.paralysis.status': 'Parálisis por 1 ataque',
  'condition.paralysis.started': '{name} sufre parálisis',
  'condition.paralysis.blocked': '{name} bloquea la parálisis',
  'condition.paralysis.resisted': '{name} resiste la parálisis',
  'condition.paralysis.turnLost': '{name} pierde el ataque por la parálisis',
  'condition.sleep.status': 'Sueño: queda 1 turno',
  'condition.sleep.started': '{name} se duerme',
  'condition.sleep.blocked': '{name} bloquea el sueño',
  'condition.sleep.resisted': '{name} resiste el sueño',
  'condition.sleep.turnLost': '{name} se pasa el turno durmiendo',
  'condition.alert.status': 'Alerta: no puede perder el próximo turno',
  'condition.armour.status': 'Coraza para {turns, plural, one {# impacto} other {# impactos}}',
  'condition.hex.status': '{turns, plural, one {# maleficio} other {# maleficios}}',
  'condition.hex.started': '{name} recibe un maleficio',
  'condition.hex.blocked': '{name} bloquea el maleficio',
  'condition.hex.resisted': '{name} resiste el maleficio',
  'condition.hex.hurt': '{name} pierde {damage, number} de vida por los maleficios',
  'condition.hex.eased': '{name} se quita un maleficio',
  'condition.hex.ignited': 'consume los maleficios',
};
