import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import type { Environment } from '../config.ts';
import { StartupError } from '../startup-error.ts';

/** Where a token ends up when an editor adds an extension, a file manager drops the dot or the example gets edited. */
const MISNAMED_FILES = ['.env.txt', 'env.txt', 'env', '.env.example'];

/**
 * `real` laid over the `.env` in `folder`. Nothing is written to `process.env`, where discord.js
 * would read a token and shards by itself.
 */
export function loadEnvironment(folder: string, real: Environment): Environment {
  const set = Object.entries(real).filter(([, value]) => value?.trim());
  return { ...readEnvFile(folder), ...Object.fromEntries(set) };
}

/** The variables that the `.env` in `folder` gives a value, if there is such a file. */
export function readEnvFile(folder: string): Record<string, string> {
  const path = join(folder, '.env');
  if (!existsSync(path)) return {};
  const text = readText(path);
  const longValues = Object.values(parse(text)).filter((value) => value.includes('\n'));
  const entries = text.split(/\r\n?|\n/).flatMap((rawLine, index) => {
    const line = plainLine(rawLine);
    if (line === '' || line.startsWith('#')) return [];
    const [entry] = Object.entries(parse(line));
    // Another program's value, such as a certificate, may run over several lines.
    if (!entry && longValues.some((value) => `${value}"`.includes(line.replace(/['`]$/, '"')))) return [];
    if (!entry) throw lineFault(index, 'is not NAME=value: write it like DISCORD_TOKEN=your-token, or start it with #');
    const [name, value] = entry;
    const damage = /^DATABASE_URL$/i.test(name) && damageTo(value, line);
    if (damage) throw lineFault(index, damage);
    return value === '' ? [] : [[name.toUpperCase(), value] as const];
  });
  return Object.fromEntries(entries);
}

/** For a host who has no DISCORD_TOKEN but meant to set one: where it went and how to move it. */
export function findStrayToken(folder: string): string | undefined {
  const misnamed = Object.keys(readEnvFile(folder)).find((name) => /^((DISCORD|BOT)[_.-]?)*TOKEN$/.test(name));
  if (misnamed) return `.env sets ${misnamed}, which Sumdown does not read: change that name to DISCORD_TOKEN.`;
  const file = MISNAMED_FILES.find((name) => {
    const path = join(folder, name);
    return statSync(path, { throwIfNoEntry: false })?.isFile() && parse(readText(path)).DISCORD_TOKEN;
  });
  return file && `DISCORD_TOKEN is in ${file}, which Sumdown does not read: rename that file to .env exactly.`;
}

function readText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot read ${path} (${code}): make it a text file that this user may read.`);
  }
  // Windows PowerShell writes UTF-16, and its `>>` appends UTF-16 to a file that began as UTF-8.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.replaceAll('\0', '');
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** Undoes what shells and word processors do to a line, so that dotenv can read it. */
function plainLine(line: string): string {
  return line
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(set\s+(?!=)|\$env:)/i, '')
    .replace(/^(["'])(\w+=.*)\1$/, '$2')
    .replace(/=\s*[‘’“”„](.*)[‘’“”]/, "='$1'");
}

/** How dotenv's rules or the file's encoding would quietly turn an address into that of another database. */
function damageTo(address: string, line: string): string | undefined {
  if (address !== '' && line.includes(`${address}#`)) {
    return 'has a # that would cut the address short: in a password write it as %23, and put a path in single quotes';
  }
  if (/[\r\n]/.test(address)) return 'has \\n or \\r inside double quotes, which means a line break: use single quotes';
  return address.includes('\ufffd') ? 'has a letter in an old encoding: save the file as UTF-8' : undefined;
}

/** Gives the line's number and never its text, which may be the token. */
function lineFault(index: number, fault: string): StartupError {
  return new StartupError(`Line ${index + 1} of .env ${fault}.`);
}
