-- AlterTable
ALTER TABLE "Answer" ADD COLUMN     "solutionAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Character" ADD COLUMN     "badges" TEXT,
ADD COLUMN     "bestDayStreak" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "classId" TEXT NOT NULL DEFAULT 'adventurer',
ADD COLUMN     "dailyOpen" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "dayStreak" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "spireBest" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "streakDay" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Duel" ADD COLUMN     "locale" TEXT,
ADD COLUMN     "tournamentId" TEXT;

-- AlterTable
ALTER TABLE "DuelSeat" ADD COLUMN     "badges" TEXT;

-- AlterTable
ALTER TABLE "Guild" ADD COLUMN     "dailySeed" TEXT,
ADD COLUMN     "language" TEXT,
ADD COLUMN     "teacherRoleId" TEXT,
ADD COLUMN     "timezone" TEXT,
ADD COLUMN     "zoneChangeFrom" INTEGER,
ADD COLUMN     "zoneChangeTo" INTEGER,
ADD COLUMN     "zoneDayStart" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Quiz" ADD COLUMN     "locale" TEXT,
ADD COLUMN     "reported" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "QuizPlayer" ADD COLUMN     "team" TEXT;

-- CreateTable
CREATE TABLE "Job" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "token" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("guildId","kind","key")
);

-- CreateTable
CREATE TABLE "Schedule" (
    "id" TEXT NOT NULL,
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
    "nextAt" TIMESTAMP(3) NOT NULL,
    "nextDate" INTEGER NOT NULL,
    "lastDate" INTEGER,
    "postingId" TEXT,
    "failures" INTEGER NOT NULL,
    "problem" TEXT,

    CONSTRAINT "Schedule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Reward" (
    "guildId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "level" INTEGER,
    "channelId" TEXT NOT NULL,
    "fault" TEXT,

    CONSTRAINT "Reward_pkey" PRIMARY KEY ("guildId","roleId")
);

-- CreateTable
CREATE TABLE "RewardGrant" (
    "characterId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "given" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "RewardGrant_pkey" PRIMARY KEY ("characterId","roleId")
);

-- CreateTable
CREATE TABLE "RoleRemoval" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RoleRemoval_pkey" PRIMARY KEY ("guildId","userId","roleId")
);

-- CreateTable
CREATE TABLE "QuestionList" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT,
    "open" BOOLEAN NOT NULL,
    "size" INTEGER NOT NULL,
    "importedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "QuestionList_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ListEntry" (
    "listId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "question" TEXT NOT NULL,

    CONSTRAINT "ListEntry_pkey" PRIMARY KEY ("listId","position")
);

-- CreateTable
CREATE TABLE "Homework" (
    "id" TEXT NOT NULL,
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
    "createdAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "Homework_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HomeworkQuestion" (
    "homeworkId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "question" TEXT NOT NULL,

    CONSTRAINT "HomeworkQuestion_pkey" PRIMARY KEY ("homeworkId","position")
);

-- CreateTable
CREATE TABLE "HomeworkProgress" (
    "id" TEXT NOT NULL,
    "homeworkId" TEXT NOT NULL,
    "characterId" TEXT NOT NULL,
    "orderSeed" INTEGER NOT NULL,
    "step" INTEGER NOT NULL,
    "answered" INTEGER NOT NULL,
    "correct" INTEGER NOT NULL,
    "late" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "state" TEXT,
    "shownAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "HomeworkProgress_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Daily" (
    "characterId" TEXT NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Daily_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "SpireRun" (
    "characterId" TEXT NOT NULL,
    "duelId" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "runs" INTEGER NOT NULL,

    CONSTRAINT "SpireRun_pkey" PRIMARY KEY ("characterId")
);

-- CreateTable
CREATE TABLE "TowerWeek" (
    "characterId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "week" TIMESTAMP(3) NOT NULL,
    "floor" INTEGER NOT NULL,

    CONSTRAINT "TowerWeek_pkey" PRIMARY KEY ("characterId","week")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "locale" TEXT,
    "starterId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" TIMESTAMP(3),
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "id" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "characterId" TEXT,
    "seed" INTEGER NOT NULL,
    "paidWins" INTEGER NOT NULL DEFAULT 0,
    "champion" BOOLEAN NOT NULL DEFAULT false,
    "prize" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "TournamentEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Raid" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "occupiedChannel" TEXT,
    "messageId" TEXT,
    "locale" TEXT,
    "starterId" TEXT,
    "state" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" TIMESTAMP(3),
    "interrupted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Raid_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RaidPlayer" (
    "id" TEXT NOT NULL,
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

    CONSTRAINT "RaidPlayer_pkey" PRIMARY KEY ("id")
);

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

-- CreateIndex
CREATE INDEX "Character_guildId_floorsCleared_spireBest_id_idx" ON "Character"("guildId", "floorsCleared", "spireBest", "id");

-- CreateIndex
CREATE INDEX "Character_guildId_dayStreak_id_streakDay_idx" ON "Character"("guildId", "dayStreak", "id", "streakDay");

-- CreateIndex
CREATE INDEX "Quiz_guildId_reported_endedAt_idx" ON "Quiz"("guildId", "reported", "endedAt");

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Schedule" ADD CONSTRAINT "Schedule_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reward" ADD CONSTRAINT "Reward_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RewardGrant" ADD CONSTRAINT "RewardGrant_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RewardGrant" ADD CONSTRAINT "RewardGrant_guildId_roleId_fkey" FOREIGN KEY ("guildId", "roleId") REFERENCES "Reward"("guildId", "roleId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoleRemoval" ADD CONSTRAINT "RoleRemoval_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QuestionList" ADD CONSTRAINT "QuestionList_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ListEntry" ADD CONSTRAINT "ListEntry_listId_fkey" FOREIGN KEY ("listId") REFERENCES "QuestionList"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Homework" ADD CONSTRAINT "Homework_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HomeworkQuestion" ADD CONSTRAINT "HomeworkQuestion_homeworkId_fkey" FOREIGN KEY ("homeworkId") REFERENCES "Homework"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HomeworkProgress" ADD CONSTRAINT "HomeworkProgress_homeworkId_fkey" FOREIGN KEY ("homeworkId") REFERENCES "Homework"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HomeworkProgress" ADD CONSTRAINT "HomeworkProgress_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Daily" ADD CONSTRAINT "Daily_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpireRun" ADD CONSTRAINT "SpireRun_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TowerWeek" ADD CONSTRAINT "TowerWeek_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Raid" ADD CONSTRAINT "Raid_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Raid" ADD CONSTRAINT "Raid_starterId_fkey" FOREIGN KEY ("starterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RaidPlayer" ADD CONSTRAINT "RaidPlayer_raidId_fkey" FOREIGN KEY ("raidId") REFERENCES "Raid"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RaidPlayer" ADD CONSTRAINT "RaidPlayer_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;
