import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { REST } from 'discord.js';
import { COMMANDS } from '../../src/discord/commands.ts';
import { DiscordApi } from '../../src/discord/core/api.ts';
import { isAttachment, renderForm } from '../../src/discord/core/render.ts';
import { GALLERY } from '../../src/discord/gallery/gallery.ts';
import { SAMPLES } from '../../src/discord/gallery/sample.ts';
import { readName } from '../../src/game/character/names.ts';
import { english } from '../../src/locales/en/index.ts';
import { DEFAULT_TRANSLATOR, LANGUAGE_IDS, translatorFor } from '../../src/locales/languages.ts';
import { StandIn } from '../../src/standin/index.ts';
import { modal } from '../../src/standin/rules/components.ts';
import { ManualClock } from '../support/manual-clock.ts';

const SCREENS = Object.entries(GALLERY).flatMap(([feature, screens]) =>
  Object.entries(screens).map(([name, variants]) => [`${feature}: ${name}`, variants] as const),
);

const isForm = (shown) => 'fields' in shown;

test('the worst name is the longest that a player can choose', () => {
  expect([SAMPLES.worst.name, `${SAMPLES.worst.name}\u0301`].map((name) => readName(name).ok)).toEqual([true, false]);
});

describe.each(LANGUAGE_IDS)('in %s, the stand-in takes', (language) => {
  const t = translatorFor(language);
  const clock = new ManualClock();
  const logger = { warn: ({ err }) => expect(err).toBeUndefined() };
  let discord: StandIn;
  let post: (view, canAttach: boolean) => Promise<unknown>;

  beforeAll(async () => {
    discord = await StandIn.start({ clock });
    const channel = discord.addGuild().addChannel();
    const rest = new REST({ api: discord.apiUrl, globalRequestsPerSecond: Infinity }).setToken(discord.token);
    const api = new DiscordApi(rest, clock, logger);
    let posts = 0;
    post = (view, canAttach) =>
      api.withPayload(view, canAttach, (payload) => api.post(channel.id, payload, `${posts++}`));
  });

  afterAll(() => discord.close());

  test.each(SCREENS)('%s', async (_name, variants) => {
    for (const sample of Object.values(SAMPLES)) {
      const shown = await variants(t, sample);
      expect(shown.length).toBeGreaterThan(0);
      for (const form of shown.filter(isForm)) modal.parse(renderForm(form));
      for (const view of shown.filter((each) => !isForm(each))) {
        await post(view, false);
        if (view.parts.some(isAttachment)) await post(view, true);
      }
    }
  });

  test('no screen that is over a limit', async () => {
    await expect(post({ accent: 0, parts: ['a'.repeat(2000), 'b'.repeat(2001)] }, false)).rejects.toThrow(/4000/);
  });
});

describe('the catalogue', () => {
  const used = new Set<string>();
  const texts: string[] = [];

  // Each message becomes its values alone, so any word that is left did not come from the catalogue.
  const wordless = Object.assign(
    (key, values = {}) => {
      used.add(key);
      const shown = Object.entries(values).filter(([name]) => english[key].includes(`{${name}}`));
      return ['¤', ...shown.map(([, value]) => value)].join(' ');
    },
    { ...DEFAULT_TRANSLATOR, list: (items) => items.join(' ') },
  );

  beforeAll(async () => {
    for (const command of COMMANDS.values()) command.declare(wordless, [['de', wordless]]);
    for (const [, variants] of SCREENS) {
      for (const shown of await variants(wordless, { ...SAMPLES.worst, name: 'Кратос', players: 30 })) {
        const parts = isForm(shown)
          ? [shown.title, shown.text, ...shown.fields.flatMap(({ label, placeholder }) => [label, placeholder])]
          : shown.parts.flat();
        for (const part of parts.filter(Boolean)) {
          await part.draw?.();
          texts.push(typeof part === 'string' ? part : [part.label, part.alt, part.fallback].join(' '));
        }
      }
    }
  });

  test('has no message that the gallery and the commands leave unused', () => {
    // Any move may inflict any condition, so each needs these words, but no move brings them up.
    const unreachable = ['condition.paralysis.blocked', 'condition.sleep.status', 'condition.hex.blocked'];
    expect(Object.keys(english).filter((key) => !used.has(key) && !unreachable.includes(key))).toEqual([]);
  });

  test('is given only times that Discord can read', () => {
    const times = texts.flatMap((text) => text.match(/<t:.*?>/g) ?? []);
    expect(times.length).toBeGreaterThan(0);
    expect(times.filter((time) => !/^<t:\d+:[RDF]>$/.test(time))).toEqual([]);
  });

  test('holds every word of every screen', () => {
    // Code is a command, an option with its value, a sum or the cow.
    const prose = texts.map((text) => text.replace(/```.*?```|`.*?`(: \w+)?/gs, ''));
    expect(prose.filter((text) => /[a-z]{2}/i.test(text))).toEqual([]);
  });
});
