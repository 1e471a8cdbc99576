import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Clock } from '../clock.ts';
import {
  type Channel,
  type Member,
  type MemberFile,
  type MemberOptions,
  type Role,
  type StandIn,
  textOf,
} from '../standin/index.ts';

/** From the highest down. As with members, add new ones at the end. */
const ROLES = ['Teachers', 'Class 7B', 'Veteran', 'Star of the week'] as const;

/** Starts above the tower. */
const VETERAN = 'Baldur';

/** A member's id comes from their place here, and their character hangs on the id: add new ones at the end. */
const CAST: readonly (MemberOptions & { role?: (typeof ROLES)[number] })[] = [
  { name: 'Kratos', permissions: ['Administrator'] },
  { name: 'Atreus', role: 'Class 7B' },
  { name: 'Freya', role: 'Teachers' },
  { name: 'さくら', role: 'Class 7B' },
  { name: 'Mimir 🔥', role: 'Class 7B' },
  { name: 'Brok and Sindri of Svartalfheim!' },
  { name: VETERAN },
];

const CHANNELS = ['general', 'arena'];

const SAMPLE_LIST = `question,answer,wrong 1,wrong 2,wrong 3,explanation
How many sides has a hexagon?,6|six,,,,Hex is Greek for six.
Write one quarter as a decimal.,0.25,,,,1 ÷ 4 = 0.25
Which of these is prime?,13,9,15,21,"The others are all in the 3 times table."
What is a triangle with three equal sides called?,equilateral,,,,
How many degrees are in a right angle?,90,45,180,360,
`;

/** The playground's server: its channels, and who is in it. */
export interface Room {
  discord: StandIn;
  clock: Clock;
  channels: Channel[];
  /** The page does not show it. */
  backstage: Channel;
  members: Member[];
  roles: Role[];
  /** What a command's file option can name: a sample, and what was picked on the page. */
  files: Map<string, MemberFile>;
}

/** A member, looking at one of the channels. */
export interface Visitor {
  member: Member;
  channel: Channel;
}

/** What was asked from the page cannot be done. The message is for whoever asked. */
export class Mistake extends Error {}

export function openRoom(discord: StandIn, clock: Clock): Room {
  const guild = discord.addGuild({ name: 'Playground' });
  const channels = CHANNELS.map((name) => guild.addChannel({ name }));
  guild.botRole.update({ permissions: ['ManageRoles'] });
  const roles = ROLES.map((name, place) => guild.addRole({ name, position: ROLES.length - place, mentionable: true }));
  const members = CAST.map(({ role, ...options }) =>
    guild.addMember({ ...options, roles: roles.filter(({ name }) => name === role) }),
  );
  // A reward role must be below its setter's own, unless they own the server.
  for (const admin of members.filter(isAdmin)) guild.handTo(admin);
  const sample = { filename: 'sample.csv', bytes: Buffer.from(SAMPLE_LIST) };
  const backstage = guild.addChannel({ name: 'backstage' });
  return { discord, clock, channels, backstage, members, roles, files: new Map([[sample.filename, sample]]) };
}

/** Has the admin make the first role the teachers', unless one has been chosen. */
export async function appointTeachers({ members, roles: [teachers], backstage }: Room): Promise<void> {
  const admin = members.find(isAdmin);
  const settings = await (await admin?.command(backstage, 'admin settings'))?.completed();
  if (!textOf(settings).includes('<@&')) await admin?.command(backstage, 'admin settings', { teacher_role: teachers });
}

export function rolesOf({ roles }: Room, { roleIds }: Member): Role[] {
  return roles.filter(({ id }) => roleIds.has(id));
}

/** `admin`, `teacher` or `veteran`, for those who are one from the start. */
export function titleOf(room: Room, member: Member): string | undefined {
  if (isAdmin(member)) return 'admin';
  if (isVeteran(member)) return 'veteran';
  return rolesOf(room, member).some(({ name }) => name === ROLES[0]) ? 'teacher' : undefined;
}

/** Everyone who can be named or mentioned: the members, then the bot. */
export function peopleIn({ members, discord: { botUser } }: Room): { id: string; name: string }[] {
  return [...members, { id: botUser.id, name: botUser.username }];
}

export function isVeteran({ name }: Member): boolean {
  return name === VETERAN;
}

export function isAdmin({ permissions }: Member): boolean {
  return (permissions & PermissionFlagsBits.ManageGuild) !== 0n;
}
