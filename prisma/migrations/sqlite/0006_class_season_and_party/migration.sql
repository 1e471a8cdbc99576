-- AlterTable
ALTER TABLE "Answer" ADD COLUMN "solutionAt" DATETIME;

-- AlterTable
ALTER TABLE "Duel" ADD COLUMN "locale" TEXT;
ALTER TABLE "Duel" ADD COLUMN "tournamentId" TEXT;

-- AlterTable
ALTER TABLE "DuelSeat" ADD COLUMN "badges" TEXT;

-- AlterTable
ALTER TABLE "Guild" ADD COLUMN "dailySeed" TEXT;
ALTER TABLE "Guild" ADD COLUMN "language" TEXT;
ALTER TABLE "Guild" ADD COLUMN "teacherRoleId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "timezone" TEXT;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeFrom" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeTo" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneDayStart" DATETIME;

-- AlterTable
ALTER TABLE "QuizPlayer" ADD COLUMN "team" TEXT;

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
CREATE TABLE "Schedule" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "minutes" INTEGER NOT NULL,
    "roleId" TEXT,
    "topic" TEXT,
    "list" TEXT,
    "rounds" INTEGER,
    "nextAt" DATETIME NOT NULL,
    "nextDate" INTEGER NOT NULL,
    "lastDate" INTEGER,
    "postingId" TEXT,
    "failures" INTEGER NOT NULL,
    "problem" TEXT,
    CONSTRAINT "Schedule_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Reward" (
    "guildId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "level" INTEGER,
    "channelId" TEXT NOT NULL,
    "fault" TEXT,

    PRIMARY KEY ("guildId", "roleId"),
    CONSTRAINT "Reward_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RewardGrant" (
    "characterId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "given" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("characterId", "roleId"),
    CONSTRAINT "RewardGrant_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RewardGrant_guildId_roleId_fkey" FOREIGN KEY ("guildId", "roleId") REFERENCES "Reward" ("guildId", "roleId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RoleRemoval" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "until" DATETIME NOT NULL,

    PRIMARY KEY ("guildId", "userId", "roleId"),
    CONSTRAINT "RoleRemoval_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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

-- CreateTable
CREATE TABLE "Homework" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "locale" TEXT,
    "cardGone" BOOLEAN NOT NULL DEFAULT false,
    "roleId" TEXT,
    "questions" INTEGER NOT NULL,
    "topic" TEXT,
    "timesTable" INTEGER,
    "difficulty" TEXT,
    "listName" TEXT,
    "listClosed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "closedAt" DATETIME,
    CONSTRAINT "Homework_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HomeworkQuestion" (
    "homeworkId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "question" TEXT NOT NULL,

    PRIMARY KEY ("homeworkId", "position"),
    CONSTRAINT "HomeworkQuestion_homeworkId_fkey" FOREIGN KEY ("homeworkId") REFERENCES "Homework" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HomeworkProgress" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "homeworkId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "orderSeed" INTEGER NOT NULL,
    "step" INTEGER NOT NULL,
    "answered" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,
    "late" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "state" TEXT,
    "shownAt" DATETIME NOT NULL,
    "finishedAt" DATETIME,
    CONSTRAINT "HomeworkProgress_homeworkId_fkey" FOREIGN KEY ("homeworkId") REFERENCES "Homework" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "HomeworkProgress_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Daily" (
    "characterId" TEXT NOT NULL PRIMARY KEY,
    "state" TEXT NOT NULL,
    CONSTRAINT "Daily_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SpireRun" (
    "characterId" TEXT NOT NULL PRIMARY KEY,
    "duelId" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "runs" INTEGER NOT NULL,
    CONSTRAINT "SpireRun_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TowerWeek" (
    "characterId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "week" DATETIME NOT NULL,
    "floor" INTEGER NOT NULL,

    PRIMARY KEY ("characterId", "week"),
    CONSTRAINT "TowerWeek_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "locale" TEXT,
    "starterId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "Tournament_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Tournament_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT NOT NULL,
    "characterId" TEXT,
    "seed" INTEGER NOT NULL,
    "paidWins" INTEGER NOT NULL DEFAULT 0,
    "champion" BOOLEAN NOT NULL DEFAULT false,
    "prize" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TournamentEntry_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Raid" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "locale" TEXT,
    "starterId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "Raid_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Raid_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RaidPlayer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "raidId" TEXT NOT NULL,
    "characterId" TEXT,
    "seat" INTEGER NOT NULL,
    "sum" TEXT,
    "attack" INTEGER NOT NULL,
    "heal" INTEGER NOT NULL,
    "guard" INTEGER NOT NULL,
    "seenRound" INTEGER NOT NULL,
    "lastRound" INTEGER NOT NULL,
    "lastMove" TEXT,
    "lastStrength" INTEGER NOT NULL,
    "heldStrength" INTEGER NOT NULL,
    "answered" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,
    "prize" INTEGER NOT NULL DEFAULT 0,
    "xp" INTEGER NOT NULL DEFAULT 0,
    "newBadge" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "RaidPlayer_raidId_fkey" FOREIGN KEY ("raidId") REFERENCES "Raid" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RaidPlayer_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Character" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "displayName" TEXT NOT NULL,
    "name" TEXT,
    "level" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "health" INTEGER NOT NULL,
    "mana" INTEGER NOT NULL,
    "restedAt" DATETIME NOT NULL,
    "spentOffer" TEXT,
    "classId" TEXT NOT NULL DEFAULT 'adventurer',
    "score" INTEGER NOT NULL DEFAULT 0,
    "quizScore" INTEGER NOT NULL DEFAULT 0,
    "answered" INTEGER NOT NULL DEFAULT 0,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "bestStreak" INTEGER NOT NULL DEFAULT 0,
    "pointsDay" INTEGER NOT NULL DEFAULT 0,
    "dayPoints" INTEGER NOT NULL DEFAULT 0,
    "tableFacts" TEXT,
    "wins" INTEGER NOT NULL DEFAULT 0,
    "losses" INTEGER NOT NULL DEFAULT 0,
    "draws" INTEGER NOT NULL DEFAULT 0,
    "floorsCleared" INTEGER NOT NULL DEFAULT 0,
    "spireBest" INTEGER NOT NULL DEFAULT 0,
    "beatComputer" BOOLEAN NOT NULL DEFAULT false,
    "computerDay" INTEGER NOT NULL DEFAULT 0,
    "computerDuels" INTEGER NOT NULL DEFAULT 0,
    "dayStreak" INTEGER NOT NULL DEFAULT 0,
    "streakDay" INTEGER NOT NULL DEFAULT 0,
    "bestDayStreak" INTEGER NOT NULL DEFAULT 0,
    "dailyOpen" BOOLEAN NOT NULL DEFAULT false,
    "badges" TEXT,
    "rating" REAL NOT NULL,
    "ratingDeviation" REAL NOT NULL,
    "ratingVolatility" REAL NOT NULL,
    "ratedAt" DATETIME,
    "ratedDuels" INTEGER NOT NULL DEFAULT 0,
    "ranked" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "remnantsUntil" DATETIME,
    CONSTRAINT "Character_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Character" ("answered", "beatComputer", "bestStreak", "computerDay", "computerDuels", "createdAt", "dayPoints", "displayName", "draws", "floorsCleared", "guildId", "health", "id", "level", "losses", "mana", "name", "pointsDay", "quizScore", "ranked", "ratedAt", "ratedDuels", "rating", "ratingDeviation", "ratingVolatility", "remnantsUntil", "restedAt", "score", "spentOffer", "streak", "tableFacts", "userId", "wins", "xp") SELECT "answered", "beatComputer", "bestStreak", "computerDay", "computerDuels", "createdAt", "dayPoints", "displayName", "draws", "floorsCleared", "guildId", "health", "id", "level", "losses", "mana", "name", "pointsDay", "quizScore", "ranked", "ratedAt", "ratedDuels", "rating", "ratingDeviation", "ratingVolatility", "remnantsUntil", "restedAt", "score", "spentOffer", "streak", "tableFacts", "userId", "wins", "xp" FROM "Character";
DROP TABLE "Character";
ALTER TABLE "new_Character" RENAME TO "Character";
CREATE INDEX "Character_guildId_score_id_idx" ON "Character"("guildId", "score", "id");
CREATE INDEX "Character_guildId_quizScore_id_idx" ON "Character"("guildId", "quizScore", "id");
CREATE INDEX "Character_guildId_level_xp_id_idx" ON "Character"("guildId", "level", "xp", "id");
CREATE INDEX "Character_guildId_floorsCleared_spireBest_id_idx" ON "Character"("guildId", "floorsCleared", "spireBest", "id");
CREATE INDEX "Character_guildId_ranked_rating_id_idx" ON "Character"("guildId", "ranked", "rating", "id");
CREATE INDEX "Character_guildId_dayStreak_id_streakDay_idx" ON "Character"("guildId", "dayStreak", "id", "streakDay");
CREATE UNIQUE INDEX "Character_guildId_userId_key" ON "Character"("guildId", "userId");
CREATE TABLE "new_Quiz" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "locale" TEXT,
    "starterId" TEXT,
    "reported" BOOLEAN NOT NULL DEFAULT false,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "Quiz_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Quiz_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Quiz" ("channelId", "createdAt", "dueAt", "endedAt", "guildId", "id", "interrupted", "messageId", "occupiedChannel", "shardKey", "starterId", "state", "version") SELECT "channelId", "createdAt", "dueAt", "endedAt", "guildId", "id", "interrupted", "messageId", "occupiedChannel", "shardKey", "starterId", "state", "version" FROM "Quiz";
DROP TABLE "Quiz";
ALTER TABLE "new_Quiz" RENAME TO "Quiz";
CREATE UNIQUE INDEX "Quiz_occupiedChannel_key" ON "Quiz"("occupiedChannel");
CREATE INDEX "Quiz_dueAt_idx" ON "Quiz"("dueAt");
CREATE INDEX "Quiz_guildId_endedAt_idx" ON "Quiz"("guildId", "endedAt");
CREATE INDEX "Quiz_guildId_reported_endedAt_idx" ON "Quiz"("guildId", "reported", "endedAt");
CREATE INDEX "Quiz_starterId_idx" ON "Quiz"("starterId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- CreateIndex
CREATE INDEX "Schedule_guildId_idx" ON "Schedule"("guildId");

-- CreateIndex
CREATE INDEX "RewardGrant_guildId_roleId_given_idx" ON "RewardGrant"("guildId", "roleId", "given");

-- CreateIndex
CREATE UNIQUE INDEX "QuestionList_guildId_key_key" ON "QuestionList"("guildId", "key");

-- CreateIndex
CREATE INDEX "Homework_guildId_createdAt_idx" ON "Homework"("guildId", "createdAt");

-- CreateIndex
CREATE INDEX "Homework_dueAt_idx" ON "Homework"("dueAt");

-- CreateIndex
CREATE INDEX "HomeworkProgress_characterId_shownAt_idx" ON "HomeworkProgress"("characterId", "shownAt");

-- CreateIndex
CREATE UNIQUE INDEX "HomeworkProgress_homeworkId_characterId_key" ON "HomeworkProgress"("homeworkId", "characterId");

-- CreateIndex
CREATE INDEX "TowerWeek_guildId_week_floor_characterId_idx" ON "TowerWeek"("guildId", "week", "floor", "characterId");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_occupiedChannel_key" ON "Tournament"("occupiedChannel");

-- CreateIndex
CREATE INDEX "Tournament_dueAt_idx" ON "Tournament"("dueAt");

-- CreateIndex
CREATE INDEX "Tournament_guildId_endedAt_idx" ON "Tournament"("guildId", "endedAt");

-- CreateIndex
CREATE INDEX "Tournament_starterId_idx" ON "Tournament"("starterId");

-- CreateIndex
CREATE INDEX "TournamentEntry_characterId_tournamentId_idx" ON "TournamentEntry"("characterId", "tournamentId");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentEntry_tournamentId_characterId_key" ON "TournamentEntry"("tournamentId", "characterId");

-- CreateIndex
CREATE UNIQUE INDEX "Raid_occupiedChannel_key" ON "Raid"("occupiedChannel");

-- CreateIndex
CREATE INDEX "Raid_dueAt_idx" ON "Raid"("dueAt");

-- CreateIndex
CREATE INDEX "Raid_guildId_endedAt_idx" ON "Raid"("guildId", "endedAt");

-- CreateIndex
CREATE INDEX "Raid_starterId_idx" ON "Raid"("starterId");

-- CreateIndex
CREATE INDEX "RaidPlayer_characterId_idx" ON "RaidPlayer"("characterId");

-- CreateIndex
CREATE UNIQUE INDEX "RaidPlayer_raidId_characterId_key" ON "RaidPlayer"("raidId", "characterId");
