import { privately } from '../reply.ts';
import { HELP_VIEW } from '../views/help.ts';
import { defineCommand } from './define.ts';

export const help = defineCommand({
  name: 'help',
  description: 'How to play',
  run: () => privately(HELP_VIEW),
});
