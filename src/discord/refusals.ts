import { MAX_NAME_LENGTH } from '../game/character/names.ts';
import { MOVES } from '../game/duel/moves.ts';
import type { Translator } from '../locales/translator.ts';
import type { PlainRefusal, Refusal } from '../services/refusal.ts';
import type { Destination } from './core/views/buttons.ts';
import { answerButton, go, linkTo } from './core/views/buttons.ts';
import { lines, plain, relativeTime } from './core/views/text.ts';
import type { View } from './core/views/view.ts';
import { notice } from './core/views/view.ts';
import { unknownZoneView } from './features/admin/views.ts';
import { classLockedView } from './features/classes/views.ts';
import { seatTakenView } from './features/duel/views/prompts.ts';
import { homeworkRefusalView } from './features/homework/views/refusals.ts';
import { importRefusalView } from './features/lists/views/faults.ts';
import { movedOnView } from './features/practice/views.ts';
import { unreadableText } from './features/questions/views.ts';
import { noRunsLeftView } from './features/spire/fight-views.ts';
import { lockedView, woundedView } from './features/tower/views.ts';

/** Where a refusal suggests going next. */
const WAYS_ON: Partial<Record<PlainRefusal, Destination[]>> = {
  gameGone: ['duel', 'quiz'],
  notInDuel: ['duel', 'tower'],
  notYourDuel: ['duel'],
  duelWithSelf: ['duel'],
  duelWithBot: ['duel'],
  duelWithStranger: ['duel'],
  floorBehind: ['tower'],
  notYourRun: ['tower'],
  rewardTaken: ['tower'],
  challengeNotForYou: ['duel'],
  challengeOver: ['duel'],
  opponentDuelling: ['duel'],
  opponentGone: ['duel'],
  duelOver: ['duel'],
  botHasNoSheet: ['stats'],
  quizOver: ['quiz'],
  raidOver: ['raid'],
  tournamentOver: ['tournament'],
  nothingToAnswer: ['practice', 'quiz'],
  practiceOver: ['practice'],
  sprintOver: ['sprint'],
  dailyOver: ['daily'],
  dailySumAnswered: ['daily'],
  dailyNotKept: ['daily'],
};

export function refusalView(t: Translator, refusal: Refusal): View {
  switch (refusal.refused) {
    case 'notEnoughMana': {
      const { move, mana } = refusal;
      return notice(t('refusal.notEnoughMana', { move: t(`move.${move}.name`), cost: MOVES[move].cost, mana }));
    }
    case 'seatTaken':
      return seatTakenView(t, refusal.duel, t(`refusal.seatTaken.${refusal.wanted}`));
    case 'challengeTooSoon':
      return notice(t('refusal.challengeTooSoon', { when: relativeTime(refusal.allowedAt) }), go(t, 'duel'));
    case 'unknownZone':
      return unknownZoneView(t, refusal.suggestions);
    case 'tooManyLists':
    case 'badListFile':
    case 'noUsableRow':
      return importRefusalView(t, refusal);
    case 'classLocked':
      return classLockedView(t, refusal);
    case 'badName':
      return notice(t(`refusal.badName.${refusal.fault}`, { max: MAX_NAME_LENGTH }));
    case 'alreadyNamed':
      return notice(t('refusal.alreadyNamed', { name: plain(refusal.name) }), go(t, 'stats'));
    case 'notEnoughXp':
      return notice(t('refusal.notEnoughXp', refusal), go(t, 'practice'), go(t, 'duel'));
    case 'tooWounded':
      return woundedView(t, refusal.sheet);
    case 'tooManySchedules':
    case 'tooManyRewards':
    case 'tournamentFull':
      return notice(t(`refusal.${refusal.refused}`, { most: refusal.most }));
    case 'tooFewEntered':
      return notice(t('refusal.tooFewEntered', refusal));
    case 'noRunsLeft':
      return noRunsLeftView(t, refusal.allowedAt);
    case 'floorLocked':
      return lockedView(t, refusal);
    case 'missingPermissions': {
      const permissions = t.list(refusal.permissions.map((permission) => `**${t(`permission.${permission}`)}**`));
      return notice(t('refusal.missingPermissions', { permissions }));
    }
    case 'optionNotForGame':
      return notice(
        t('refusal.optionNotForGame', { option: `\`${refusal.option}\``, game: `\`game:${refusal.scheduled}\`` }),
      );
    case 'nextTooEarly':
      return notice(t('refusal.nextTooEarly', { when: relativeTime(refusal.allowedAt) }));
    case 'dailyTaken':
      return notice(t('refusal.dailyTaken', { when: relativeTime(refusal.nextAt) }), go(t, 'practice'));
    case 'stillAnswering':
      return notice(t('refusal.stillAnswering', { when: relativeTime(refusal.closesAt) }));
    case 'homework':
      return homeworkRefusalView(t, refusal);
    case 'practiceMovedOn':
      return movedOnView(t, refusal.open);
    case 'unreadable':
      return notice(
        lines(unreadableText(t, refusal.cause), `-# ${t('unreadable.noCost')}`),
        answerButton(t, refusal.source, refusal.question),
      );
    default: {
      const buttons = (WAYS_ON[refusal.refused] ?? []).map((destination) => go(t, destination));
      return notice(
        t(`refusal.${refusal.refused}`),
        ...buttons,
        refusal.game?.endedAt === null && linkTo(t, refusal.game),
      );
    }
  }
}
