import { findStrayToken, readEnvFile } from '../config/env-file.ts';
import { NO_TOKEN } from '../config/token.ts';
import { type Environment, readConfig, VARIABLE_NAMES } from '../config.ts';
import { COMMAND_DECLARATIONS } from '../discord/commands.ts';
import { diagnoseDiscord } from '../discord/diagnose.ts';
import type { Finding } from '../monitoring/finding.ts';
import { scrub } from '../monitoring/scrub.ts';
import { StartupError } from '../startup-error.ts';
import { inspectDatabase } from '../store/database/inspect.ts';
import { exposureWarning } from '../store/database/location.ts';
import { checkDamage } from './doctor-damage.ts';
import { checkFonts } from './doctor-fonts.ts';

/** Each check reads only its own variables, so one fault does not hide the next. */
export async function doctor(env: Environment): Promise<void> {
  const findings = [
    ...(await attempt('Settings', () => checkSettings(env))),
    ...checkNames(),
    ...(await attempt('Database', () => checkDatabase(env))),
    ...(await checkFonts()),
    ...(await attempt('Token', () => checkDiscord(env))),
  ];
  if (!findings.some(({ subject }) => subject === 'Commands')) {
    findings.push({ subject: 'Commands', verdict: 'skipped', detail: 'This check needs a working token.' });
  }
  for (const { verdict, subject, detail } of findings) {
    console.log(`${verdict.padEnd(9)}${subject.padEnd(10)}${scrub(detail)}`);
  }

  const faults = findings.filter(({ verdict }) => verdict === 'fault').length;
  if (faults > 0) {
    const count = faults === 1 ? '1 fault' : `${faults} faults`;
    throw new StartupError(`Found ${count}: follow the advice above, then run "sumdown doctor" again.`);
  }
}

async function attempt(subject: Finding['subject'], check: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    return [{ subject, verdict: 'fault', detail: error.message }];
  }
}

async function checkSettings(env: Environment): Promise<Finding[]> {
  // Of the database, only its kind matters here: shards that are shared out need PostgreSQL.
  const DATABASE_URL = /postgres(ql)?:/i.test(env.DATABASE_URL ?? '') ? 'postgresql://localhost/sumdown' : undefined;
  readConfig({ ...env, DATABASE_URL, DISCORD_TOKEN: undefined, DISCORD_API_URL: undefined });
  return [{ subject: 'Settings', verdict: 'ok', detail: 'Ports, shards, rate limit and log level are valid.' }];
}

/** A misspelt name would otherwise leave its default in force without a word. */
function checkNames(): Finding[] {
  const unknown = Object.keys(readEnvFile(process.cwd())).filter((name) => !VARIABLE_NAMES.includes(name));
  if (unknown.length === 0) return [];
  const detail = `Sumdown does not read ${unknown.join(', ')} from .env: compare the spelling with "sumdown --help".`;
  return [{ subject: 'Settings', verdict: 'warning', detail }];
}

async function checkDatabase({ DATABASE_URL }: Environment): Promise<Finding[]> {
  const { database } = readConfig({ DATABASE_URL });
  const { ok, detail } = await inspectDatabase(database);
  const findings: Finding[] = [{ subject: 'Database', verdict: ok ? 'ok' : 'fault', detail }];
  const exposure = exposureWarning(database);
  if (exposure) findings.push({ subject: 'Database', verdict: 'warning', detail: exposure });
  return ok ? [...findings, ...(await checkDamage(database))] : findings;
}

async function checkDiscord({ DISCORD_TOKEN, DISCORD_API_URL }: Environment): Promise<Finding[]> {
  const { token, apiUrl } = readConfig({ DISCORD_TOKEN, DISCORD_API_URL });
  if (!token) throw new StartupError(findStrayToken(process.cwd()) ?? NO_TOKEN);
  return diagnoseDiscord({ token, apiUrl }, COMMAND_DECLARATIONS);
}
