import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { DEFAULT_TRANSLATOR, LANGUAGES, translatorFor } from '../locales/languages.ts';
import type { Command, Localisations } from './core/define-command.ts';
import { admin } from './features/admin/commands.ts';
import { character, levelup, stats } from './features/character/commands.ts';
import { daily } from './features/daily/commands.ts';
import { attack, duel } from './features/duel/commands.ts';
import { help } from './features/help/commands.ts';
import { history } from './features/history/commands.ts';
import { homework } from './features/homework/commands.ts';
import { leaderboard } from './features/leaderboard/commands.ts';
import { list } from './features/lists/commands.ts';
import { practice } from './features/practice/commands.ts';
import { privacy } from './features/privacy/commands.ts';
import { answer } from './features/questions/commands.ts';
import { quiz } from './features/quiz/commands.ts';
import { raid } from './features/raid/commands.ts';
import { report } from './features/report/commands.ts';
import { schedule } from './features/schedule/commands.ts';
import { sprint } from './features/sprint/commands.ts';
import { tournament } from './features/tournament/commands.ts';
import { tower } from './features/tower/commands.ts';

const ALL = [
  character,
  stats,
  levelup,
  duel,
  tower,
  attack,
  tournament,
  quiz,
  raid,
  practice,
  sprint,
  daily,
  answer,
  history,
  leaderboard,
  list,
  homework,
  report,
  help,
  privacy,
  schedule,
  admin,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(ALL.map((command) => [command.name, command]));

const LOCALISATIONS: Localisations = Object.values(LANGUAGES)
  .filter((language) => language !== LANGUAGES.en)
  .flatMap(({ discordLocales }) =>
    discordLocales.map((locale): Localisations[number] => [locale, translatorFor(locale)]),
  );

export const COMMAND_DECLARATIONS: RESTPostAPIChatInputApplicationCommandsJSONBody[] = ALL.map((command) => ({
  type: ApplicationCommandType.ChatInput,
  ...command.declare(DEFAULT_TRANSLATOR, LOCALISATIONS),
  default_member_permissions: command.memberPermission?.toString(),
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
}));
