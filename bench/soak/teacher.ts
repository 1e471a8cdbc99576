import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/game/random.ts';
import { MINUTE } from '../../src/game/time.ts';
import type { Guild, Member } from '../../src/standin/index.ts';
import { Hands, offers } from './hands.ts';
import type { Room, Town } from './town.ts';
import type { Witness } from './witness.ts';

export const LIST = 'Sums';

const SET_UP_TRIES = 30;
/** Every third question has choices. */
const LIST_FILE = [
  'question,answer,wrong 1,wrong 2',
  ...Array.from({ length: 12 }, (_, row) => `Add ${row} and 20,${row + 20},${row % 3 ? ',' : `${row + 21},7`}`),
].join('\n');

/** Sets one server up, and then sets it homework and schedules. */
export class Teacher {
  readonly #town: Town;
  readonly #guild: Guild;
  readonly #member: Member;
  readonly #rooms: Room[];
  readonly #witness: Witness;
  readonly #random: Random;

  constructor(town: Town, guild: Guild, witness: Witness, random: Random) {
    this.#town = town;
    this.#guild = guild;
    this.#member = guild.addMember({ name: 'Teacher', permissions: ['ManageGuild'] });
    this.#rooms = town.rooms.filter(({ channel }) => channel.guild === guild);
    this.#witness = witness;
    this.#random = random;
  }

  /** On a slow line, an action can miss its three seconds. */
  async setUp(): Promise<void> {
    const [member, { channel }] = [this.#member, this.#rooms[0]];
    for (let tries = 0; tries < SET_UP_TRIES; tries++) {
      const { kind } = await member.command(channel, 'admin settings', { turn_seconds: 10 });
      if (kind === 'message' && (await this.#importList())) return;
      await sleep(2000);
    }
    throw new Error('The teacher could not set the server up');
  }

  act(): Promise<unknown> {
    return this.#random.chance(0.8) ? this.#setHomework() : this.#importList();
  }

  /** For the next minute but one at the latest, by the bot's clock. It pings a role of its own, by which its games are known. */
  addSchedule(now: number): Promise<unknown> {
    const game = this.#random.pick(['quiz', 'raid', 'tournament', 'winners']);
    const time = new Date(now + MINUTE + 5000).toISOString().slice(11, 16);
    const role = this.#guild.addRole({ mentionable: true });
    const settings = game === 'quiz' ? { rounds: 1, ...this.#random.pick([{}, { list: LIST }]) } : {};
    return this.#inSomeRoom().type('schedule add', { game, day: 'daily', time, role, ...settings });
  }

  #setHomework(): Promise<unknown> {
    const random = this.#random;
    const subject = random.pick([{}, { table: 8 }, { list: LIST }]);
    const due = random.pick(['today', 'tomorrow']);
    return this.#inSomeRoom().type('homework set', { questions: random.int(1, 3), due, ...subject });
  }

  async #importList(): Promise<boolean> {
    const [member, { channel }] = [this.#member, this.#rooms[0]];
    const file = { filename: 'sums.csv', bytes: Buffer.from(LIST_FILE) };
    const { message } = await member.command(channel, 'list import', { name: LIST, file, open: true });
    return offers(message, 'Save') && (await member.press(message, 'Save')).kind === 'update';
  }

  #inSomeRoom(): Hands {
    const me = { member: this.#member, room: this.#random.pick(this.#rooms) };
    return new Hands(this.#town, me, this.#witness, this.#random);
  }
}
