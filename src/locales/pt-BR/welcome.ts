import type { welcome as english } from '../en/welcome.ts';
import type { Translated } from '../translator.ts';

export const welcome: Translated<typeof english> = {
  'welcome.text':
    '**Valeu por adicionar o Sumdown!**\nDuele e faça contas, sem cadastro. `/help` mostra como jogar.\n-# Admins: `/admin settings` ajusta o tempo dos turnos e os quizzes.',
};
