import { drawPicture } from '../discord/core/pictures/canvas.ts';
import type { Coverage } from '../discord/core/pictures/font.ts';
import { COLOURS } from '../discord/core/pictures/style.ts';
import type { Finding } from '../monitoring/finding.ts';

const BUNDLED = { Latin: 'Zoë', Greek: 'Ζωή', Cyrillic: 'Зоя', Arabic: 'ليلى', Devanagari: 'प्रिया', Thai: 'น้ำผึ้ง' };
/** A Japanese font has many Chinese characters, so the Chinese sample has simplified and traditional ones that it lacks. */
const FROM_THE_HOST = { Chinese: '张伟們妳', Japanese: 'さくらミク姫', Korean: '김민준' };

export async function checkFonts(): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    await drawPicture(COLOURS.violet, (pen) => findings.push(fontFinding(pen.canDraw)));
    return findings;
  } catch (error) {
    const [reason] = String(error instanceof Error ? error.message : error).split('\n');
    const detail = `Pictures cannot be drawn, so messages have text in their place: install Sumdown again. (${reason})`;
    return [{ subject: 'Fonts', verdict: 'warning', detail }];
  }
}

/** Most hosts have no use for the large fonts, so their absence is no warning. */
export function fontFinding(canDraw: Coverage): Finding {
  const samples = Object.entries({ ...BUNDLED, ...FROM_THE_HOST });
  const scripts = (drawn: boolean): string =>
    new Intl.ListFormat('en-001').format(samples.filter(([, name]) => canDraw(name) === drawn).map(([id]) => id));
  const missing = scripts(false);
  const advice = missing && ` For ${missing}, install a font such as Debian's fonts-noto-cjk and restart the bot.`;
  return { subject: 'Fonts', verdict: 'ok', detail: `Pictures draw ${scripts(true)} names.${advice}` };
}
