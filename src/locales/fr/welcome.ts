import type { welcome as english } from '../en/welcome.ts';
import type { Translated } from '../translator.ts';

export const welcome: Translated<typeof english> = {
  'welcome.text':
    '**Merci d’avoir ajouté Sumdown !**\nDes duels et du calcul mental, sans inscription. `/help` explique comment jouer.\n-# Admins : `/admin settings` règle la durée des tours et les quiz.',
};
