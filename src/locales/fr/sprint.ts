import type { sprint as english } from '../en/sprint.ts';
import type { Translated } from '../translator.ts';

export const sprint: Translated<typeof english> = {
  'command.sprint': 'Deux minutes de calcul contre la montre, en privé',
  'command.sprint.table': 'Seulement cette table de multiplication, avec son propre record',

  'go.sprint': 'Sprint',
  'sprint.title': '⏱️ Sprint',
  'sprint.tableTitle': '⏱️ Sprint : la table de {table, number}',
  'sprint.rules':
    '{seconds, number} secondes, {sums, number} calculs par formulaire. Une bonne réponse rapporte 1 point. Une erreur ou une case vide en coûte 1, mais un formulaire non envoyé ne coûte rien.',
  'sprint.ownBest': 'Chaque table a son propre record, hors classement.',
  'sprint.best': '🏅 Ton record : **{best, number}**',
  'sprint.start': 'C’est parti',
  'sprint.score': 'Score : {score}',
  'sprint.ends': 'Fin du chrono {when}',
  'sprint.formTitle': 'Encore {seconds, plural, one {# seconde} other {# secondes}}',
  'sprint.mend': 'Rien n’a été compté. Appuie sur Répondre pour corriger : ce que tu as tapé est toujours là.',
  'sprint.finalScore': '🏁 Ton score : {score}',
  'sprint.newBest':
    '{before, plural, =0 {🏅 **Ton premier record !**} other {🏅 **Record battu !** L’ancien était de #.}}',
  'sprint.tally':
    '{right, plural, one {# juste} other {# justes}} · {wrong, plural, one {# erreur} other {# erreurs}} · {blank, number} sans réponse',
  'sprint.tooLate': '⌛ Ton dernier formulaire est arrivé après la fin : il n’a pas compté.',
  'sprint.leftBlank': 'Tu n’as pas répondu.',
  'sprint.moreMisses': '{misses, plural, one {# autre erreur} other {# autres erreurs}} dans `/history`.',

  'ranking.sprint.tab': 'Sprint',
  'ranking.sprint.title': '🏆 Classement du sprint',
  'ranking.sprint.measure': 'Meilleur sprint de deux minutes',
  'ranking.sprint.value': '**{value, number}**',
  'ranking.sprint.entry': 'Il faut un score supérieur à 0 dans un `/sprint` sans `table`.',

  'refusal.sprintOver': 'Ce sprint est terminé. Lances-en un autre avec `/sprint`.',
  'refusal.sprintTakesForms':
    'Au sprint, on répond dans le formulaire : rien n’a compté. Appuie sur Répondre sous le sprint.',
  'refusal.sprintFormSent': 'Tu as déjà envoyé ce formulaire : cet envoi n’a pas compté.',
};
