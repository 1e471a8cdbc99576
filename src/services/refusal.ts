import type { NameFault } from '../game/character/names.ts';
import type { Sheet } from '../game/character/progression.ts';
import type { ClassId } from '../game/duel/classes.ts';
import type { MoveId } from '../game/duel/moves.ts';
import type { DuelRefusal } from '../game/duel/types.ts';
import type { LeftOut } from '../game/lists/table/reader.ts';
import type { Unreadable } from '../game/questions/read-answer.ts';
import type { DuelRecord } from '../store/duel/record.ts';
import type { Game } from '../store/kinds.ts';
import type { AnswerSource } from '../store/questions/answers.ts';
import type { GameStep } from './context.ts';
import type { HomeworkRefusal } from './homework/refusal.ts';
import type { FileFault } from './lists/files/fault.ts';

export type PlainRefusal =
  | 'gameGone'
  | 'notInDuel'
  | 'notYourDuel'
  | 'duelWithSelf'
  | 'duelWithBot'
  | 'duelWithStranger'
  | 'floorBehind'
  | 'notYourRun'
  | 'rewardTaken'
  | 'openWithOpponent'
  | 'alreadyChallenged'
  | 'challengeNotForYou'
  | 'ownChallenge'
  | 'challengeOver'
  | 'opponentDuelling'
  | 'opponentGone'
  | 'duelNotFinished'
  | 'newerRules'
  | 'staleTurn'
  | 'tournamentRunning'
  | 'tournamentOver'
  | 'tournamentStarted'
  | 'alreadyEntered'
  | 'notEntered'
  | 'onlyOrganiser'
  | 'knockedOut'
  | 'matchNotDue'
  | 'sumTooLate'
  | 'botHasNoSheet'
  | 'offerSpent'
  | 'quizRunning'
  | 'quizOver'
  | 'quizNotOver'
  | 'quizStarted'
  | 'raidRunning'
  | 'raidOver'
  | 'raidNotOver'
  | 'raidStarted'
  | 'raidFull'
  | 'raidRoundClosed'
  | 'raidSumGone'
  | 'alreadyActed'
  | 'onlyRaidStarter'
  | 'onlyRaidStarterOrModerator'
  | 'roundClosed'
  | 'alreadyAnswered'
  | 'notOnAButton'
  | 'notRevealed'
  | 'noSuchTeam'
  | 'teamIsFixed'
  | 'teamsArePicked'
  | 'listWithOtherOptions'
  | 'nothingToExplain'
  | 'onlyStarter'
  | 'onlyStarterOrModerator'
  | 'nothingToAnswer'
  | 'practiceOver'
  | 'homeworkGone'
  | 'homeworkClosed'
  | 'homeworkNotStarted'
  | 'homeworkUnanswered'
  | 'noMistakes'
  | 'nothingToReport'
  | 'pupilNotInReport'
  | 'sprintOver'
  | 'sprintFormSent'
  | 'sprintTakesForms'
  | 'dailyOver'
  | 'dailySumAnswered'
  | 'dailyShared'
  | 'dailyNotKept'
  | 'staleQuestion'
  | 'tableWithOtherTopic'
  | 'noSuchList'
  | 'listClosed'
  | 'listChanged'
  | 'listNeedsName'
  | 'previewExpired'
  | 'importUnderWay'
  | 'onlyAdmins'
  | 'onlyTeachers'
  | 'everyoneAsTeacher'
  | 'nothingToStop'
  | 'unreadableTime'
  | 'scheduleListAndTopic'
  | 'scheduleExists'
  | 'scheduleGone'
  | 'scheduleListStillGone'
  | 'rewardNeedsManageRoles'
  | 'rewardAboveSetter'
  | 'rewardIsTeacherRole'
  | 'teacherRoleIsReward'
  | 'rewardLevelAndWeekly'
  | 'rewardIncomplete'
  | 'rewardToRemoveUnnamed'
  | 'noSuchReward'
  | 'noCharacterToReset'
  | 'noNameToClear'
  | 'nothingStored'
  | 'exportUnderWay'
  | 'duelDamaged'
  | 'staleErasure'
  | 'cannotAttach'
  | Exclude<DuelRefusal, 'notEnoughMana'>;

export type BotPermission = 'view' | 'send' | 'sendInThreads';

/** Why nothing changed. `game` is the game as it stands, so that a message that lags can be redrawn. */
export type Refusal = { game?: Game } & (
  | { refused: PlainRefusal }
  | { refused: 'notEnoughMana'; move: MoveId; mana: number }
  | { refused: 'seatTaken'; wanted: 'duel' | 'class' | 'match' | 'level'; duel: DuelRecord }
  | { refused: 'challengeTooSoon'; allowedAt: number }
  | { refused: 'unknownZone'; suggestions: string[] }
  | { refused: 'tooManyLists' }
  | { refused: 'tooManySchedules' | 'tooManyRewards' | 'tournamentFull'; most: number }
  | { refused: 'tooFewEntered'; min: number }
  | { refused: 'badListFile'; fault: FileFault; row?: number }
  | { refused: 'noUsableRow'; leftOut: LeftOut[] }
  | { refused: 'classLocked'; classId: ClassId; level: number }
  | { refused: 'badName'; fault: NameFault }
  | { refused: 'alreadyNamed'; name: string }
  | { refused: 'notEnoughXp'; xp: number; needed: number }
  | { refused: 'noRunsLeft'; allowedAt: number }
  | { refused: 'tooWounded'; sheet: Sheet }
  | { refused: 'floorLocked'; floor: number; level: number; sheet: Sheet }
  | { refused: 'missingPermissions'; permissions: BotPermission[] }
  | { refused: 'optionNotForGame'; option: string; scheduled: string }
  | { refused: 'nextTooEarly'; allowedAt: number }
  | { refused: 'dailyTaken'; nextAt: number }
  | { refused: 'stillAnswering'; closesAt: number }
  | HomeworkRefusal
  | { refused: 'practiceMovedOn'; open: GameStep }
  | { refused: 'unreadable'; cause: Unreadable; source: AnswerSource; question: GameStep }
);

export function isRefusal(result: object): result is Refusal {
  return 'refused' in result;
}
