import { resolve } from 'node:path';
import { type Environment, readConfig } from '../config.ts';
import { createLogger } from '../monitoring/logger.ts';
import { serve } from './serve.ts';

/** Reads only its own two settings, so it runs whatever state the bot's are in. */
export async function playground({ PLAYGROUND_PORT, LOG_LEVEL }: Environment): Promise<void> {
  const { playgroundPort, logLevel } = readConfig({ PLAYGROUND_PORT, LOG_LEVEL });
  const logger = createLogger(logLevel);
  await serve(async () => {
    const { startPlayground } = await import('../playground/playground.ts');
    const page = await startPlayground({ port: playgroundPort, databasePath: resolve('data/playground.db'), logger });
    console.log(`The playground is open at ${page.url} (Ctrl+C stops it)`);
    return page;
  }, logger);
}
