import { TURN_SECONDS } from '../../../game/duel/state.ts';
import { quizSettings } from '../../../services/quiz/opening.ts';
import type { Screens } from '../../gallery/sample.ts';
import { SNOWFLAKE, sampleCharacter, sampleExport, times } from '../../gallery/sample.ts';
import { sampleDuel } from '../duel/samples.ts';
import { sampleQuiz } from '../quiz/screens.ts';
import { sampleRaid } from '../raid/screens.ts';
import { sampleTournament } from '../tournament/screens.ts';
import { scoresFile, scoresTitle } from './export.ts';
import { confirmDefaultsView, settingsView, stoppedView, unknownZoneView, unnamedView } from './views.ts';

export const adminScreens: Screens = {
  settings: (t) =>
    [false, true].map((changed) =>
      settingsView(t, {
        turnSeconds: TURN_SECONDS.max,
        quiz: quizSettings(null),
        timezone: 'America/Argentina/Buenos_Aires',
        teacherRoleId: changed ? SNOWFLAKE : null,
        language: null,
        areDefaults: false,
        changed,
      }),
    ),

  defaults: (t) => [confirmDefaultsView(t)],

  'unknown zone': (t) => [unknownZoneView(t, ['Europe/London', 'Asia/Dhaka'])],

  stopped: (t, sample) => [
    stoppedView(t, [
      sampleDuel(sample),
      { ...sampleDuel(sample), state: null },
      sampleQuiz(sample),
      sampleRaid(sample),
      sampleTournament(sample),
    ]),
  ],

  unnamed: (t, { name }) => [unnamedView(t, SNOWFLAKE, name)],

  scores(t, sample) {
    const { createdAt, restedAt, ...character } = sampleCharacter(sample);
    const dates = { createdAt: new Date(createdAt), restedAt: new Date(restedAt), ratedAt: null };
    const rows = times(sample.players, () => ({ ...character, ...dates, name: sample.name, weeks: [] }));
    const scores = { count: rows.length, rows: [rows] };
    return sampleExport(t, scoresTitle(t, scores), [scoresFile(scores)]);
  },
};
