/**
 * What a column may be headed, in English, Spanish, German, French and Portuguese, without accents. Where two columns
 * have one role, the word that stands first here wins.
 */
const HEADINGS = {
  question: `question, question text, questions, pregunta, preguntas, frage, fragen, fragetext, pergunta, perguntas, questao,
    questoes, aufgabe, aufgaben, enunciado, enonce, prompt, problem, problema, probleme, exercise, ejercicio, exercice,
    exercicio, front, anverso, vorderseite, recto, frente, term, termino, begriff, terme, termo, q`,
  answer: `correct answer, correct answers, right answer, correct option, respuesta correcta, respuestas correctas,
    richtige antwort, richtige antworten, bonne reponse, bonnes reponses, reponse correcte, resposta correta,
    respostas corretas, resposta certa, answer, answers, respuesta, respuestas, antwort, antworten, reponse, reponses,
    resposta, respostas, correct, correcta, richtig, correta, gabarito, result, resultado, ergebnis, resultat, solution,
    solucion, losung, loesung, solucao, back, reverso, ruckseite, verso, definition, definicion, definicao`,
  wrong: `wrong, wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers, distractor, incorrecta,
    respuesta incorrecta, falsa, falsch, falsche antwort, falsche antworten, faux, fausse, mauvaise reponse,
    fausse reponse, reponse incorrecte, errada, incorreta, resposta errada, resposta incorreta`,
  option: 'option, choice, opcion, auswahl, choix, proposition, opcao, alternativa',
  explanation: `explanation, explicacion, erklarung, erklaerung, erlauterung, explication, explicacao, answer explanation,
    feedback, comment, comentario, kommentar, commentaire`,
  type: 'type, question type, tipo, typ',
  decimalMark: 'decimal mark',
  timeLimit: 'time limit, time in seconds, limite de tiempo, zeitlimit, limite de temps, limite de tempo',
  /** Other programs' templates have these, and nobody misses them. */
  ignored: 'number, no, nr, n, id, question number, instructions, render as, typing answer',
};

export type Role = keyof typeof HEADINGS;

export interface Heading {
  role: Role;
  word: string;
  /** Lower is a surer sign of the role. */
  rank: number;
  /** 2 for `Answer 2` and for `Option B`. */
  index?: number;
  lettered?: boolean;
}

const BY_WORD = new Map(
  Object.entries(HEADINGS).flatMap(([role, words]) =>
    words.split(',').map((spaced, rank): [string, Heading] => {
      const word = spaced.replace(/\s/g, '');
      return [word, { role: role as Role, word, rank }];
    }),
  ),
);

const LONGEST_HEADING = 200;
/** Templates add advice, as in `Answer 3 (Optional)` and `Question - max 120 characters`. */
const ADVICE = /\([^()]*\)|\s[-–—]\s.*/gs;
const INDEXED = /^(?<word>.*?)(?:(?<digits>\d+)|(?<!\p{L})(?<letter>[a-f]))$/u;

/** Case, accents, spacing and punctuation do not matter. */
export function readHeading(text: string): Heading | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(ADVICE, '')
    .replace(/#\s*$/, ' number')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const whole = BY_WORD.get(words.replaceAll(' ', ''));
  if (whole) return whole;

  const { word = '', digits, letter } = INDEXED.exec(words)?.groups ?? {};
  const heading = BY_WORD.get(letter && !word ? 'option' : word.replaceAll(' ', ''));
  return heading && { ...heading, index: letter ? letterIndex(letter) : Number(digits), lettered: !!letter };
}

export function letterIndex(letter: string): number {
  return 'abcdef'.indexOf(letter.toLowerCase()) + 1;
}
