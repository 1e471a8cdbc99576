import type { privacy as english } from '../en/privacy.ts';
import type { Translated } from '../translator.ts';

export const privacy: Translated<typeof english> = {
  'command.privacy': 'Baixe ou apague seus dados neste servidor',
  'command.privacy.export': 'Baixe um arquivo com tudo o que está guardado sobre você neste servidor',
  'command.privacy.delete': 'Apague tudo o que está guardado sobre você neste servidor; pede confirmação',

  'export.title': '📥 Seus dados neste servidor',
  'export.note':
    'Tudo o que guardo sobre você aqui, em JSON. `/history` tem planilhas, e `/privacy delete` apaga tudo.',
  'privacy.teachersSee':
    'Os professores veem seu nome, seu ID e suas respostas, com o tempo, as dicas e o que você pulou, nas tarefas e nos quizzes cuja mensagem avisa isso. Eles nunca veem suas respostas em treinos, duelos, sprints, desafios diários ou qualquer outro jogo.',

  'erase.whatGoes':
    'Personagem, pontuações, rating, histórico e notas das tarefas somem para sempre. Os oponentes ficam com os duelos deles, contra “{erased}”.',
  'erase.whatStays':
    'Para que apagar não zere nenhum limite, ficam guardados por cerca de um dia, com um código no lugar do ID: a contagem de hoje de pontos, partidas e prêmios, os duelos e desafios recentes e quais tarefas e jogos foram iniciados.',
  'erase.kept': 'Cancelado. Nada foi apagado.',
  'erase.own.title': '🗑️ Apagar seus dados neste servidor?',
  'erase.own.character': 'Isso apaga **{name}**.',
  'erase.own.noCharacter': 'Você não tem personagem. Um desafio feito a você guarda seu ID e será cancelado.',
  'erase.own.duelling': '⚠️ Você perde o duelo atual por desistência.',
  'erase.own.note':
    'As mensagens já enviadas no Discord continuam lá. Para ter uma cópia antes, use `/privacy export`.',
  'erase.own.done': '🗑️ Seus dados neste servidor foram apagados. Se jogar de novo, você começa do zero.',
  'erase.other.title': '🗑️ Apagar {name}?',
  'erase.other.character': 'Este é o personagem de {member}.',
  'erase.other.duelling': '⚠️ Essa pessoa perde o duelo atual por desistência.',
  'erase.other.done': '🗑️ O personagem foi apagado. Se a pessoa jogar de novo, começa do zero.',

  'refusal.duelDamaged':
    'O registro das jogadas deste duelo foi corrompido, então não consigo analisá-lo. O resultado continua valendo.',
  'refusal.exportUnderWay': 'Ainda estou preparando o último arquivo que você pediu. Peça de novo quando ele chegar.',
  'refusal.nothingStored': 'Não guardo nada sobre você neste servidor.',
  'refusal.staleErasure':
    'Este botão está desatualizado, então não apagou nada. Use o comando de novo se ainda houver o que apagar.',
};
