import { Temporal } from 'temporal-polyfill';

export const LONGEST_ZONE_NAME = 64;

/** Node lists these under their older names alone, or not at all. */
const UNLISTED = ['UTC', 'Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon', 'Europe/Kyiv'];

/** What people mean by an abbreviation. Several stand for more than one zone, and none follows the clock changes. */
const ABBREVIATIONS: [names: string, ...zones: string[]][] = [
  ['gmt', 'Europe/London', 'UTC'],
  ['bst', 'Europe/London', 'Asia/Dhaka'],
  ['wet west', 'Europe/Lisbon'],
  ['cet cest mez mesz', 'Europe/Berlin', 'Europe/Paris', 'Europe/Madrid'],
  ['eet eest', 'Europe/Athens', 'Europe/Kyiv'],
  ['et est edt', 'America/New_York', 'America/Toronto'],
  ['ct cst cdt', 'America/Chicago', 'America/Mexico_City', 'Asia/Shanghai'],
  ['mt mst mdt', 'America/Denver', 'America/Phoenix'],
  ['pt pst pdt', 'America/Los_Angeles', 'America/Vancouver'],
  ['brt', 'America/Sao_Paulo'],
  ['ist', 'Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
  ['jst', 'Asia/Tokyo'],
  ['aest aedt', 'Australia/Sydney', 'Australia/Brisbane'],
  ['nzst nzdt', 'Pacific/Auckland'],
];

/** The zone's name in its proper case, or null. `Etc/GMT+2` is refused with the abbreviations: it is two hours behind. */
export function readZone(typed: string): string | null {
  const name = typed.trim().replaceAll(' ', '_');
  if (/^(etc\/)?utc$/i.test(name)) return 'UTC';
  if (!/^(?!etc\/)[a-z]+\/[\w/-]+$/i.test(name)) return null;
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch {
    return null;
  }
}

/** The zones that `typed` may stand for, likeliest first. With nothing typed, some that many people live in. */
export function zonesLike(typed: string): string[] {
  const wanted = searchable(typed);
  const meant = ABBREVIATIONS.filter(([names]) => !wanted || names.split(' ').includes(wanted));
  if (meant.length > 0) return [...new Set(meant.flatMap(([, ...zones]) => zones))];
  const all = [...new Set([...UNLISTED, ...Intl.supportedValuesOf('timeZone')])];
  const city = wanted.split('/').at(-1) || wanted;
  const matching = (test: (name: string) => boolean): string[] => all.filter((zone) => test(searchable(zone)));
  return [
    ...new Set([
      ...matching((name) => name.startsWith(wanted)),
      ...matching((name) => name.includes(`/${city}`)),
      ...matching((name) => name.includes(city)),
    ]),
  ];
}

function searchable(name: string): string {
  return name.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '_');
}
