import type { questions as english } from '../en/questions.ts';
import type { Translated } from '../translator.ts';

export const questions: Translated<typeof english> = {
  'command.answer': 'Répondre à ta question en cours : duel, raid, quiz, défi du jour, devoir ou entraînement',
  'command.answer.value': 'Ta réponse, comme 12 ; -40 ; 0,6 ou 3/4',

  'topic.mixed': 'Mélange',
  'topic.addition': 'Addition',
  'topic.subtraction': 'Soustraction',
  'topic.multiplication': 'Multiplication',
  'topic.division': 'Division',
  'topic.powers': 'Puissances',
  'topic.tables': 'Tables',
  'answers.typed': 'à taper',
  'answers.choices': 'QCM',
  'difficulty.easy': 'facile',
  'difficulty.normal': 'normal',
  'difficulty.hard': 'difficile',
  'difficulty.expert': 'expert',
  'difficulty.master': 'maître',
  'difficulty.rising': 'progressif',

  'question.round': 'arrondis à l’unité',
  'question.wants.number': 'réponds par un nombre',
  'question.answers': '{unnamed, plural, =0 {{answers}} one {{answers} et # autre} other {{answers} et # autres}}',
  'maths.of': '{share} de {amount}',
  'working.method': '{method} :',
  'working.aside': 'Astuce : {line}',
  'working.hint': '💡 **{method}.** {tip}',
  'working.slip': '🔎 {slip}',
  'form.label': 'Ta réponse',
  'form.whole.placeholder': 'Un nombre entier, comme 12 ou -40',
  'form.percentage.placeholder': 'Un pourcentage, comme 35 ou 35 %',
  'form.valueOfX.placeholder': 'La valeur de x, comme 12 ou -4',
  'form.decimal.placeholder': 'Un nombre décimal, comme 0,6 ou 12',
  'form.fraction.placeholder': 'Irréductible, comme 3/4 ou 3/2',
  'form.number.placeholder': 'Un nombre, comme 12 ; 0,6 ou 3/4',
  'form.text.placeholder': 'Les accents comptent, pas les majuscules',
  'verdict.right': '✅ Bravo !',
  'verdict.wrong': '❌ Ce sera pour la prochaine fois :)',
  'verdict.healed': '❤️ +{healed, number}, te voilà à {health, number} PV',
  'verdict.streak': '🔥 {streak, number} d’affilée',

  'refusal.nothingToAnswer':
    'Aucune question ne t’attend. Pour en avoir une : `/practice`, `/quiz` ou `/homework show`.',
  'unreadable.ambiguous':
    'C’est ambigu : ce signe peut séparer les décimales ou les milliers. Ne tape que des chiffres, comme `1000`.',
  'unreadable.notWhole': 'Ce n’est pas un nombre entier. Donne l’entier le plus proche.',
  'unreadable.ambiguousDecimal':
    'C’est ambigu : ce signe peut séparer les décimales ou les milliers. Retire-le pour des milliers, comme `1250`, ou ajoute un 0 pour un décimal, comme `1,2500`.',
  'unreadable.wantsPercentage': 'Ici, il faut un pourcentage entier, comme `35` ou `35 %`.',
  'unreadable.wantsX': 'Ici, x est un nombre entier. Écris par exemple `12` ou `x = -4`.',
  'unreadable.wantsDecimal': 'C’est une fraction, et il faut ici un nombre décimal, comme `0,6`.',
  'unreadable.wantsFraction': 'C’est un nombre décimal, et il faut ici une fraction, comme `3/4` ou `1 1/2`.',
  'unreadable.lowestTerms':
    'Cette fraction n’est pas irréductible. Simplifie-la d’abord : `10/15` devient `2/3`, et `1 4/3` devient `2 1/3`.',
  'unreadable.notADecimal': 'Je n’arrive pas à lire ce nombre. Écris-le en chiffres, comme `0,6` ou `12`.',
  'unreadable.notAFraction':
    'Je n’arrive pas à lire ce nombre. Écris une fraction comme `3/4` ou `1 1/2`. Son dénominateur ne peut pas être 0.',
  'unreadable.expression': 'C’est un calcul. Effectue-le, et donne seulement le résultat.',
  'unreadable.severalNumbers': 'Il y a plusieurs nombres. N’en donne qu’un.',
  'unreadable.notANumber': 'Je n’arrive pas à lire ce nombre. Écris-le en chiffres, comme `12` ou `-40`.',
  'unreadable.tooLarge': 'Ce nombre est trop grand : aucune réponse ne dépasse 15 chiffres.',
  'unreadable.tooLong': 'C’est trop long : une réponse compte au plus {max, number} caractères.',
  'unreadable.blank': 'Tu n’as rien écrit. Tape ta réponse.',
  'unreadable.noCost': 'Tu gardes ton essai.',
};
