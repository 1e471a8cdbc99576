import type { classes as english } from '../en/classes.ts';
import type { Translated } from '../translator.ts';

export const classes: Translated<typeof english> = {
  'command.character.class': 'Veja as classes ou troque a sua',
  'command.character.class.class': 'Sua nova classe; fora de uma luta, trocar é grátis',

  'classes.yours': 'Atual',
  'classes.open': 'Liberada',
  'classes.level': 'Nível {level, number}',
  'classes.entry': '{className} · {standing}',
  'classes.opensAt': 'Libera no nível {level, number}',
  'classes.also': 'Também tem {moves}.',
  'classes.fair': 'As classes são equilibradas. Fora de uma luta, trocar é grátis.',

  'class.adventurer.name': 'Aventureiro',
  'class.adventurer.pitch': 'Tem um feitiço para cada ocasião.',
  'class.adventurer.choose': 'Jogar de Aventureiro',
  'class.adventurer.chosen': '✅ **Sua classe agora é Aventureiro.**',
  'class.knight.name': 'Cavaleiro',
  'class.knight.pitch': 'Aguenta as pancadas e depois dá o troco.',
  'class.knight.choose': 'Jogar de Cavaleiro',
  'class.knight.chosen': '✅ **Sua classe agora é Cavaleiro.**',
  'class.witch.name': 'Bruxa',
  'class.witch.pitch': 'Semeia pragas para depois ceifar.',
  'class.witch.choose': 'Jogar de Bruxa',
  'class.witch.chosen': '✅ **Sua classe agora é Bruxa.**',
  'class.rogue.name': 'Ladino',
  'class.rogue.pitch': 'Joga duas vezes, rouba mana e aposta tudo num ataque só.',
  'class.rogue.choose': 'Jogar de Ladino',
  'class.rogue.chosen': '✅ **Sua classe agora é Ladino.**',

  'refusal.classLocked':
    'A classe {className} é liberada no nível {needed, number}, e você está no {level, number}. Contas e duelos dão o XP para o `/levelup`.',
  'refusal.seatTaken.class': '⚔️ Não dá para trocar de classe durante um duelo. Termine ou desista primeiro.',
};
