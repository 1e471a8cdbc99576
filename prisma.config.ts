// For Prisma's command line, as in `npx prisma migrate status`. The bot does not read this file.
import { config } from 'dotenv';
import { defineConfig } from 'prisma/config';

config({ quiet: true });
const url = process.env.DATABASE_URL || 'file:./data/sumdown.db';
const engine = url.startsWith('postgres') ? 'postgresql' : 'sqlite';

export default defineConfig({
  schema: engine === 'sqlite' ? 'prisma/schema.prisma' : 'src/store/generated/postgresql.prisma',
  migrations: { path: `prisma/migrations/${engine}` },
  datasource: { url },
});
