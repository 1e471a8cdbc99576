import type { PrismaClient } from '../generated/sqlite/client.ts';
import type { Direct } from './direct.ts';
import type { Engine } from './location.ts';

export interface Database {
  engine: Engine;
  /** Both engines' clients come from one schema, so SQLite's type stands for either. */
  client: PrismaClient;
  /** The quick way into the transaction that `client` began last. */
  direct(): Direct;
  /** The migrations that opening it applied. */
  applied: string[];
  sizeInBytes(): Promise<number>;
  close(): Promise<void>;
}
