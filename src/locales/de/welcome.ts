import type { welcome as english } from '../en/welcome.ts';
import type { Translated } from '../translator.ts';

export const welcome: Translated<typeof english> = {
  'welcome.text':
    '**Danke, dass Sumdown dabei sein darf!**\nDuelle und Kopfrechnen, ganz ohne Anmeldung. `/help` zeigt, wie es geht.\n-# Für Admins: `/admin settings` regelt Zugzeiten und Quizze.',
};
