const TIME = /^(\d{1,2})(?:[:.h]?(\d{2}))?(?:h|uhr|([ap])\.?m?\.?)?$/;

/** Minutes past midnight for `16:00`, `16.00`, `4pm` and their like. Null otherwise, and for a bare `4`, which could be either. */
export function readTimeOfDay(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<!\d)\s+|\s+(?![\s\d])/g, '');
  const [, hourText, minuteText, half] = TIME.exec(text) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText ?? 0)];
  if (!hourText || minute > 59) return null;
  if (half) return hour >= 1 && hour <= 12 ? ((hour % 12) + (half === 'p' ? 12 : 0)) * 60 + minute : null;
  const couldBeEither = /^([1-9]|1[0-2])$/.test(text);
  return hour <= 23 && !couldBeEither ? hour * 60 + minute : null;
}

/** On the 24-hour clock, as it can be typed. */
export function writeTimeOfDay(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
