import type { help as english } from '../en/help.ts';
import type { Translated } from '../translator.ts';

export const help: Translated<typeof english> = {
  'command.help': 'Como jogar',

  'help.intro': '## Sumdown\nDuele e faça contas. Cada acerto dá XP e recupera {health, number} de vida.',
  'help.start':
    '`/duel` contra o computador ou outra pessoa.\n`/quiz` para o canal todo.\n`/practice` para treinar em particular.\n`/stats` mostra seu personagem.',
  'help.footer': 'Sem cadastro. `/privacy` exporta ou apaga seus dados.',
  'help.more': 'Mais',

  'help.fight.title': 'Lutar',
  'help.fight':
    '`/duel` é contra o computador ou, com `opponent`, contra alguém. No modo `sums`, cada jogada pede uma conta.\n`/tower` tem {floors, number} inimigos e, depois, o Pináculo sem fim.\n`/raid` junta o canal todo contra um chefão.\n`/tournament` é um mata-mata.\n-# `/attack` faz o mesmo que os botões.',
  'help.count.title': 'Calcular',
  'help.count':
    '`/quiz` é para o canal todo, cada um por si ou em times (`teams`).\n`/practice` é particular, no seu nível e com dicas. Escolha um `topic`, da tabuada às equações.\n`/sprint` são dois minutos contra o relógio.\n`/daily` são cinco contas por dia, com uma sequência para manter.\n-# `/answer` faz o mesmo que o botão.',
  'help.grow.title': 'Evoluir',
  'help.grow':
    '`/stats` mostra sua ficha e suas medalhas.\n`/levelup` troca seu XP por níveis.\n`/character create` dá nome ao seu personagem.\n`/character class` escolhe Cavaleiro, Bruxa ou Ladino.\n`/history` e `/leaderboard` mostram como você está indo.',
  'help.teach.title': 'Ensinar',
  'help.teach':
    '`/list import` lê suas próprias perguntas de uma planilha.\n`/homework set` passa uma tarefa.\n`/report` mostra quem tem dificuldade em quê.\n`/schedule add` começa jogos com hora marcada.\n`/admin reward` dá cargos por nível.\n-# `/admin settings` define o cargo de professor, o fuso e o idioma. Os alunos acham suas tarefas com `/homework show`.',
};
