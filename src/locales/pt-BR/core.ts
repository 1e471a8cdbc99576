import type { core as english } from '../en/core.ts';
import type { Translated } from '../translator.ts';

export const core: Translated<typeof english> = {
  'notice.serversOnly': 'O Sumdown é jogado em servidores. Use este comando em um deles.',
  'notice.unknownControl': 'Não conheço esse botão ou comando. `/help` mostra o que sei fazer.',
  'notice.databaseBusy':
    'Estou sem acesso ao meu banco de dados. Tente de novo daqui a pouco: seus jogos esperam por você.',
  'notice.fault': 'Algo deu errado aqui do meu lado. Tente de novo.',
  'notice.restarting': 'Estou reiniciando. Tente de novo daqui a pouco: seus jogos esperam por você.',
  'notice.pressAgain': 'Demorei demais para abrir o formulário. Aperte de novo.',
  'notice.cannotPing':
    '⚠️ Esse cargo será citado, mas não notificado. Permita que qualquer um o mencione em **Config. do servidor > Cargos**, ou me dê aqui a permissão de **mencionar todos os cargos**.',
  'notice.posted': 'Como demorou um pouco, postei no canal.',
  'notice.notPosted': 'O Discord não aceitou minha mensagem agora. Enquanto o jogo não aparece, o tempo não corre.',
  'notice.slowDown': 'Você está indo rápido demais, então essa não valeu. Tente de novo {when}.',

  'refusal.gameGone': 'Esse jogo não está mais salvo. Comece outro!',
  'refusal.cannotAttach':
    'Preciso da permissão **Anexar arquivos** aqui para enviar o arquivo. Peça a um admin ou tente em outro canal.',
  'refusal.missingPermissions':
    'Para abrir um jogo neste canal, preciso de {permissions}. Peça a um admin ou tente em outro canal.',
  'permission.view': 'Ver canal',
  'permission.send': 'Enviar mensagens',
  'permission.sendInThreads': 'Enviar mensagens em tópicos',

  'channel.cannotWrite': '⚠️ Não consigo escrever em {channel}.',
  'thread.notAdded': 'Não me adicionaram a este tópico privado, então ainda não posso abrir um jogo aqui.',
  'thread.howToAdd': 'Para me adicionar a um tópico privado, mencione {bot} em uma mensagem nele.',

  'file.notAllowed':
    'Não consegui anexar o arquivo. Preciso da permissão **Anexar arquivos**, em um servidor onde o Discord não tenha limitado os envios.',
  'file.part': 'Não coube em uma mensagem só: esta é a parte {part, number} de {parts, number}.',

  'go.duel': 'Duelo',
  'go.tower': 'Torre',
  'go.quiz': 'Quiz',
  'go.practice': 'Treino',
  'go.stats': 'Ficha',
  'go.history': 'Histórico',
  'go.leaderboard': 'Ranking',
  'button.again': 'De novo',
  'button.answer': 'Responder',
  'button.cancel': 'Cancelar',
  'button.confirm': 'Confirmar',
  'button.download': 'Baixar',
  'button.join': 'Entrar',
  'button.levelUp': 'Subir nível',
  'button.results': 'Resultados',
  'button.resume': 'Continuar',
  'button.start': 'Começar',
  'button.stop': 'Parar',
  'page.previous': 'Anterior',
  'page.next': 'Próxima',
  'page.number': 'Página {page, number}',
  'page.ofPages': '{page, number}/{pages, number}',

  'name.erased': 'Ex-participante',
  'name.andMore': '{unnamed, plural, =0 {{names}} other {{names} e mais #}}',
  'amount.seconds': '{seconds, number, ::.0}s',
  'amount.percent': '{share, number, percent}',
  'amount.xpGained': '+{xp, number} XP',
  'amount.score': 'Pontuação: {score, number}',
};
