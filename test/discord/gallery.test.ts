import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { REST } from 'discord.js';
import { COMMANDS } from '../../src/discord/commands.ts';
import { DiscordApi } from '../../src/discord/core/api.ts';
import { drawPicture } from '../../src/discord/core/pictures/canvas.ts';
import { fillBox } from '../../src/discord/core/pictures/shapes.ts';
import { write } from '../../src/discord/core/pictures/text.ts';
import { isAttachment, renderForm, renderView } from '../../src/discord/core/render.ts';
import { GALLERY } from '../../src/discord/gallery/gallery.ts';
import { SAMPLES } from '../../src/discord/gallery/sample.ts';
import { MAX_NAME_LENGTH, readName } from '../../src/game/character/names.ts';
import { english } from '../../src/locales/en/index.ts';
import { DEFAULT_TRANSLATOR, LANGUAGE_IDS, translatorFor } from '../../src/locales/languages.ts';
import { StandIn } from '../../src/standin/index.ts';
import { modal } from '../../src/standin/rules/components.ts';
import { messageProblems, messageShape } from '../../src/standin/rules/message.ts';
import { faultsOf, letteringOf } from '../support/lettering.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { plainWords } from '../support/pseudo-language.ts';

const SCREENS = Object.entries(GALLERY).flatMap(([feature, screens]) =>
  Object.entries(screens).map(([name, variants]) => [`${feature}: ${name}`, variants] as const),
);

const isForm = (shown) => 'fields' in shown;

test('the worst name is the longest that a player can choose', () => {
  expect([SAMPLES.worst.name, `${SAMPLES.worst.name}\u0301`].map((name) => readName(name).ok)).toEqual([true, false]);
});

/** The widest letters, in a script that no catalogue uses. */
const WIDE_NAME = 'Ж'.repeat(MAX_NAME_LENGTH);
/** That name, or a sample list's, which may be cut as soon as the number that it starts with. */
const OWN_TEXT = /[Ж\u0600]|^\d\. (\d+…|We)/;
const OVER_A_LIMIT = { accent: 0, parts: ['a'.repeat(2000), 'b'.repeat(2001)] };

const picturesIn = (shown) => shown.flatMap(({ parts = [] }) => parts.filter((part) => part?.type === 'picture'));

describe('in English, with its pictures drawn, the stand-in takes the worst case of', () => {
  const clock = new ManualClock();
  const logger = { warn: ({ err }) => expect(err).toBeUndefined() };
  let discord: StandIn;
  let post: (view) => Promise<unknown>;

  beforeAll(async () => {
    discord = await StandIn.start({ clock });
    const channel = discord.addGuild().addChannel();
    const rest = new REST({ api: discord.apiUrl, globalRequestsPerSecond: Infinity }).setToken(discord.token);
    const api = new DiscordApi(rest, clock, logger);
    let posts = 0;
    post = (view) => api.withPayload(view, true, (payload) => api.post(channel.id, payload, `${posts++}`));
  });

  afterAll(() => discord.close());

  test.each(SCREENS)('%s', async (_name, variants) => {
    const shown = await variants(DEFAULT_TRANSLATOR, SAMPLES.worst);
    expect(shown.length).toBeGreaterThan(0);
    for (const view of shown.filter((each) => !isForm(each))) await post(view);
  });

  test('no screen that is over a limit', async () => {
    await expect(post(OVER_A_LIMIT)).rejects.toThrow(/4000/);
  });
});

/** The stand-in's own rules, without the cost of a request or of drawing. */
function brokenLimits(shown): string[] {
  const broken = (shape, body) =>
    (shape.safeParse(body, { reportInput: true }).error?.issues ?? []).map(
      ({ message, input }) => `${message}: ${JSON.stringify(input)}`,
    );
  if (isForm(shown)) return broken(modal, renderForm(shown));
  const attachments = shown.parts.filter(isAttachment);
  const uploads = new Map(attachments.map((part) => [part, Buffer.alloc(1)]));
  const payloads = [renderView(shown), ...(uploads.size > 0 ? [renderView(shown, uploads)] : [])];
  return payloads.flatMap(({ body }) => [
    ...broken(messageShape, body),
    ...messageProblems({ content: '', embeds: [], ...body }).map(({ message }) => message),
  ]);
}

describe.each(LANGUAGE_IDS)('in %s, all is within the limits and whole in its pictures on', (language) => {
  const t = translatorFor(language);

  test.each(SCREENS)('%s', async (_name, variants) => {
    const [ordinary, worst] = [await variants(t, SAMPLES.ordinary), await variants(t, SAMPLES.worst)];
    const faults = [...ordinary, ...worst].flatMap(brokenLimits);
    // The name that is the worst for a message is a narrow one.
    const widest = picturesIn(worst).length > 0 ? await variants(t, { ...SAMPLES.worst, name: WIDE_NAME }) : [];
    for (const { draw } of picturesIn([...ordinary, ...widest]))
      faults.push(...faultsOf(await letteringOf(draw), OWN_TEXT));
    expect([...new Set(faults)]).toEqual([]);
  });
});

describe('those checks name', () => {
  test('a message, a button and a label that are too long', () => {
    const button = { accent: 0, parts: [[{ id: 'a', label: 'b'.repeat(81) }]] };
    const form = { id: 'a', title: 'b', fields: [{ label: 'c'.repeat(46) }] };
    expect([OVER_A_LIMIT, button, form].map((shown) => brokenLimits(shown).join())).toEqual(
      [/4000/, /80.*bbb/, /45.*ccc/].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('text that is cut, shrunk, astray, crowded or undrawable, but not a cut name', async () => {
    const lettering = await letteringOf(() =>
      drawPicture('#ffffff', (pen) => {
        write(pen, WIDE_NAME, [32, 40], { maxWidth: 100 });
        write(pen, 'Unentschieden', [32, 80], { maxWidth: 100 });
        write(pen, 'Punkte', [720, 120]);
        write(pen, 'Siege', [100, 160], { align: 'right' });
        write(pen, 'Niederlagen', [102, 160]);
        fillBox(pen, { x: 100, y: 200, width: 80, height: 40 }, '#000000');
        write(pen, 'Wendepunkt', [140, 220], { align: 'center' });
        write(pen, 'Zugक\u064e', [32, 280]);
        pen.scale(0.5, 0.5);
        write(pen, 'Stufe', [64, 700]);
      }),
    );
    expect(faultsOf(lettering, OWN_TEXT)).toEqual([
      expect.stringMatching(/^"Un.*…" is cut$/),
      '"Punkte" runs off the picture',
      '"Siege" runs into "Niederlagen"',
      '"Wendepunkt" crosses the edge of a box',
      '"Stufe" is too small to read',
      '"Zugक\u064e" has no font',
    ]);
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
    { ...DEFAULT_TRANSLATOR, list: (items) => items.join(' '), shortNumber: String },
  );

  beforeAll(async () => {
    for (const command of COMMANDS.values()) command.declare(wordless, [['de', wordless]]);
    for (const [, variants] of SCREENS) {
      for (const shown of await variants(wordless, { ...SAMPLES.worst, name: 'Кратос', players: 30 })) {
        const parts = isForm(shown)
          ? [shown.title, shown.text, ...shown.fields.flatMap(({ label, placeholder }) => [label, placeholder])]
          : shown.parts.flat();
        for (const part of parts.filter(Boolean)) {
          if (part.draw) texts.push(...(await letteringOf(part.draw)).lines.map(({ text }) => text));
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
    expect(texts.filter((text) => plainWords(text).length > 0)).toEqual([]);
  });
});
