import type { lists as english } from '../en/lists.ts';
import type { Translated } from '../translator.ts';

export const lists: Translated<typeof english> = {
  'command.list': 'Suas próprias perguntas, para quizzes, treinos e tarefas',
  'command.list.import': 'Para professores: crie uma lista a partir de uma planilha ou de um arquivo de texto',
  'command.list.import.name': 'O nome da lista',
  'command.list.import.file': 'Um arquivo CSV, TSV, .txt ou .xlsx, com uma pergunta e sua resposta em cada linha',
  'command.list.import.open': 'Deixe qualquer pessoa iniciá-la e, assim, ver as respostas. Senão, só professores podem',
  'command.list.show': 'As listas de perguntas deste servidor',
  'command.list.show.name': 'Só esta lista. Professores podem baixá-la',
  'command.list.delete': 'Para professores: exclua uma lista',
  'command.list.delete.name': 'A lista a excluir',

  'list.size': '{count, plural, =0 {# perguntas} one {# pergunta} other {# perguntas}}',
  'list.open': 'Aberta a todos',
  'list.closed': '🔒 Só professores iniciam',
  'list.answers': '{count, plural, one {Resposta} other {Respostas}}: **{answers}**',
  'list.lost':
    '⚠️ {count, plural, one {# pergunta foi corrompida} other {# perguntas foram corrompidas}} no armazenamento. Importe o arquivo de novo para ter a lista completa.',
  'list.all.title': '📋 Listas de perguntas',
  'list.all.teacher': '`/list show` com `name` abre uma lista, para conferir ou baixar.',
  'list.none.teacher': 'Este servidor ainda não tem listas. `/list import` cria uma a partir de uma planilha.',
  'list.none.pupil': 'Este servidor ainda não tem listas. Um professor pode criar uma com `/list import`.',
  'list.howToStart.teacher': 'Escolha-a na opção `list` de `/quiz`, `/practice` ou `/homework set`.',
  'list.howToStart.pupil': 'Escolha uma lista aberta na opção `list` de `/quiz` ou `/practice`.',
  'list.download.note': 'Para mudar a lista, edite este arquivo e importe-o com o mesmo nome.',
  'list.download.large':
    'Este arquivo passa de {megabytes, number} MB. Para importá-lo de novo, salve-o antes como pasta de trabalho do Excel, que fica menor.',
  'list.delete.title': 'Excluir {name}?',
  'list.delete.whatGoes':
    '{count, plural, one {A pergunta dela some} other {As # perguntas dela somem}} para sempre. Jogos e tarefas em andamento ficam com as suas, mas um agendamento que use a lista não vai começar.',
  'list.deleted': 'A lista **{name}** foi excluída.',
  'list.kept': 'Nada foi excluído.',

  'list.preview.intro': 'Prévia: é assim que as primeiras perguntas vão aparecer no jogo.',
  'list.preview.notSaved': 'Nada é salvo até você apertar Salvar. Esta prévia expira {when}.',
  'list.preview.replaces':
    '⚠️ Salvar substitui **{name}**, que tem {count, plural, =0 {# perguntas} one {# pergunta} other {# perguntas}}. Jogos e tarefas em andamento ficam com as suas.',
  'list.preview.nameTaken': 'Ainda não salvei: outra lista foi salva com este nome depois da sua prévia.',
  'list.save': 'Salvar',
  'list.saved': '✅ Lista salva.',
  'list.discarded': 'Nada foi salvo.',

  'list.note.thousands':
    '**{text}** foi lido como **{value, number}**, com separador de milhar{others, plural, =0 {} one {, assim como # outro parecido} other {, assim como outros # parecidos}}.',
  'list.note.decimal':
    '**{text}** foi lido como o decimal **{value, number}**{others, plural, =0 {} one {, assim como # outro parecido} other {, assim como outros # parecidos}}.',
  'list.note.markFrom.numbers': 'É assim que o arquivo escreve os outros números.',
  'list.note.markFrom.semicolons': 'Arquivos com ponto e vírgula entre as células costumam escrever um meio como 0,5.',
  'list.note.markFrom.commas': 'Arquivos com vírgula entre as células costumam escrever um meio como 0.5.',
  'list.note.markFrom.language': 'É assim que se escrevem os números no idioma do seu Discord.',
  'list.note.markAdvice':
    'Se estiver errado, tire os separadores de milhar ou ponha um zero no fim desse tipo de decimal.',
  'list.note.dated':
    "**{text}**, na linha {row, number}, parece uma data ou hora. Se você digitou uma fração ou razão, a planilha a alterou: digite de novo com um apóstrofo antes, como em `''1/2`.",
  'list.note.accented':
    'O arquivo não está em UTF-8, então confira os acentos: a linha {row, number} tem **{text}**. Se estiver errado, salve como CSV UTF-8.',
  'list.note.sheet': 'Só a aba **{sheet}** foi lida.',
  'list.note.noHeader':
    'Não achei um cabeçalho, então a linha {row, number} virou pergunta. Se ela for o cabeçalho, escreva nela `pergunta` e `resposta`.',
  'list.note.unread':
    '{count, plural, one {Esta coluna não foi lida} other {Estas colunas não foram lidas}}: {columns}.',
  'list.note.commas':
    'As vírgulas separam respostas aceitas, como na linha {row, number}. Para manter as vírgulas, dê a essa coluna o título `resposta`.',
  'list.note.rounded':
    'Em {count, plural, one {# linha} other {# linhas}}, um número foi lido como aparece na célula, ou seja, arredondado.',

  'list.leftOut': '⚠️ {count, plural, one {# linha ficou} other {# linhas ficaram}} de fora',
  'list.leftOut.row': '**Linha {row, number}** · {text}',
  'list.leftOut.rows': '**{count, plural, one {Linha} other {Linhas}} {rows}**',
  'list.leftOut.manyRows': '**Linhas {rows} e mais {more, number}**',
  'list.leftOut.inFile': 'Este arquivo lista todas elas.',
  'list.row.date':
    "A planilha transformou uma célula em data ou hora. Digite de novo com um apóstrofo antes, como em `''1/2`, para mantê-la como texto.",
  'list.row.formula': 'Uma fórmula está com erro ou sem resultado. Digite o valor no lugar dela.',
  'list.row.shortened':
    'A planilha cortou algarismos de um número longo. Salve o arquivo como `.xlsx`, que mantém todos.',
  'list.row.media': 'Ela depende de imagem, som ou lacunas, e uma lista só guarda texto.',
  'list.row.brokenText': 'Algumas letras se perderam ao salvar o arquivo. Digite-as de novo e salve como CSV UTF-8.',
  'list.row.strayQuote': 'Uma célula abre aspas e invade as linhas seguintes. Feche ou tire as aspas.',
  'list.row.extraCells':
    'Há mais células do que colunas. Ponha entre aspas as células que têm vírgula ou dê um título a cada coluna.',
  'list.row.aboveHeader': 'Está acima do cabeçalho.',
  'list.row.repeatedHeader': 'Repete o cabeçalho.',
  'list.row.noQuestion': 'Falta a pergunta.',
  'list.row.noAnswer': 'Falta a resposta.',
  'list.row.strayBar': 'A `|` separa respostas aceitas. Escreva `\\|` se ela fizer parte da resposta.',
  'list.row.unmarked': 'Nenhuma alternativa está marcada como correta.',
  'list.row.markedMissing':
    'O que está marcado como correto não é uma das alternativas. Se elas são só as erradas, dê às colunas os títulos de `errada 1` a `errada 3`.',
  'list.row.markedAmbiguous':
    'A resposta correta pode ser uma alternativa ou o número de uma. Indique as alternativas por letra, de A a D.',
  'list.row.choiceCount':
    'Uma pergunta de múltipla escolha precisa ter de {leastChoices, number} a {choices, number} alternativas diferentes.',
  'list.row.rightAndWrong': 'A mesma alternativa está como certa e como errada.',
  'list.row.tooManyAnswers': 'Há mais de {acceptedAnswers, number} respostas aceitas.',
  'list.row.tooLong':
    'O limite é de {questionLength, number} caracteres na pergunta, {answerLength, number} na resposta e {explanationLength, number} na explicação.',

  'list.noUsableRow': 'Nenhuma linha desse arquivo forma uma pergunta.',
  'list.file.tooLarge': 'Esse arquivo passa de {fileMegabytes, number} MB. Tire as imagens ou divida-o em duas listas.',
  'list.file.unzipsTooLarge':
    'Essa planilha fica grande demais ao ser descompactada: o limite é {unzippedMegabytes, number} MB. Salve só a aba das perguntas.',
  'list.file.tooManyQuestions':
    'Esse arquivo tem linhas demais: cabem {questions, number} perguntas em uma lista. Exclua as linhas que sobram ou divida-o em duas listas.',
  'list.file.tooWide':
    'Esse arquivo tem colunas demais. Exclua as que não têm perguntas nem respostas e comece em uma das {columns, number} primeiras.',
  'list.file.oldWorkbook':
    'Esse é um arquivo antigo do Office, como `.xls`, ou protegido por senha. Não leio nenhum dos dois.',
  'list.file.openDocument': 'Esse é um arquivo OpenDocument, como `.ods`, que não consigo ler.',
  'list.file.pdf': 'Isso é um PDF, que não consigo ler. Copie as perguntas para uma planilha.',
  'list.file.otherFormat': 'Apesar do nome, isso não é um arquivo CSV, TSV, `.txt` ou `.xlsx` que eu consiga ler.',
  'list.file.damaged': 'Essa planilha está corrompida ou incompleta.',
  'list.file.unclosedQuote':
    'Uma célula da linha {row, number} abre aspas que nunca se fecham. Feche ou tire as aspas.',
  'list.file.empty': 'Esse arquivo não tem perguntas.',
  'list.file.oneColumn': 'Esse arquivo só tem uma coluna, então não sei separar as perguntas das respostas.',
  'list.file.noHeader': 'Não sei qual coluna desse arquivo tem as perguntas e qual tem as respostas.',
  'list.file.noKeyColumn':
    'Esse arquivo tem alternativas, mas não diz quais são as corretas. Crie uma coluna `gabarito`, com a letra ou o número de cada uma.',
  'list.file.sideBySide':
    'Esse arquivo tem duas tabelas lado a lado. Coloque todas as perguntas em uma só coluna, uma embaixo da outra.',
  'list.file.notFetched': 'O Discord não me entregou o arquivo. Envie de novo.',
  'list.file.foreignHost': 'Esse arquivo não está hospedado no Discord, então não o baixei. Envie de novo.',
  'list.advice.layout':
    'Dê a uma coluna o título `pergunta` e a outra, `resposta`. Para alternativas, crie de `errada 1` a `errada 3`. A coluna `explicação` é opcional.',
  'list.advice.saveAs':
    '-# Para salvar como CSV: no Excel ou LibreOffice, Arquivo → Salvar como → CSV UTF-8. No Planilhas Google, Arquivo → Baixar → CSV.',

  'refusal.tooManyLists':
    'Este servidor já tem {lists, number} listas, que é o máximo. Salve por cima de uma ou abra espaço com `/list delete`.',
  'refusal.listChanged': 'Essa lista foi excluída ou substituída. `/list show` mostra as listas atuais.',
  'refusal.listNeedsName': 'Uma lista precisa de um nome visível.',
  'refusal.previewExpired': 'Essa prévia não está mais aberta, então nada foi salvo. Importe o arquivo de novo.',
  'refusal.importUnderWay': 'Ainda estou lendo seu último arquivo. Envie este quando a prévia do outro chegar.',
  'refusal.noSuchList': 'Este servidor não tem lista com esse nome. `/list show` mostra todas.',
  'refusal.listClosed': 'Só professores podem iniciar essa lista. `/list show` indica as que são abertas a todos.',
};
