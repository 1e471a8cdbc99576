import type { lists as english } from '../en/lists.ts';
import type { Translated } from '../translator.ts';

export const lists: Translated<typeof english> = {
  'command.list': 'Tes propres questions, pour les quiz, l’entraînement et les devoirs',
  'command.list.import': 'Pour les profs : créer une liste à partir d’un tableur ou d’un fichier texte',
  'command.list.import.name': 'Le nom de la liste',
  'command.list.import.file': 'Un fichier CSV, TSV, .txt ou .xlsx, avec une question et sa réponse par ligne',
  'command.list.import.open':
    'Laisser tout le monde la lancer, et donc voir ses réponses. Sinon, elle est réservée aux profs',
  'command.list.show': 'Les listes de questions du serveur',
  'command.list.show.name': 'Seulement cette liste. Les profs peuvent la télécharger',
  'command.list.delete': 'Pour les profs : supprimer une liste',
  'command.list.delete.name': 'La liste à supprimer',

  'list.size': '{count, plural, one {# question} other {# questions}}',
  'list.open': 'Ouverte à tout le monde',
  'list.closed': '🔒 Lancée par les profs',
  'list.answers': '{count, plural, one {Réponse} other {Réponses}} : **{answers}**',
  'list.lost':
    '⚠️ {count, plural, one {# question enregistrée est endommagée} other {# questions enregistrées sont endommagées}}. Réimporte le fichier pour retrouver la liste entière.',
  'list.all.title': '📋 Listes de questions',
  'list.all.teacher': '`/list show` avec `name` ouvre une liste, pour la vérifier ou la télécharger.',
  'list.none.teacher': 'Ce serveur n’a pas encore de liste. `/list import` en crée une à partir d’un tableur.',
  'list.none.pupil': 'Ce serveur n’a pas encore de liste. Les profs peuvent en ajouter avec `/list import`.',
  'list.howToStart.teacher': 'Choisis-la dans l’option `list` de `/quiz`, `/practice` ou `/homework set`.',
  'list.howToStart.pupil': 'Choisis une liste ouverte dans l’option `list` de `/quiz` ou `/practice`.',
  'list.download.note': 'Pour changer la liste, modifie ce fichier et importe-le sous le même nom.',
  'list.download.large':
    'Ce fichier dépasse {megabytes, number} Mo. Pour le réimporter, enregistre-le d’abord en classeur Excel, plus léger.',
  'list.delete.title': 'Supprimer {name} ?',
  'list.delete.whatGoes':
    '{count, plural, one {Sa question sera supprimée} other {Ses # questions seront supprimées}} pour de bon. Les parties et les devoirs en cours gardent les leurs, mais un rendez-vous qui utilise cette liste ne pourra plus démarrer.',
  'list.deleted': 'La liste **{name}** est supprimée.',
  'list.kept': 'Rien n’a été supprimé.',

  'list.preview.intro': 'Aperçu : voici comment les premières questions s’afficheront en jeu.',
  'list.preview.notSaved': 'Rien n’est gardé tant que tu n’appuies pas sur Enregistrer. Cet aperçu expire {when}.',
  'list.preview.replaces':
    '⚠️ Enregistrer remplacera **{name}** et {count, plural, one {sa question} other {ses # questions}}. Les parties et les devoirs en cours gardent les leurs.',
  'list.preview.nameTaken': 'Pas encore enregistrée : une autre liste a pris ce nom depuis ton aperçu.',
  'list.save': 'Enregistrer',
  'list.saved': '✅ La liste est enregistrée.',
  'list.discarded': 'Rien n’a été enregistré.',

  'list.note.thousands':
    '**{text}** a été lu comme **{value, number}**, avec un séparateur de milliers{others, plural, =0 {} one {, de même que # autre nombre} other {, de même que # autres nombres}}.',
  'list.note.decimal':
    '**{text}** a été lu comme le décimal **{value, number}**{others, plural, =0 {} one {, de même que # autre nombre} other {, de même que # autres nombres}}.',
  'list.note.markFrom.numbers': 'C’est ainsi que le fichier écrit ses autres nombres.',
  'list.note.markFrom.semicolons': 'Dans les fichiers séparés par des points-virgules, un demi s’écrit en général 0,5.',
  'list.note.markFrom.commas': 'Dans les fichiers séparés par des virgules, un demi s’écrit en général 0.5.',
  'list.note.markFrom.language': 'C’est ainsi que les nombres s’écrivent dans la langue de ton Discord.',
  'list.note.markAdvice':
    'Si c’est une erreur, retire les séparateurs de milliers, ou ajoute un zéro à la fin de ces décimaux.',
  'list.note.dated':
    "**{text}**, à la ligne {row, number}, ressemble à une date ou à une heure. Si tu as tapé une fraction ou un rapport, le tableur a changé la valeur : retape-la avec une apostrophe devant, comme `''1/2`.",
  'list.note.accented':
    'Le fichier n’est pas en UTF-8, vérifie donc ses accents : la ligne {row, number} contient **{text}**. Si c’est faux, enregistre-le en CSV UTF-8.',
  'list.note.sheet': 'Seule la feuille **{sheet}** a été lue.',
  'list.note.noHeader':
    'Aucun en-tête trouvé : la ligne {row, number} est donc une question. Si c’est l’en-tête, écris-y `question` et `réponse`.',
  'list.note.unread':
    '{count, plural, one {Cette colonne n’a pas été lue} other {Ces colonnes n’ont pas été lues}} : {columns}.',
  'list.note.commas':
    'Les virgules séparent les réponses acceptées, comme à la ligne {row, number}. Pour les garder, intitule cette colonne `réponse`.',
  'list.note.rounded':
    'Sur {count, plural, one {# ligne} other {# lignes}}, un nombre a été lu tel que sa cellule l’affiche, donc arrondi.',

  'list.leftOut': '⚠️ {count, plural, one {# ligne écartée} other {# lignes écartées}}',
  'list.leftOut.row': '**Ligne {row, number}** · {text}',
  'list.leftOut.rows': '**{count, plural, one {Ligne} other {Lignes}} {rows}**',
  'list.leftOut.manyRows': '**Lignes {rows} et {more, plural, one {# autre} other {# autres}}**',
  'list.leftOut.inFile': 'Ce fichier les cite toutes.',
  'list.row.date':
    "Le tableur a changé une cellule en date ou en heure. Retape-la avec une apostrophe devant, comme `''1/2`, pour qu’elle reste du texte.",
  'list.row.formula': 'Une formule est en erreur ou sans résultat. Tape la valeur à sa place.',
  'list.row.shortened':
    'Le tableur a tronqué un nombre long. Enregistre le fichier en `.xlsx`, qui garde tous les chiffres.',
  'list.row.media':
    'La question demande une image, un son ou un texte à trous, et une liste ne contient que du texte simple.',
  'list.row.brokenText':
    'Des lettres se sont perdues à l’enregistrement du fichier. Retape-les, et enregistre en CSV UTF-8.',
  'list.row.strayQuote': 'Un guillemet ouvre une cellule, qui déborde sur les lignes suivantes. Ferme-le ou retire-le.',
  'list.row.extraCells':
    'Il y a plus de cellules que de colonnes. Mets entre guillemets droits toute cellule qui contient une virgule, ou donne un titre à chaque colonne.',
  'list.row.aboveHeader': 'La ligne est au-dessus de l’en-tête.',
  'list.row.repeatedHeader': 'La ligne répète l’en-tête.',
  'list.row.noQuestion': 'Il manque la question.',
  'list.row.noAnswer': 'Il manque la réponse.',
  'list.row.strayBar': 'Le signe `|` sépare les réponses acceptées. Écris `\\|` s’il fait partie d’une réponse.',
  'list.row.unmarked': 'Aucun choix n’est indiqué comme juste.',
  'list.row.markedMissing':
    'La bonne réponse indiquée ne fait pas partie des choix. Si ce ne sont que les mauvais, intitule leurs colonnes `faux 1` à `faux 3`.',
  'list.row.markedAmbiguous':
    'La bonne réponse peut être un choix ou le numéro d’un choix. Désigne les choix par une lettre, de A à D.',
  'list.row.choiceCount': 'Un QCM doit avoir de {leastChoices, number} à {choices, number} choix différents.',
  'list.row.rightAndWrong': 'Le même choix est à la fois juste et faux.',
  'list.row.tooManyAnswers': 'Il y a plus de {acceptedAnswers, number} réponses acceptées.',
  'list.row.tooLong':
    'Une question est limitée à {questionLength, number} caractères, une réponse à {answerLength, number} et une explication à {explanationLength, number}.',

  'list.noUsableRow': 'Aucune ligne de ce fichier ne forme une question.',
  'list.file.tooLarge': 'Ce fichier dépasse {fileMegabytes, number} Mo. Retire les images, ou fais-en deux listes.',
  'list.file.unzipsTooLarge':
    'Ce classeur est trop gros une fois décompressé : la limite est de {unzippedMegabytes, number} Mo. N’enregistre que la feuille des questions.',
  'list.file.tooManyQuestions':
    'Ce fichier a trop de lignes : une liste contient au plus {questions, number} questions. Supprime les lignes en trop, ou fais-en deux listes.',
  'list.file.tooWide':
    'Ce fichier a trop de colonnes. Supprime celles qui n’ont ni questions ni réponses, et commence dans les {columns, number} premières.',
  'list.file.oldWorkbook':
    'C’est un ancien fichier Office, comme un `.xls`, ou un fichier protégé par mot de passe. Je ne lis ni l’un ni l’autre.',
  'list.file.openDocument': 'C’est un fichier OpenDocument, comme un `.ods`, que je ne sais pas lire.',
  'list.file.pdf': 'C’est un PDF, que je ne sais pas lire. Copie ses questions dans un tableur.',
  'list.file.otherFormat':
    'Quel que soit son nom, ce n’est pas un fichier CSV, TSV, `.txt` ou `.xlsx` que je peux lire.',
  'list.file.damaged': 'Ce classeur est endommagé ou incomplet.',
  'list.file.unclosedQuote':
    'À la ligne {row, number}, un guillemet ouvre une cellule et n’est jamais fermé. Ferme-le ou retire-le.',
  'list.file.empty': 'Ce fichier ne contient aucune question.',
  'list.file.oneColumn': 'Ce fichier n’a qu’une colonne : impossible de distinguer les questions des réponses.',
  'list.file.noHeader':
    'Je ne sais pas quelle colonne de ce fichier contient les questions, ni laquelle contient les réponses.',
  'list.file.noKeyColumn':
    'Ce fichier propose des choix, sans dire lesquels sont justes. Ajoute une colonne `bonne réponse`, avec la lettre ou le numéro du bon choix.',
  'list.file.sideBySide':
    'Ce fichier contient deux tableaux côte à côte. Mets toutes les questions dans une seule colonne, les unes sous les autres.',
  'list.file.notFetched': 'Discord ne m’a pas transmis le fichier. Renvoie-le.',
  'list.file.foreignHost': 'Ce fichier n’est pas hébergé par Discord, je ne l’ai donc pas récupéré. Renvoie-le.',
  'list.advice.layout':
    'Intitule une colonne `question` et une autre `réponse`. Pour un QCM, ajoute `faux 1` à `faux 3`. Une colonne `explication` est facultative.',
  'list.advice.saveAs':
    '-# Pour enregistrer en CSV : dans Excel ou LibreOffice, Fichier → Enregistrer sous → CSV UTF-8. Dans Google Sheets, Fichier → Télécharger → CSV.',

  'refusal.tooManyLists':
    'Ce serveur a déjà {lists, number} listes, le maximum. Remplaces-en une, ou libère une place avec `/list delete`.',
  'refusal.listChanged': 'Cette liste a été supprimée ou remplacée. `/list show` affiche les listes actuelles.',
  'refusal.listNeedsName': 'Une liste doit avoir un nom visible.',
  'refusal.previewExpired': 'Cet aperçu a expiré : rien n’a été enregistré. Réimporte le fichier.',
  'refusal.importUnderWay': 'Je lis encore ton fichier précédent. Attends son aperçu pour envoyer celui-ci.',
  'refusal.noSuchList': 'Ce serveur n’a aucune liste de ce nom. `/list show` les affiche toutes.',
  'refusal.listClosed':
    'Cette liste ne peut être lancée que par les profs. `/list show` indique celles qui sont ouvertes à tout le monde.',
};
