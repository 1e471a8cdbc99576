import type { reward as english } from '../en/reward.ts';
import type { Translated } from '../translator.ts';

export const reward: Translated<typeof english> = {
  'command.admin.reward': 'Eine Rolle für ein Level oder den Wochensieg vergeben; ohne Optionen alle anzeigen',
  'command.admin.reward.role': 'Welche Rolle vergeben wird',
  'command.admin.reward.level': 'Ab welchem Level es sie gibt',
  'command.admin.reward.weekly': 'Für die meisten Punkte der Vorwoche vergeben statt für ein Level',
  'command.admin.reward.remove': 'Diese Rolle oder die Rollen für dieses Level oder die Woche nicht mehr vergeben',

  'reward.title': '🎖️ Belohnungsrollen',
  'reward.saved': '🎖️ Belohnungsrollen gespeichert',
  'reward.none': 'Es gibt keine. Gib `role` mit `level` oder mit `weekly:True` an.',
  'reward.needs': 'Dafür brauchen wir beide **Rollen verwalten**.',
  'reward.howToChange': 'Zum Hinzufügen gib `role` mit `level` oder `weekly` an, zum Entfernen `role` mit `remove`.',
  'reward.line.level': '**Level {level, number}** · {role}',
  'reward.line.weekly': '**Wochensieg** · {role}',
  'reward.deletedRole': 'eine gelöschte Rolle',
  'reward.removeDeleted': 'Gelöschte Rollen entfernen',
  'reward.added.level': 'Mitglieder ab Level {level, number} bekommen {role}, wenn sie das nächste Mal spielen.',
  'reward.added.weekly':
    '{role} bekommt jetzt, wer letzte Woche die meisten Punkte hatte. Die Rolle wandert jeden Montag weiter und wird bei Gleichstand geteilt.',
  'reward.removed.level': 'Wer die Rolle für ein Level schon hat, behält sie.',
  'reward.removed.weekly': 'Die bisherige Wochenrolle wird wieder entzogen.',

  'reward.notSet': 'Diese Rolle kann ich nicht als Belohnung nutzen.',
  'reward.report': '🎖️ An die Admins: Ich vergebe eine Belohnungsrolle nicht mehr.',
  'reward.report.footer':
    'Spiele sind nicht betroffen, und nichts Verdientes geht verloren. `/admin reward` zeigt den Stand.',
  'reward.fault.deleted': 'Die Rolle wurde gelöscht. Leg eine andere fest.',
  'reward.fault.managed':
    'Wer diese Rolle hat, bestimmt Discord, deshalb kann ich sie nicht vergeben. Erstelle eine neue.',
  'reward.fault.moderates':
    'Die Rolle hat auf dem Server oder in einem Kanal Moderationsrechte, und die soll sich niemand erspielen können. Entzieh ihr diese Rechte oder nimm eine andere Rolle.',
  'reward.fault.botMayNot':
    'Ich brauche **Rollen verwalten**. Öffne **Servereinstellungen > Rollen**, wähle meine Rolle und schalte es unter **Berechtigungen** ein.',
  'reward.fault.aboveBot':
    'Die Rolle steht nicht unter meiner. Zieh meine Rolle in **Servereinstellungen > Rollen** darüber.',
  'reward.fault.refused':
    'Discord hat abgelehnt. Verlangt dieser Server Zwei-Faktor-Authentifizierung für die Moderation, muss die Person, die mich betreibt, sie einschalten.',

  'refusal.rewardNeedsManageRoles':
    'Für Belohnungen brauchst du die Berechtigung **Rollen verwalten**. Frag jemanden, der sie hat.',
  'refusal.rewardAboveSetter':
    'Eine Belohnung muss unter deiner höchsten Rolle stehen. Wähle eine niedrigere oder frag die Person, der der Server gehört.',
  'refusal.rewardIsTeacherRole':
    'Das ist die `teacher_role`: So könnte man durchs Spielen zur Lehrkraft werden. Wähle eine andere Rolle.',
  'refusal.teacherRoleIsReward':
    'Diese Rolle ist eine Belohnung: So könnte man durchs Spielen zur Lehrkraft werden. Wähle eine andere oder entferne sie in `/admin reward`.',
  'refusal.rewardLevelAndWeekly': 'Eine Rolle gibt es für ein `level` oder `weekly`, nicht für beides.',
  'refusal.rewardIncomplete': 'Für eine Belohnung gib `role` zusammen mit `level` oder `weekly:True` an.',
  'refusal.rewardToRemoveUnnamed':
    'Gib mit `role`, `level` oder `weekly:True` an, welche Belohnung entfernt werden soll.',
  'refusal.noSuchReward': 'Diese Belohnung gibt es nicht. `/admin reward` zeigt alle.',
  'refusal.tooManyRewards': 'Ein Server kann {most, number} Belohnungsrollen haben. Entferne erst eine.',
};
