import type { welcome as english } from '../en/welcome.ts';
import type { Translated } from '../translator.ts';

export const welcome: Translated<typeof english> = {
  'welcome.text':
    '**¡Gracias por añadir Sumdown!**\nLucha en duelos y resuelve cuentas, sin registrarte. `/help` explica cómo se juega.\n-# Admins: `/admin settings` ajusta el tiempo por turno y los quizzes.',
};
