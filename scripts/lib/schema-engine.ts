import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiagnoseMigrationHistoryOutput, SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';
import type { DatabaseLocation } from '../../src/store/database/location.ts';
import type { Migration } from '../../src/store/database/migrations.ts';
import { ROOT } from './project.js';

const filters = { externalTables: [], externalEnums: [] };

// The package's entry point imports the .wasm file directly, which Node 20 does only behind a flag.
const wasm = readFileSync(join(ROOT, 'node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'));
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
Reflect.get(bindings, '__wbg_set_wasm')(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

/** The SQL that would bring the database in line with the schema, as Prisma writes it. Null when they agree. */
export async function sqlToReach(schema: string, location: DatabaseLocation): Promise<string | null> {
  const files = [{ path: 'schema.prisma', content: schema }];
  const { exitCode, stdout } = await withEngine(schema, location, (engine) =>
    engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: ROOT },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters,
    }),
  );
  return exitCode === 0 ? null : `${stdout?.trimEnd()}\n`;
}

/** The diagnosis that `prisma migrate status` asks of the engine and prints. */
export function migrationStatus(
  schema: string,
  location: DatabaseLocation,
  migrations: Migration[],
): Promise<DiagnoseMigrationHistoryOutput> {
  return withEngine(schema, location, (engine) =>
    engine.diagnoseMigrationHistory({
      migrationsList: {
        baseDir: ROOT,
        lockfile: { path: 'migration_lock.toml', content: `provider = "${location.engine}"` },
        shadowDbInitScript: '',
        migrationDirectories: migrations.map(({ name, sql }) => ({
          path: name,
          migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
        })),
      },
      optInToShadowDatabase: false,
      filters,
    }),
  );
}

async function withEngine<Result>(
  schema: string,
  location: DatabaseLocation,
  use: (engine: SchemaEngine) => Promise<Result>,
): Promise<Result> {
  const factory =
    location.engine === 'sqlite'
      ? new PrismaBetterSqlite3({ url: `file:${location.path}` })
      : new PrismaPg(catalogPool(location.url), { disposeExternalPool: true });
  // The engine never closes what it opens, so it is handed a connection that is closed here.
  const adapter = await factory.connect();
  factory.connect = async () => adapter;
  try {
    const bound = bindMigrationAwareSqlAdapterFactory(factory);
    return await use(await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, bound));
  } finally {
    await adapter.dispose();
  }
}

/** The engine reads catalog columns of type "char", which Prisma's adapter refuses unless they pass for text. */
function catalogPool(url: string): pg.Pool {
  const { CHAR, TEXT } = pg.types.builtins;
  return new pg.Pool({ connectionString: url }).on('connect', (session) => {
    session.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
      for (const field of fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
    });
  });
}
