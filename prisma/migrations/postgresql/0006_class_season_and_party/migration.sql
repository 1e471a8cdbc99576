-- AlterTable
ALTER TABLE "Guild" ADD COLUMN     "teacherRoleId" TEXT,
ADD COLUMN     "timezone" TEXT,
ADD COLUMN     "zoneChangeFrom" INTEGER,
ADD COLUMN     "zoneChangeTo" INTEGER,
ADD COLUMN     "zoneDayStart" TIMESTAMP(3);
