-- AlterTable
ALTER TABLE "Guild" ADD COLUMN "teacherRoleId" TEXT;
ALTER TABLE "Guild" ADD COLUMN "timezone" TEXT;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeFrom" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneChangeTo" INTEGER;
ALTER TABLE "Guild" ADD COLUMN "zoneDayStart" DATETIME;
