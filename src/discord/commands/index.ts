import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { admin } from './admin.ts';
import { answer } from './answer.ts';
import { attack } from './attack.ts';
import { character } from './character.ts';
import type { Command } from './define.ts';
import { duel } from './duel.ts';
import { help } from './help.ts';
import { history } from './history.ts';
import { leaderboard } from './leaderboard.ts';
import { levelup } from './levelup.ts';
import { practice } from './practice.ts';
import { privacy } from './privacy.ts';
import { quiz } from './quiz.ts';
import { stats } from './stats.ts';
import { tower } from './tower.ts';

const ALL = [
  character,
  stats,
  levelup,
  duel,
  tower,
  attack,
  quiz,
  practice,
  answer,
  history,
  leaderboard,
  help,
  privacy,
  admin,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(ALL.map((command) => [command.name, command]));

export const COMMAND_DECLARATIONS: RESTPostAPIChatInputApplicationCommandsJSONBody[] = ALL.map((command) => ({
  type: ApplicationCommandType.ChatInput,
  name: command.name,
  description: command.description,
  options: command.options,
  default_member_permissions: command.memberPermission?.toString(),
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
}));
