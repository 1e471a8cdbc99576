import type { character as english } from '../en/character.ts';
import type { Translated } from '../translator.ts';

export const character: Translated<typeof english> = {
  'command.character': 'Dê um nome ao seu personagem',
  'command.character.create': 'Dê um nome ao seu personagem, sem perder o progresso',
  'command.character.rename': 'Troque o nome do seu personagem',
  'command.character.name': 'Até {max, number} caracteres, em qualquer alfabeto',
  'command.stats': 'Veja a ficha de um personagem',
  'command.stats.user': 'De quem é a ficha; por padrão, a sua',
  'command.levelup': 'Gaste XP para subir de nível, o que também restaura a vida e a mana',

  'sheet.duelling': '⚔️ duelando agora, então a vida e a mana são as do duelo',
  'sheet.pickName': 'Escolha um nome com `/character create`.',
  'sheet.named': '📜 Agora você é {name}',
  'sheet.vitals': 'Nome: {name}\nNível: {level, number}\nVida: {health, number}\nMana: {mana, number}',
  'sheet.record':
    'XP: {xp, number}/{xpNeeded, number}\nPontuação: {score, number}\nDuelos: {wins, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}, {losses, plural, =0 {# derrotas} one {# derrota} other {# derrotas}}, {draws, plural, =0 {# empates} one {# empate} other {# empates}}',
  'sheet.badges': '{held, number} de {all, number} medalhas',
  'sheet.dayStreak': '🔥 Sequência de {dayStreak, plural, =0 {# dias} one {# dia} other {# dias}}',
  'sheet.rating': 'Rating: {rating, number}',

  'card.level': '{name} nível {level}',
  'card.health': 'Vida',
  'card.mana': 'Mana',
  'card.xp': 'XP',
  'card.wins': 'Vitórias',
  'card.losses': 'Derrotas',
  'card.draws': 'Empates',
  'card.rating': 'Rating',
  'card.tower': 'Torre',
  'card.spire': 'Pináculo',
  'card.score': 'Pontos',

  'level.reached': '✨ {name} subiu para o nível {level, number}!',
  'level.restored': '❤️ Vida e mana cheias de novo.',
  'level.newTitle': '🎖️ Novo título: **{title}**',
  'level.newFloors': '🗼 A torre está liberada até o andar {floor, number}.',
  'level.newClass': '{emoji} Nova classe: **{name}**',
  'level.newRelic': '{emoji} Nova relíquia no Pináculo: **{name}**',
  'level.newRunHealth': '💪 Suas escaladas no Pináculo agora começam com {health, number} de vida.',
  'level.next.relic': '🔜 O nível {level, number} traz mais uma relíquia ao Pináculo.',
  'level.next.runHealth': '🔜 O nível {level, number} dá mais vida no Pináculo.',
  'level.next.class': '🔜 O nível {level, number} libera uma nova classe.',
  'level.next.floors': '🔜 O nível {level, number} libera mais andares da torre.',
  'level.next.title': '🔜 O nível {level, number} traz um novo título.',
  'level.allOpen':
    '{badges, plural, =0 {🔜 Você já tem tudo, e o Pináculo muda toda segunda-feira.} one {🔜 Tudo liberado, e ainda falta ganhar # medalha.} other {🔜 Tudo liberado, e ainda falta ganhar # medalhas.}}',
  'level.progress': '{xp, number}/{needed, number} XP para o nível {level, number}',
  'level.affordable': 'Você já tem XP para subir de nível.',
  'level.distance': '{xp, plural, one {Falta # XP} other {Faltam # XP}} para o nível {level, number}.',

  'title.fingerCounter': 'Conta-Dedos',
  'title.tallyKeeper': 'Risca-Palitos',
  'title.carrierOnes': 'Ás do Vai-Um',
  'title.abacusSquire': 'Aprendiz do Ábaco',
  'title.bracketBreaker': 'Quebra-Parênteses',
  'title.knightTimesTable': 'Da Tabuada Redonda',
  'title.greatDivider': 'Divisor de Águas',
  'title.higherPower': 'Superpotência',
  'title.primeMover': 'Obra-Prima',
  'title.beyondMeasure': 'Fora de Série',

  'refusal.botHasNoSheet': 'Bots não têm personagem. Escolha uma pessoa ou deixe `user` em branco.',
  'refusal.offerSpent': 'Você já usou este botão. Para subir mais um nível, use `/levelup`.',
  'refusal.alreadyNamed': 'Você já tem um personagem, {name}. Troque o nome com `/character rename`.',
  'refusal.notEnoughXp':
    'O próximo nível custa {needed, number} XP, e você tem {xp, number}. Ganhe mais com acertos e duelos.',
  'refusal.badName.stackedAccents':
    'Um nome não pode ter mais de quatro acentos na mesma letra: eles cobririam as linhas vizinhas.',
  'refusal.badName.empty': 'Um nome precisa de pelo menos um caractere visível.',
  'refusal.badName.tooLong':
    'Um nome pode ter até {max, number} caracteres, ou menos se tiver emojis compostos ou muitos acentos.',
  'refusal.badName.hiddenCharacters':
    'Um nome não pode ter caracteres de controle nem de mudança de direção. Digite em vez de colar.',
};
