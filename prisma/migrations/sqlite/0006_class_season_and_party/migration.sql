-- AlterTable
ALTER TABLE "Guild" ADD COLUMN "teacherRoleId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "timezone" TEXT;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeFrom" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeTo" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneDayStart" DATETIME;

-- CreateTable
CREATE TABLE "Job" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "token" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("guildId", "kind", "key"),
    CONSTRAINT "Job_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "QuestionList" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT,
    "open" BOOLEAN NOT NULL,
    "size" INTEGER NOT NULL,
    "importedAt" DATETIME NOT NULL,
    CONSTRAINT "QuestionList_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ListEntry" (
    "listId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "question" TEXT NOT NULL,

    PRIMARY KEY ("listId", "position"),
    CONSTRAINT "ListEntry_listId_fkey" FOREIGN KEY ("listId") REFERENCES "QuestionList" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionList_guildId_key_key" ON "QuestionList"("guildId", "key");
