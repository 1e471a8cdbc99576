-- CreateTable
CREATE TABLE "Guild" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "shardKey" BIGINT NOT NULL,
    "turnSeconds" INTEGER,
    "quizRounds" INTEGER,
    "quizSeconds" INTEGER,
    "quizTopic" TEXT,
    "quizDifficulty" TEXT,
    "removedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Character" (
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
    "score" INTEGER NOT NULL DEFAULT 0,
    "quizScore" INTEGER NOT NULL DEFAULT 0,
    "answered" INTEGER NOT NULL DEFAULT 0,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "bestStreak" INTEGER NOT NULL DEFAULT 0,
    "wins" INTEGER NOT NULL DEFAULT 0,
    "losses" INTEGER NOT NULL DEFAULT 0,
    "draws" INTEGER NOT NULL DEFAULT 0,
    "floorsCleared" INTEGER NOT NULL DEFAULT 0,
    "beatComputer" BOOLEAN NOT NULL DEFAULT false,
    "computerDay" INTEGER NOT NULL DEFAULT 0,
    "computerDuels" INTEGER NOT NULL DEFAULT 0,
    "rating" REAL NOT NULL,
    "ratingDeviation" REAL NOT NULL,
    "ratingVolatility" REAL NOT NULL,
    "ratedAt" DATETIME,
    "ratedDuels" INTEGER NOT NULL DEFAULT 0,
    "ranked" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Character_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Skill" (
    "characterId" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "estimate" TEXT NOT NULL,
    "answered" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,

    PRIMARY KEY ("characterId", "topic"),
    CONSTRAINT "Skill_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Answer" (
    "characterId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "step" INTEGER NOT NULL,
    "question" TEXT NOT NULL,
    "given" TEXT,
    "correct" BOOLEAN NOT NULL,
    "elapsedMs" INTEGER NOT NULL,
    "skill" REAL NOT NULL,
    "answeredAt" DATETIME NOT NULL,

    PRIMARY KEY ("characterId", "number"),
    CONSTRAINT "Answer_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Miss" (
    "characterId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "timesMissed" INTEGER NOT NULL,
    "dueAtAnswer" INTEGER NOT NULL,

    PRIMARY KEY ("characterId", "text"),
    CONSTRAINT "Miss_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WeekScore" (
    "characterId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "week" DATETIME NOT NULL,
    "score" INTEGER NOT NULL DEFAULT 0,
    "quizScore" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("characterId", "week"),
    CONSTRAINT "WeekScore_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Practice" (
    "characterId" TEXT NOT NULL PRIMARY KEY,
    "id" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    CONSTRAINT "Practice_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Duel" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "status" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "friendly" BOOLEAN NOT NULL DEFAULT false,
    "invitedUserId" TEXT,
    "computer" TEXT,
    "towerFloor" INTEGER,
    "rulesVersion" INTEGER NOT NULL,
    "state" TEXT,
    "turns" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "Duel_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DuelSeat" (
    "duelId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "characterId" TEXT,
    "occupant" TEXT,
    "outcome" TEXT,
    "xp" INTEGER NOT NULL DEFAULT 0,
    "rewardLimit" TEXT,
    "ratingBefore" REAL,
    "ratingAfter" REAL,
    "endedAt" DATETIME,

    PRIMARY KEY ("duelId", "seat"),
    CONSTRAINT "DuelSeat_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "Duel" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DuelSeat_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Quiz" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "starterId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "Quiz_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Quiz_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "QuizPlayer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "quizId" TEXT NOT NULL,
    "characterId" TEXT,
    "score" INTEGER NOT NULL,
    "answered" INTEGER NOT NULL,
    "totalMs" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "lastRound" INTEGER NOT NULL,
    "lastCorrect" BOOLEAN NOT NULL,
    "lastMs" INTEGER NOT NULL,
    CONSTRAINT "QuizPlayer_quizId_fkey" FOREIGN KEY ("quizId") REFERENCES "Quiz" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "QuizPlayer_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Character_guildId_score_id_idx" ON "Character"("guildId", "score", "id");

-- CreateIndex
CREATE INDEX "Character_guildId_quizScore_id_idx" ON "Character"("guildId", "quizScore", "id");

-- CreateIndex
CREATE INDEX "Character_guildId_level_xp_id_idx" ON "Character"("guildId", "level", "xp", "id");

-- CreateIndex
CREATE INDEX "Character_guildId_ranked_rating_id_idx" ON "Character"("guildId", "ranked", "rating", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Character_guildId_userId_key" ON "Character"("guildId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Answer_gameId_step_characterId_key" ON "Answer"("gameId", "step", "characterId");

-- CreateIndex
CREATE INDEX "WeekScore_guildId_week_score_characterId_idx" ON "WeekScore"("guildId", "week", "score", "characterId");

-- CreateIndex
CREATE INDEX "WeekScore_guildId_week_quizScore_characterId_idx" ON "WeekScore"("guildId", "week", "quizScore", "characterId");

-- CreateIndex
CREATE INDEX "Duel_dueAt_idx" ON "Duel"("dueAt");

-- CreateIndex
CREATE INDEX "Duel_guildId_status_channelId_idx" ON "Duel"("guildId", "status", "channelId");

-- CreateIndex
CREATE UNIQUE INDEX "DuelSeat_occupant_key" ON "DuelSeat"("occupant");

-- CreateIndex
CREATE INDEX "DuelSeat_characterId_endedAt_idx" ON "DuelSeat"("characterId", "endedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Quiz_occupiedChannel_key" ON "Quiz"("occupiedChannel");

-- CreateIndex
CREATE INDEX "Quiz_dueAt_idx" ON "Quiz"("dueAt");

-- CreateIndex
CREATE INDEX "Quiz_guildId_endedAt_idx" ON "Quiz"("guildId", "endedAt");

-- CreateIndex
CREATE INDEX "Quiz_starterId_idx" ON "Quiz"("starterId");

-- CreateIndex
CREATE INDEX "QuizPlayer_characterId_idx" ON "QuizPlayer"("characterId");

-- CreateIndex
CREATE UNIQUE INDEX "QuizPlayer_quizId_characterId_key" ON "QuizPlayer"("quizId", "characterId");
