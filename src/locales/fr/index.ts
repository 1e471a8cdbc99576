import type { Catalogue } from '../translator.ts';
import { admin } from './admin.ts';
import { badges } from './badges.ts';
import { character } from './character.ts';
import { classes } from './classes.ts';
import { core } from './core.ts';
import { daily } from './daily.ts';
import { duel } from './duel.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { homework } from './homework.ts';
import { leaderboard } from './leaderboard.ts';
import { lists } from './lists.ts';
import { methods } from './methods.ts';
import { moves } from './moves.ts';
import { practice } from './practice.ts';
import { privacy } from './privacy.ts';
import { questions } from './questions.ts';
import { quiz } from './quiz.ts';
import { raid } from './raid.ts';
import { report } from './report.ts';
import { reward } from './reward.ts';
import { schedule } from './schedule.ts';
import { school } from './school.ts';
import { spire } from './spire.ts';
import { spireFoes } from './spire-foes.ts';
import { sprint } from './sprint.ts';
import { tournament } from './tournament.ts';
import { tower } from './tower.ts';
import { welcome } from './welcome.ts';

/**
 * French, with « tu » (« vous » only to several players), and a no-break space before : ; ! ? % and inside « ».
 * No word agrees with a player, and no `{name}` follows « de », which would elide. Foes’ names take no article.
 *
 * sum: calcul · move: action · hit: coup · turn: tour · round: manche · board: plateau · health: PV · foe: adversaire
 * rating: cote · rated: classé · leaderboard: classement · weekly points: points hebdo · streak: série · review: analyse
 * tower: tour · Spire: Flèche · run: ascension · twist: variante · to clear a floor: franchir un étage · hex: maléfice
 * daily: défi du jour · practice: entraînement · skill: compétence · topic: thème · hint: indice · fact: produit
 * teacher: prof · homework: devoir · report: bilan · schedule: rendez-vous · choices: QCM · channel: salon · thread: fil
 * carry, borrow: retenue · place: rang · lowest terms: irréductible · top, bottom: numérateur, dénominateur
 */
export const french: Catalogue = {
  ...admin,
  ...badges,
  ...character,
  ...classes,
  ...core,
  ...daily,
  ...duel,
  ...help,
  ...history,
  ...homework,
  ...leaderboard,
  ...lists,
  ...methods,
  ...moves,
  ...practice,
  ...privacy,
  ...questions,
  ...quiz,
  ...raid,
  ...report,
  ...reward,
  ...schedule,
  ...school,
  ...spire,
  ...spireFoes,
  ...sprint,
  ...tournament,
  ...tower,
  ...welcome,
};
