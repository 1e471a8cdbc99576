import { canLevelUp } from '../../../game/character/progression.ts';
import type { PracticeSession } from '../../../game/practice/session.ts';
import { DAILY_CAP } from '../../../game/practice/weekly-points.ts';
import { MIN_TOWER_HEALTH } from '../../../game/tower/floors.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import type { Practice, PracticeNews } from '../../../services/practice/practice.ts';
import { customId } from '../../core/custom-id.ts';
import { answerButton, go, levelUpButton, resumeButton, stopButton } from '../../core/views/buttons.ts';
import { dotted, lines } from '../../core/views/text.ts';
import { ACCENT, DIVIDER, type Form, notice, type Part, type View } from '../../core/views/view.ts';
import {
  answerForm,
  choiceButtons,
  gains,
  questionKind,
  questionText,
  slipText,
  valueText,
  verdictText,
  workedSolution,
} from '../questions/views.ts';
import { welcome } from './cow.ts';
import { helpButtons, takenHint } from './help.ts';
import { totalsText } from './summary.ts';

export function practiceView(t: Translator, practice: Practice): View {
  const { character, session, news } = practice;
  const { question, choices, hinted } = session;
  const step = { gameId: session.id, step: session.step };
  const verdict = news?.of === 'answer' ? news.verdict : null;
  const healedForTower =
    news?.of === 'answer' && !news.inFight && news.verdict.healed > 0 && character.health >= MIN_TOWER_HEALTH;
  return {
    accent: verdict ? (verdict.correct ? ACCENT.right : ACCENT.wrong) : ACCENT.question,
    parts: [
      ...newsParts(t, practice),
      news && DIVIDER,
      lines(
        dotted(
          `**${t('practice.question', { number: session.step })}**`,
          session.timesMissed > 0 && t('practice.anotherGo'),
        ),
        questionText(t, question, choices),
        takenHint(t, session),
        `-# ${dotted(
          questionKind(t, question),
          (hinted || choices !== null) && t('practice.halfXp'),
          verdict && t('amount.score', character),
        )}`,
      ),
      choices && choiceButtons(t, 'practice', step, question, choices),
      [
        !choices && answerButton(t, 'practice', step),
        ...helpButtons(t, 'practice', step, session),
        stopButton(t, customId('practice', 'stop', session.id)),
      ],
      [canLevelUp(character) && levelUpButton(t, step), healedForTower && go(t, 'tower')],
    ],
  };
}

function newsParts(t: Translator, { character, news }: Practice): Part[] {
  switch (news?.of) {
    case 'opening':
      return [
        news.replaced && lines(`-# ${t('practice.replaced')}`, totalsText(t, news.replaced)),
        welcome(t, character),
      ];
    case 'answer':
      return [news.verdict.correct ? rightText(t, news) : missText(t, news)];
    case 'outdatedCard':
      return [t('practice.outdated')];
    default:
      return [];
  }
}

type Answered = Extract<PracticeNews, { of: 'answer' }>;

function rightText(t: Translator, { question, verdict, inFight }: Answered): string {
  return lines(
    `### ${verdictText(t, true)}`,
    workedSolution(t, question),
    dotted(gains(t, verdict), verdict.weeklyPoint && t('practice.weeklyPoints', { points: 1 })),
    verdict.capped && `-# ${t('practice.capped', { cap: DAILY_CAP })}`,
    inFight && `-# ${t(verdict.healed > 0 ? 'practice.healedSheet' : 'practice.inFight')}`,
  );
}

function missText(t: Translator, { question, verdict: { given } }: Answered): string {
  return lines(
    `### ${given === null ? t('practice.skipped') : verdictText(t, false)}`,
    workedSolution(t, question),
    slipText(t, question, given),
    given === null ? t('practice.willReturn') : t('practice.missed', { given: valueText(t, question, given) }),
  );
}

export function practiceForm(t: Translator, session: PracticeSession): Form {
  const { id, step, question } = session;
  const title = t('practice.question', { number: step });
  const note = takenHint(t, session);
  return answerForm(t, 'practice', { gameId: id, step }, { title, question, note });
}

export function movedOnView(t: Translator, { gameId, step }: GameStep): View {
  return notice(t('refusal.staleQuestion'), resumeButton(t, customId('practice', 'resume', gameId, step)));
}
