const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };
const FORMATS = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const TICK_MS = 250;

let lead = 0;
/** Undefined for English, which is written as the browser's user writes it. */
let locale;
let relative = new Intl.RelativeTimeFormat('en');

/** @param {string} [discordLocale] */
export function setLocale(discordLocale = 'en') {
  locale = discordLocale.startsWith('en') ? undefined : discordLocale;
  relative = new Intl.RelativeTimeFormat(discordLocale);
}

/** @param {number} now the time by the bot's clock, which is the one that deadlines go by */
export function setClock(now) {
  lead = now - Date.now();
}

export function botTime() {
  return Date.now() + lead;
}

/**
 * @param {number} at
 * @param {string} format one of Discord's timestamp letters
 */
export function timeText(at, format) {
  if (format !== 'R') return new Date(at).toLocaleString(locale, FORMATS[format]);
  const seconds = Math.round((at - botTime()) / 1000);
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  // Negative zero reads as the past: an answer just given is not "in 0 seconds".
  return relative.format(Math.round(seconds / size) || -0, unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll('time[data-format="R"]')) {
    const text = timeText(Date.parse(time.dateTime), 'R');
    if (time.textContent !== text) time.textContent = text;
  }
}, TICK_MS);
