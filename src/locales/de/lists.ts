import type { lists as english } from '../en/lists.ts';
import type { Translated } from '../translator.ts';

export const lists: Translated<typeof english> = {
  'command.list': 'Eigene Fragen für Quiz, Übung und Hausaufgaben',
  'command.list.import': 'Für Lehrkräfte: eine Liste aus einer Tabelle oder Textdatei erstellen',
  'command.list.import.name': 'Wie die Liste heißen soll',
  'command.list.import.file': 'Eine CSV-, TSV-, .txt- oder .xlsx-Datei mit einer Frage und ihrer Antwort pro Zeile',
  'command.list.import.open': 'Alle dürfen sie starten und sehen so ihre Lösungen. Sonst dürfen es nur Lehrkräfte',
  'command.list.show': 'Die Fragenlisten dieses Servers',
  'command.list.show.name': 'Nur diese Liste. Lehrkräfte können sie herunterladen',
  'command.list.delete': 'Für Lehrkräfte: eine Liste löschen',
  'command.list.delete.name': 'Welche Liste gelöscht werden soll',

  'list.size': '{count, plural, one {# Frage} other {# Fragen}}',
  'list.open': 'Offen für alle',
  'list.closed': '🔒 Nur Lehrkräfte starten sie',
  'list.answers': '{count, plural, one {Antwort} other {Antworten}}: **{answers}**',
  'list.lost':
    '⚠️ {count, plural, one {# gespeicherte Frage ist} other {# gespeicherte Fragen sind}} beschädigt. Importiere die Datei noch mal, dann ist die Liste wieder vollständig.',
  'list.all.title': '📋 Fragenlisten',
  'list.all.teacher': '`/list show` mit `name` öffnet eine Liste zum Prüfen oder Herunterladen.',
  'list.none.teacher': 'Dieser Server hat noch keine Listen. `/list import` erstellt eine aus einer Tabelle.',
  'list.none.pupil': 'Dieser Server hat noch keine Listen. Lehrkräfte können mit `/list import` eine anlegen.',
  'list.howToStart.teacher': 'Wähle sie als `list` bei `/quiz`, `/practice` oder `/homework set`.',
  'list.howToStart.pupil': 'Wähle eine offene Liste als `list` bei `/quiz` oder `/practice`.',
  'list.download.note': 'Um die Liste zu ändern, bearbeite diese Datei und importiere sie unter demselben Namen.',
  'list.download.large':
    'Diese Datei ist größer als {megabytes, number} MB. Speichere sie vor einem neuen Import als Excel-Arbeitsmappe, die ist kleiner.',
  'list.delete.title': '{name} löschen?',
  'list.delete.whatGoes':
    '{count, plural, one {Die Frage darin ist} other {Die # Fragen darin sind}} dann endgültig weg. Laufende Spiele und Hausaufgaben behalten ihre Fragen, aber ein Termin mit dieser Liste kann nicht starten.',
  'list.deleted': '**{name}** ist gelöscht.',
  'list.kept': 'Es wurde nichts gelöscht.',

  'list.preview.intro': 'Vorschau: So sehen die ersten Fragen im Spiel aus.',
  'list.preview.notSaved': 'Gespeichert wird erst, wenn du „Speichern“ drückst. Diese Vorschau verfällt {when}.',
  'list.preview.replaces':
    '⚠️ Speichern ersetzt **{name}** samt {count, plural, one {# Frage} other {# Fragen}}. Laufende Spiele und Hausaufgaben behalten ihre Fragen.',
  'list.preview.nameTaken':
    'Noch nicht gespeichert: Seit deiner Vorschau wurde eine andere Liste unter diesem Namen gespeichert.',
  'list.save': 'Speichern',
  'list.saved': '✅ Die Liste ist gespeichert.',
  'list.discarded': 'Es wurde nichts gespeichert.',

  'list.note.thousands':
    '**{text}** wurde als **{value, number}** gelesen, also mit Tausendertrennzeichen{others, plural, =0 {} one {, ebenso # weitere solche Zahl} other {, ebenso # weitere solche Zahlen}}.',
  'list.note.decimal':
    '**{text}** wurde als Dezimalzahl **{value, number}** gelesen{others, plural, =0 {} one {, ebenso # weitere solche Zahl} other {, ebenso # weitere solche Zahlen}}.',
  'list.note.markFrom.numbers': 'So schreibt die Datei auch ihre anderen Zahlen.',
  'list.note.markFrom.semicolons': 'Dateien mit Semikolons zwischen den Zellen schreiben ein Halb meist als 0,5.',
  'list.note.markFrom.commas': 'Dateien mit Kommas zwischen den Zellen schreiben ein Halb meist als 0.5.',
  'list.note.markFrom.language': 'So schreibt man Zahlen in deiner Discord-Sprache.',
  'list.note.markAdvice':
    'Stimmt das nicht, lass Tausendertrennzeichen weg oder häng an solche Dezimalzahlen eine Null an.',
  'list.note.dated':
    "**{text}** in Zeile {row, number} sieht aus wie ein Datum oder eine Uhrzeit. Falls du einen Bruch oder ein Verhältnis eingegeben hast, hat das Tabellenprogramm den Wert verändert: Gib ihn mit einem Apostroph davor neu ein, etwa `''1/2`.",
  'list.note.accented':
    'Die Datei ist nicht in UTF-8, prüfe also Umlaute und Akzente: In Zeile {row, number} steht **{text}**. Stimmt das nicht, speichere sie als CSV UTF-8.',
  'list.note.sheet': 'Nur das Tabellenblatt **{sheet}** wurde gelesen.',
  'list.note.noHeader':
    'Ich habe keine Kopfzeile gefunden, deshalb gilt Zeile {row, number} als Frage. Ist sie die Kopfzeile, schreib dort `Frage` und `Antwort`.',
  'list.note.unread':
    '{count, plural, one {Diese Spalte wurde} other {Diese Spalten wurden}} nicht gelesen: {columns}.',
  'list.note.commas':
    'Kommas trennen gültige Antworten, etwa in Zeile {row, number}. Sollen die Kommas bleiben, nenne die Spalte `Antwort`.',
  'list.note.rounded':
    'In {count, plural, one {# Zeile} other {# Zeilen}} wurde eine Zahl so gelesen, wie die Zelle sie anzeigt, also gerundet.',

  'list.leftOut': '⚠️ {count, plural, one {# Zeile} other {# Zeilen}} ausgelassen',
  'list.leftOut.row': '**Zeile {row, number}** · {text}',
  'list.leftOut.rows': '**{count, plural, one {Zeile} other {Zeilen}} {rows}**',
  'list.leftOut.manyRows': '**Zeilen {rows} und {more, number} weitere**',
  'list.leftOut.inFile': 'In dieser Datei stehen sie alle.',
  'list.row.date':
    "Das Tabellenprogramm hat aus einer Zelle ein Datum oder eine Uhrzeit gemacht. Gib sie mit einem Apostroph davor neu ein, etwa `''1/2`, dann bleibt sie Text.",
  'list.row.formula': 'Eine Formel hat einen Fehler oder kein Ergebnis. Trag stattdessen den Wert ein.',
  'list.row.shortened':
    'Das Tabellenprogramm hat bei einer langen Zahl Ziffern abgeschnitten. Speichere die Datei als `.xlsx`, dann bleiben sie erhalten.',
  'list.row.media': 'Die Frage braucht ein Bild, einen Ton oder einen Lückentext, aber eine Liste enthält nur Text.',
  'list.row.brokenText':
    'Beim Speichern der Datei sind Buchstaben verloren gegangen. Gib sie neu ein und speichere als CSV UTF-8.',
  'list.row.strayQuote':
    'Ein Anführungszeichen öffnet eine Zelle, die bis in die nächsten Zeilen reicht. Schließe oder entferne es.',
  'list.row.extraCells':
    'Es gibt mehr Zellen als Spalten. Setz Zellen mit Komma in Anführungszeichen oder gib jeder Spalte eine Überschrift.',
  'list.row.aboveHeader': 'Das steht über der Kopfzeile.',
  'list.row.repeatedHeader': 'Hier wiederholt sich die Kopfzeile.',
  'list.row.noQuestion': 'Die Frage fehlt.',
  'list.row.noAnswer': 'Die Antwort fehlt.',
  'list.row.strayBar': 'Ein `|` trennt gültige Antworten. Gehört es zur Antwort, schreib `\\|`.',
  'list.row.unmarked': 'Keine Auswahlantwort ist als richtig markiert.',
  'list.row.markedMissing':
    'Was als richtig markiert ist, steht nicht zur Auswahl. Stehen dort nur die falschen Antworten, nenne die Spalten `falsch 1` bis `falsch 3`.',
  'list.row.markedAmbiguous':
    'Die Lösung könnte eine Auswahlantwort oder deren Nummer sein. Markiere sie mit einem Buchstaben von A bis D.',
  'list.row.choiceCount':
    'Eine Auswahlfrage braucht {leastChoices, number} bis {choices, number} verschiedene Antworten.',
  'list.row.rightAndWrong': 'Dieselbe Auswahlantwort ist richtig und falsch zugleich.',
  'list.row.tooManyAnswers': 'Es gibt mehr als {acceptedAnswers, number} gültige Antworten.',
  'list.row.tooLong':
    'Eine Frage darf {questionLength, number} Zeichen haben, eine Antwort {answerLength, number} und eine Erklärung {explanationLength, number}.',

  'list.noUsableRow': 'Keine Zeile dieser Datei ergibt eine Frage.',
  'list.file.tooLarge':
    'Diese Datei ist größer als {fileMegabytes, number} MB. Entferne Bilder oder teile sie in zwei Listen auf.',
  'list.file.unzipsTooLarge':
    'Diese Arbeitsmappe ist entpackt zu groß: Erlaubt sind {unzippedMegabytes, number} MB. Speichere nur das Blatt mit den Fragen.',
  'list.file.tooManyQuestions':
    'Diese Datei hat zu viele Zeilen: Eine Liste fasst {questions, number} Fragen. Lösche überflüssige Zeilen oder teile sie in zwei Listen auf.',
  'list.file.tooWide':
    'Diese Datei hat zu viele Spalten. Lösche die ohne Fragen oder Antworten und beginne in den ersten {columns, number}.',
  'list.file.oldWorkbook':
    'Das ist eine alte Office-Datei, etwa `.xls`, oder eine mit Passwort. Beides kann ich nicht lesen.',
  'list.file.openDocument': 'Das ist eine OpenDocument-Datei, etwa `.ods`. Die kann ich nicht lesen.',
  'list.file.pdf': 'Das ist ein PDF, und das kann ich nicht lesen. Kopiere die Fragen in eine Tabelle.',
  'list.file.otherFormat': 'Das ist keine lesbare CSV-, TSV-, `.txt`- oder `.xlsx`-Datei, auch wenn sie so heißen mag.',
  'list.file.damaged': 'Diese Arbeitsmappe ist beschädigt oder unvollständig.',
  'list.file.unclosedQuote':
    'Ein Anführungszeichen in Zeile {row, number} öffnet eine Zelle und wird nie geschlossen. Schließe oder entferne es.',
  'list.file.empty': 'Diese Datei enthält keine Fragen.',
  'list.file.oneColumn': 'Diese Datei hat nur eine Spalte. So kann ich Fragen und Antworten nicht auseinanderhalten.',
  'list.file.noHeader': 'Ich erkenne nicht, in welcher Spalte die Fragen stehen und in welcher die Antworten.',
  'list.file.noKeyColumn':
    'Diese Datei hat Auswahlantworten, sagt aber nicht, welche stimmen. Ergänze eine Spalte `richtig` mit dem jeweiligen Buchstaben oder der Nummer.',
  'list.file.sideBySide':
    'Diese Datei hat zwei Tabellen nebeneinander. Setze alle Fragen untereinander in eine Spalte.',
  'list.file.notFetched': 'Discord hat die Datei nicht geliefert. Lade sie noch mal hoch.',
  'list.file.foreignHost':
    'Diese Datei liegt nicht bei Discord, deshalb habe ich sie nicht abgerufen. Lade sie noch mal hoch.',
  'list.advice.layout':
    'Nenne eine Spalte `Frage` und eine `Antwort`. Für Auswahlfragen ergänze `falsch 1` bis `falsch 3`. Eine `Erklärung` ist optional.',
  'list.advice.saveAs':
    '-# Als CSV speichern: in Excel oder LibreOffice mit Datei → Speichern unter → CSV UTF-8, in Google Tabellen mit Datei → Herunterladen → CSV.',

  'refusal.tooManyLists':
    'Dieser Server hat {lists, number} Listen, mehr gehen nicht. Überschreibe eine oder schaff mit `/list delete` Platz.',
  'refusal.listChanged': 'Diese Liste wurde gelöscht oder ersetzt. `/list show` zeigt den aktuellen Stand.',
  'refusal.listNeedsName': 'Eine Liste braucht einen sichtbaren Namen.',
  'refusal.previewExpired':
    'Diese Vorschau ist nicht mehr offen, es wurde also nichts gespeichert. Importiere die Datei noch mal.',
  'refusal.importUnderWay': 'Ich lese noch deine letzte Datei. Schick diese hier, sobald die Vorschau da ist.',
  'refusal.noSuchList': 'Eine Liste mit diesem Namen gibt es hier nicht. `/list show` zeigt alle.',
  'refusal.listClosed': 'Diese Liste können nur Lehrkräfte starten. `/list show` zeigt, welche für alle offen sind.',
};
