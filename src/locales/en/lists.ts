export const lists = {
  'command.list': 'Your own questions, for quizzes, practice and homework',
  'command.list.import': 'For teachers: make a list from a spreadsheet or text file',
  'command.list.import.name': 'What to call the list',
  'command.list.import.file': 'A CSV, TSV, .txt or .xlsx file, with a question and its answer in each row',
  'command.list.import.open': 'Let anyone start it, and so see its answers. Otherwise only teachers can',
  'command.list.show': 'The question lists of this server',
  'command.list.show.name': 'Only this list. Teachers can download it',
  'command.list.delete': 'For teachers: delete a list',
  'command.list.delete.name': 'The list to delete',

  'list.size': '{count, plural, one {# question} other {# questions}}',
  'list.open': 'Open to all',
  'list.closed': '🔒 Teachers start it',
  'list.answers': '{count, plural, one {Answer} other {Answers}}: **{answers}**',
  'list.lost':
    '⚠️ {count, plural, one {# question was} other {# questions were}} damaged in storage. Import the file again to have the whole list.',
  'list.all.title': '📋 Question lists',
  'list.all.teacher': '`/list show` with a `name` opens one, to check or download.',
  'list.none.teacher': 'This server has no lists yet. `/list import` makes one from a spreadsheet.',
  'list.none.pupil': 'This server has no lists yet. A teacher can add one with `/list import`.',
  'list.howToStart.teacher': 'Choose it as the `list` of `/quiz`, `/practice` or `/homework set`.',
  'list.howToStart.pupil': 'Choose an open list as the `list` of `/quiz` or `/practice`.',
  'list.download.note': 'Edit this file and import it under the same name to change the list.',
  'list.download.large':
    'This file is over {megabytes, number} MB. To import it again, first save it as an Excel workbook, which is smaller.',
  'list.delete.title': 'Delete {name}?',
  'list.delete.whatGoes':
    '{count, plural, one {Its question goes} other {Its # questions go}} for good. Games and homework under way keep theirs, but a schedule that names the list cannot start.',
  'list.deleted': '**{name}** is deleted.',
  'list.kept': 'Nothing was deleted.',

  'list.preview.intro': 'A preview: this is how players will see the first questions.',
  'list.preview.notSaved': 'Nothing is saved until you press Save. This preview expires {when}.',
  'list.preview.replaces':
    '⚠️ Saving replaces **{name}** and its {count, plural, one {# question} other {# questions}}. Games and homework under way keep theirs.',
  'list.preview.nameTaken': 'Not saved yet: another list was saved under this name after your preview.',
  'list.save': 'Save',
  'list.saved': '✅ The list is saved.',
  'list.discarded': 'Nothing was saved.',

  'list.note.thousands':
    '**{text}** was read as **{value, number}**, with a thousands mark{others, plural, =0 {} one {, and so was # more like it} other {, and so were # more like it}}.',
  'list.note.decimal':
    '**{text}** was read as the decimal **{value, number}**{others, plural, =0 {} one {, and so was # more like it} other {, and so were # more like it}}.',
  'list.note.markFrom.numbers': 'That is how the file writes its other numbers.',
  'list.note.markFrom.semicolons': 'Files with semicolons between their cells usually write a half as 0,5.',
  'list.note.markFrom.commas': 'Files with commas between their cells usually write a half as 0.5.',
  'list.note.markFrom.language': 'That is how your Discord language writes numbers.',
  'list.note.markAdvice': 'If it is wrong, leave out thousands marks, or add a zero to the end of such a decimal.',
  'list.note.dated':
    "**{text}** in row {row, number} looks like a date or a time. If you typed a fraction or a ratio, the spreadsheet changed it: type it again with an apostrophe first, as in `''1/2`.",
  'list.note.accented':
    'The file is not UTF-8, so check its accents: row {row, number} has **{text}**. If that is wrong, save it as CSV UTF-8.',
  'list.note.sheet': 'Only the sheet **{sheet}** was read.',
  'list.note.noHeader':
    'No header was found, so row {row, number} is a question. If it is the header, word it `question` and `answer`.',
  'list.note.unread': '{count, plural, one {This column was} other {These columns were}} not read: {columns}.',
  'list.note.commas':
    'Commas separate accepted answers, as in row {row, number}. To keep the commas, head that column `answer`.',
  'list.note.rounded':
    'In {count, plural, one {# row} other {# rows}}, a number was read as its cell shows it, which is rounded.',

  'list.leftOut': '⚠️ {count, plural, one {# row} other {# rows}} left out',
  'list.leftOut.row': '**Row {row, number}** · {text}',
  'list.leftOut.rows': '**{count, plural, one {Row} other {Rows}} {rows}**',
  'list.leftOut.manyRows': '**Rows {rows} and {more, number} more**',
  'list.leftOut.inFile': 'This file names every one.',
  'list.row.date':
    "The spreadsheet made a cell a date or a time. Type it again with an apostrophe first, as in `''1/2`, to keep it as text.",
  'list.row.formula': 'A formula has an error or no result. Type the value in its place.',
  'list.row.shortened':
    'The spreadsheet dropped digits from a long number. Save the file as `.xlsx`, which keeps them.',
  'list.row.media': 'It needs a picture, a sound or a cloze, and a list holds only text.',
  'list.row.brokenText': 'Some letters were lost when the file was saved. Type them again, and save as CSV UTF-8.',
  'list.row.strayQuote': 'A quotation mark opens a cell, which runs on into the next rows. Close or remove it.',
  'list.row.extraCells':
    'There are more cells than columns. Put quotation marks around a cell with a comma in it, or give each column a heading.',
  'list.row.aboveHeader': 'It stands above the header.',
  'list.row.repeatedHeader': 'It repeats the header.',
  'list.row.noQuestion': 'There is no question.',
  'list.row.noAnswer': 'There is no answer.',
  'list.row.strayBar': 'A `|` separates accepted answers. Write `\\|` for one that is part of an answer.',
  'list.row.unmarked': 'No choice is marked as right.',
  'list.row.markedMissing':
    'What is marked as right is not one of the choices. If those are only the wrong ones, head them `wrong 1` to `wrong 3`.',
  'list.row.markedAmbiguous':
    'The right answer could be a choice or the number of one. Mark choices by letter, from A to D.',
  'list.row.choiceCount':
    'A question with choices needs from {leastChoices, number} to {choices, number} different ones.',
  'list.row.rightAndWrong': 'The same choice is both right and wrong.',
  'list.row.tooManyAnswers': 'There are over {acceptedAnswers, number} accepted answers.',
  'list.row.tooLong':
    'A question can have {questionLength, number} characters, an answer {answerLength, number} and an explanation {explanationLength, number}.',

  'list.noUsableRow': 'No row of that file makes a question.',
  'list.file.tooLarge':
    'That file is over {fileMegabytes, number} MB. Take out any pictures, or split it into two lists.',
  'list.file.unzipsTooLarge':
    'That workbook is too large once unpacked: the limit is {unzippedMegabytes, number} MB. Save only the sheet of questions.',
  'list.file.tooManyQuestions':
    'That file has too many rows: a list holds {questions, number} questions. Delete spare rows, or split it into two lists.',
  'list.file.tooWide':
    'That file has too many columns. Delete those without questions or answers, and start in the first {columns, number}.',
  'list.file.oldWorkbook': 'That is an old Office file, such as `.xls`, or one with a password. I cannot read either.',
  'list.file.openDocument': 'That is an OpenDocument file, such as `.ods`, which I cannot read.',
  'list.file.pdf': 'That is a PDF, which I cannot read. Copy its questions into a spreadsheet.',
  'list.file.otherFormat': 'That is not a CSV, TSV, `.txt` or `.xlsx` file that I can read, whatever its name.',
  'list.file.damaged': 'That workbook is damaged or incomplete.',
  'list.file.unclosedQuote':
    'A quotation mark in row {row, number} opens a cell and is never closed. Close or remove it.',
  'list.file.empty': 'That file has no questions in it.',
  'list.file.oneColumn': 'That file has only one column, so I cannot tell the questions from their answers.',
  'list.file.noHeader': 'I cannot tell which column of that file holds the questions and which the answers.',
  'list.file.noKeyColumn':
    'That file has choices, but does not say which are right. Add a column `correct`, with each right letter or number.',
  'list.file.sideBySide':
    'That file has two tables side by side. Put all its questions in one column, one under another.',
  'list.file.notFetched': 'Discord did not hand over the file. Upload it again.',
  'list.file.foreignHost': 'That file is not stored by Discord, so I did not fetch it. Upload it again.',
  'list.advice.layout':
    'Head one column `question` and another `answer`. For choices, add `wrong 1` to `wrong 3`. An `explanation` is optional.',
  'list.advice.saveAs':
    '-# To save as CSV: in Excel or LibreOffice, File → Save As → CSV UTF-8. In Google Sheets, File → Download → CSV.',

  'refusal.tooManyLists':
    'This server has {lists, number} lists, which is the most it can keep. Save over one, or free a place with `/list delete`.',
  'refusal.listChanged': 'That list has been deleted or replaced. `/list show` has the lists as they are now.',
  'refusal.listNeedsName': 'A list needs a name that can be seen.',
  'refusal.previewExpired': 'That preview is no longer open, so nothing was saved. Import the file again.',
  'refusal.importUnderWay': 'I am still reading your last file. Send this one once its preview has arrived.',
  'refusal.noSuchList': 'This server has no list of that name. `/list show` names them all.',
  'refusal.listClosed': 'Only a teacher can start that list. `/list show` marks the ones that are open to all.',
} as const;
