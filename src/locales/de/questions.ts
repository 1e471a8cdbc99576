import type { questions as english } from '../en/questions.ts';
import type { Translated } from '../translator.ts';

export const questions: Translated<typeof english> = {
  'command.answer': 'Beantworte deine offene Aufgabe in Duell, Raid, Quiz, Tagesrunde, Hausaufgabe oder Übung',
  'command.answer.value': 'Deine Antwort, z. B. 12 oder -40 oder 0,6 oder 3/4',

  'topic.mixed': 'Gemischt',
  'topic.addition': 'Addition',
  'topic.subtraction': 'Subtraktion',
  'topic.multiplication': 'Multiplikation',
  'topic.division': 'Division',
  'topic.powers': 'Potenzen',
  'topic.tables': 'Einmaleins',
  'answers.typed': 'eintippen',
  'answers.choices': 'auswählen',
  'difficulty.easy': 'leicht',
  'difficulty.normal': 'normal',
  'difficulty.hard': 'schwer',
  'difficulty.expert': 'Profi',
  'difficulty.master': 'Meister',
  'difficulty.rising': 'ansteigend',

  'question.round': 'runde auf eine ganze Zahl',
  'question.wants.number': 'antworte mit einer Zahl',
  'question.answers': '{unnamed, plural, =0 {{answers}} other {{answers} und # weitere}}',
  'maths.of': '{share} von {amount}',
  'working.method': '{method}:',
  'working.aside': 'Trick: {line}',
  'working.hint': '💡 **{method}.** {tip}',
  'working.slip': '🔎 {slip}',
  'form.label': 'Deine Antwort',
  'form.whole.placeholder': 'Eine ganze Zahl, z. B. 12 oder -40',
  'form.percentage.placeholder': 'In Prozent, z. B. 35 oder 35\u00a0%',
  'form.valueOfX.placeholder': 'Der Wert von x, z. B. 12 oder -4',
  'form.decimal.placeholder': 'Eine Dezimalzahl, z. B. 0,6 oder 12',
  'form.fraction.placeholder': 'Gekürzt, z. B. 3/4 oder 1 1/2',
  'form.number.placeholder': 'Eine Zahl, z. B. 12 oder 0,6 oder 3/4',
  'form.text.placeholder': 'Groß/klein ist egal, Umlaute und Akzente nicht',
  'verdict.right': '✅ Gut gemacht!',
  'verdict.wrong': '❌ Nächstes Mal klappt’s :)',
  'verdict.healed': '❤️ +{healed, number}, jetzt {health, number}',
  'verdict.streak': '🔥 {streak, number} in Folge',

  'refusal.nothingToAnswer':
    'Du hast keine offene Aufgabe. Hol dir eine mit `/practice`, `/quiz` oder `/homework show`.',
  'unreadable.ambiguous':
    'Das ist nicht eindeutig: Das Zeichen könnte Dezimalstellen oder Tausender abtrennen. Tippe nur Ziffern ein, etwa `1000`.',
  'unreadable.notWhole': 'Das ist keine ganze Zahl. Runde auf eine ganze Zahl.',
  'unreadable.ambiguousDecimal':
    'Das ist nicht eindeutig: Das Zeichen könnte Dezimalstellen oder Tausender abtrennen. Lass es bei Tausendern weg, etwa `1250`, oder häng bei einer Dezimalzahl eine 0 an, etwa `1,2500`.',
  'unreadable.wantsPercentage': 'Gesucht ist eine ganze Prozentzahl, etwa `35` oder `35\u00a0%`.',
  'unreadable.wantsX': 'Hier ist x eine ganze Zahl. Schreib etwa `12` oder `x = -4`.',
  'unreadable.wantsDecimal': 'Das ist ein Bruch. Gesucht ist eine Dezimalzahl, etwa `0,6`.',
  'unreadable.wantsFraction': 'Das ist eine Dezimalzahl. Gesucht ist ein Bruch, etwa `3/4` oder `1 1/2`.',
  'unreadable.lowestTerms':
    'Das lässt sich noch kürzen oder umwandeln: Aus `10/15` wird `2/3`, und aus `1 4/3` wird `2 1/3`.',
  'unreadable.notADecimal': 'Das erkenne ich nicht als Zahl. Nimm Ziffern, etwa `0,6` oder `12`.',
  'unreadable.notAFraction':
    'Das erkenne ich nicht als Zahl. Schreib einen Bruch wie `3/4` oder `1 1/2`. Der Nenner darf nicht 0 sein.',
  'unreadable.expression': 'Das ist eine Rechnung. Rechne sie aus und gib nur das Ergebnis an.',
  'unreadable.severalNumbers': 'Das sind mehrere Zahlen. Gib nur eine an.',
  'unreadable.notANumber': 'Das erkenne ich nicht als Zahl. Nimm Ziffern, etwa `12` oder `-40`.',
  'unreadable.tooLarge': 'Diese Zahl ist zu groß: Keine Lösung hat mehr als 15 Stellen.',
  'unreadable.tooLong': 'Das ist zu lang: Eine Antwort hat höchstens {max, number} Zeichen.',
  'unreadable.blank': 'Das Feld war leer. Tippe deine Antwort ein.',
  'unreadable.noCost': 'Deinen Versuch hast du noch.',
};
