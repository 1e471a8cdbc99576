import type { lists as english } from '../en/lists.ts';
import type { Translated } from '../translator.ts';

export const lists: Translated<typeof english> = {
  'command.list': 'Tus propias preguntas, para quizzes, prácticas y tareas',
  'command.list.import': 'Para docentes: crea una lista a partir de una hoja de cálculo o un archivo de texto',
  'command.list.import.name': 'El nombre de la lista',
  'command.list.import.file': 'Un archivo CSV, TSV, .txt o .xlsx, con una pregunta y su respuesta en cada fila',
  'command.list.import.open': 'Deja que cualquiera la inicie y vea así sus respuestas. Si no, solo docentes',
  'command.list.show': 'Las listas de preguntas de este servidor',
  'command.list.show.name': 'Solo esta lista. Si eres docente, puedes descargarla',
  'command.list.delete': 'Para docentes: elimina una lista',
  'command.list.delete.name': 'La lista que quieres eliminar',

  'list.size': '{count, plural, one {# pregunta} other {# preguntas}}',
  'list.open': 'Abierta',
  'list.closed': '🔒 Solo la inician docentes',
  'list.answers': '{count, plural, one {Respuesta} other {Respuestas}}: **{answers}**',
  'list.lost':
    '⚠️ {count, plural, one {Se dañó # pregunta guardada} other {Se dañaron # preguntas guardadas}}. Importa el archivo de nuevo para tener la lista completa.',
  'list.all.title': '📋 Listas de preguntas',
  'list.all.teacher': '`/list show` con `name` abre una, para revisarla o descargarla.',
  'list.none.teacher': 'Este servidor aún no tiene listas. `/list import` crea una a partir de una hoja de cálculo.',
  'list.none.pupil': 'Este servidor aún no tiene listas. Tu docente puede añadir una con `/list import`.',
  'list.howToStart.teacher': 'Elígela en la opción `list` de `/quiz`, `/practice` o `/homework set`.',
  'list.howToStart.pupil': 'Elige una lista abierta en la opción `list` de `/quiz` o `/practice`.',
  'list.download.note': 'Para cambiar la lista, edita este archivo e impórtalo con el mismo nombre.',
  'list.download.large':
    'Este archivo pasa de {megabytes, number} MB. Para importarlo de nuevo, guárdalo antes como libro de Excel, que ocupa menos.',
  'list.delete.title': '¿Eliminar {name}?',
  'list.delete.whatGoes':
    '{count, plural, one {Su pregunta se borra} other {Sus # preguntas se borran}} para siempre. Las partidas y tareas en curso conservan las suyas, pero lo programado con esta lista no podrá empezar.',
  'list.deleted': 'Se eliminó **{name}**.',
  'list.kept': 'No se eliminó nada.',

  'list.preview.intro': 'Vista previa: así se verán las primeras preguntas al jugar.',
  'list.preview.notSaved': 'No se guarda nada hasta que pulses Guardar. Esta vista previa vence {when}.',
  'list.preview.replaces':
    '⚠️ Al guardar, reemplazas **{name}** y {count, plural, one {su única pregunta} other {sus # preguntas}}. Las partidas y tareas en curso conservan las suyas.',
  'list.preview.nameTaken': 'Aún sin guardar: después de tu vista previa se guardó otra lista con este nombre.',
  'list.save': 'Guardar',
  'list.saved': '✅ Lista guardada.',
  'list.discarded': 'No se guardó nada.',

  'list.note.thousands':
    '**{text}** se leyó como **{value, number}**, con separador de miles{others, plural, =0 {} one {, igual que # número más} other {, igual que # números más}}.',
  'list.note.decimal':
    '**{text}** se leyó como el decimal **{value, number}**{others, plural, =0 {} one {, igual que # número más} other {, igual que # números más}}.',
  'list.note.markFrom.numbers': 'Así escribe el archivo sus demás números.',
  'list.note.markFrom.semicolons': 'Los archivos con punto y coma entre celdas suelen escribir un medio como 0,5.',
  'list.note.markFrom.commas': 'Los archivos con comas entre celdas suelen escribir un medio como 0.5.',
  'list.note.markFrom.language': 'Así se escriben los números en tu idioma de Discord.',
  'list.note.markAdvice':
    'Si no es correcto, quita los separadores de miles o añade un cero al final de esos decimales.',
  'list.note.dated':
    "**{text}**, en la fila {row, number}, parece una fecha o una hora. Si escribiste una fracción o una razón, la hoja de cálculo la cambió: escríbela de nuevo con un apóstrofo delante, como en `''1/2`.",
  'list.note.accented':
    'El archivo no está en UTF-8, así que revisa las tildes: la fila {row, number} dice **{text}**. Si está mal, guárdalo como CSV UTF-8.',
  'list.note.sheet': 'Solo se leyó la hoja **{sheet}**.',
  'list.note.noHeader':
    'No encontré encabezado, así que la fila {row, number} es una pregunta. Si es el encabezado, pon en ella `pregunta` y `respuesta`.',
  'list.note.unread': '{count, plural, one {No se leyó esta columna} other {No se leyeron estas columnas}}: {columns}.',
  'list.note.commas':
    'Las comas separan respuestas válidas, como en la fila {row, number}. Para conservarlas, titula esa columna `respuesta`.',
  'list.note.rounded':
    'En {count, plural, one {# fila} other {# filas}} se leyó un número tal como lo muestra su celda, es decir, redondeado.',

  'list.leftOut': '⚠️ {count, plural, one {# fila omitida} other {# filas omitidas}}',
  'list.leftOut.row': '**Fila {row, number}** · {text}',
  'list.leftOut.rows': '**{count, plural, one {Fila} other {Filas}} {rows}**',
  'list.leftOut.manyRows': '**Filas {rows} y {more, number} más**',
  'list.leftOut.inFile': 'En este archivo están todas.',
  'list.row.date':
    "La hoja de cálculo convirtió una celda en fecha u hora. Escríbela de nuevo con un apóstrofo delante, como `''1/2`, para que quede como texto.",
  'list.row.formula': 'Una fórmula da error o no tiene resultado. Escribe el valor en su lugar.',
  'list.row.shortened':
    'La hoja de cálculo quitó cifras a un número largo. Guarda el archivo como `.xlsx`, que las conserva.',
  'list.row.media': 'Necesita una imagen, un sonido o huecos para completar, y una lista solo admite texto.',
  'list.row.brokenText': 'Se perdieron letras al guardar el archivo. Escríbelas de nuevo y guarda como CSV UTF-8.',
  'list.row.strayQuote': 'Unas comillas abren una celda que sigue en las filas de abajo. Ciérralas o quítalas.',
  'list.row.extraCells':
    'Hay más celdas que columnas. Pon entre comillas las celdas que lleven coma, o da un título a cada columna.',
  'list.row.aboveHeader': 'Está por encima del encabezado.',
  'list.row.repeatedHeader': 'Repite el encabezado.',
  'list.row.noQuestion': 'Falta la pregunta.',
  'list.row.noAnswer': 'Falta la respuesta.',
  'list.row.strayBar': 'El signo `|` separa respuestas válidas. Escribe `\\|` si forma parte de una respuesta.',
  'list.row.unmarked': 'No hay ninguna opción marcada como correcta.',
  'list.row.markedMissing':
    'Lo marcado como correcto no es una de las opciones. Si solo son las incorrectas, titula sus columnas de `incorrecta 1` a `incorrecta 3`.',
  'list.row.markedAmbiguous':
    'La respuesta correcta podría ser una opción o el número de una. Márcalas por letra, de la A a la D.',
  'list.row.choiceCount':
    'Una pregunta con opciones necesita entre {leastChoices, number} y {choices, number} distintas.',
  'list.row.rightAndWrong': 'La misma opción figura como correcta y como incorrecta.',
  'list.row.tooManyAnswers': 'Hay más de {acceptedAnswers, number} respuestas válidas.',
  'list.row.tooLong':
    'Una pregunta admite {questionLength, number} caracteres; una respuesta, {answerLength, number}, y una explicación, {explanationLength, number}.',

  'list.noUsableRow': 'Ninguna fila de ese archivo sirve como pregunta.',
  'list.file.tooLarge': 'Ese archivo pasa de {fileMegabytes, number} MB. Quita las imágenes o divídelo en dos listas.',
  'list.file.unzipsTooLarge':
    'Ese libro ocupa demasiado al descomprimirlo: el límite es de {unzippedMegabytes, number} MB. Guarda solo la hoja de las preguntas.',
  'list.file.tooManyQuestions':
    'Ese archivo tiene demasiadas filas: en una lista caben {questions, number} preguntas. Elimina las que sobren o divídelo en dos listas.',
  'list.file.tooWide':
    'Ese archivo tiene demasiadas columnas. Elimina las que no tengan preguntas ni respuestas, y empieza en las primeras {columns, number}.',
  'list.file.oldWorkbook':
    'Es un archivo antiguo de Office, como `.xls`, o tiene contraseña. En ambos casos, no puedo leerlo.',
  'list.file.openDocument': 'Es un archivo OpenDocument, como `.ods`, y no puedo leerlo.',
  'list.file.pdf': 'Es un PDF y no puedo leerlo. Copia sus preguntas en una hoja de cálculo.',
  'list.file.otherFormat': 'Se llame como se llame, no es un archivo CSV, TSV, `.txt` o `.xlsx` que yo pueda leer.',
  'list.file.damaged': 'Ese libro de Excel está dañado o incompleto.',
  'list.file.unclosedQuote':
    'En la fila {row, number}, unas comillas abren una celda y nunca se cierran. Ciérralas o quítalas.',
  'list.file.empty': 'Ese archivo no tiene preguntas.',
  'list.file.oneColumn': 'Ese archivo tiene una sola columna, así que no distingo las preguntas de las respuestas.',
  'list.file.noHeader': 'No sé qué columna de ese archivo tiene las preguntas y cuál las respuestas.',
  'list.file.noKeyColumn':
    'Ese archivo tiene opciones, pero no dice cuáles son correctas. Añade una columna `correcta`, con la letra o el número de cada una.',
  'list.file.sideBySide':
    'Ese archivo tiene dos tablas, una al lado de la otra. Pon todas las preguntas en una sola columna, una debajo de otra.',
  'list.file.notFetched': 'Discord no me entregó el archivo. Súbelo de nuevo.',
  'list.file.foreignHost': 'Ese archivo no está alojado en Discord, así que no lo descargué. Súbelo de nuevo.',
  'list.advice.layout':
    'Titula una columna `pregunta` y otra `respuesta`. Para dar opciones, añade de `incorrecta 1` a `incorrecta 3`. La columna `explicación` es opcional.',
  'list.advice.saveAs':
    '-# Para guardar como CSV: en Excel o LibreOffice, Archivo → Guardar como → CSV UTF-8. En Hojas de cálculo de Google, Archivo → Descargar → CSV.',

  'refusal.tooManyLists':
    'Este servidor ya tiene {lists, number} listas, que es el máximo. Reemplaza una o libera espacio con `/list delete`.',
  'refusal.listChanged': 'Esa lista se eliminó o se reemplazó. `/list show` muestra las actuales.',
  'refusal.listNeedsName': 'Una lista necesita un nombre visible.',
  'refusal.previewExpired': 'Esa vista previa ya se cerró, así que no se guardó nada. Importa el archivo de nuevo.',
  'refusal.importUnderWay': 'Sigo leyendo tu archivo anterior. Envía este cuando llegue su vista previa.',
  'refusal.noSuchList': 'Este servidor no tiene ninguna lista con ese nombre. `/list show` las muestra todas.',
  'refusal.listClosed': 'Esa lista solo la inician docentes. `/list show` indica cuáles están abiertas.',
};
