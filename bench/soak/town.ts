import type { Channel, Guild, Member, StandIn } from '../../src/standin/index.ts';

const MEMBERS_A_SERVER = 20;

/** Where some members play. A deleted channel is replaced, and they move with it. */
export interface Room {
  channel: Channel;
  /** A raid holds its channel for minutes, so only some rooms start them. */
  raids: boolean;
  /** A tournament holds most of a room's members, likewise. */
  tournaments: boolean;
}

export interface Resident {
  member: Member;
  room: Room;
}

/** The soak's servers, each with two channels and a thread. */
export class Town {
  readonly discord: StandIn;
  readonly guilds: Guild[] = [];
  readonly rooms: Room[] = [];
  readonly residents: Resident[] = [];

  constructor(discord: StandIn, members: number) {
    this.discord = discord;
    while (this.residents.length < members) {
      const guild = discord.addGuild();
      const channels = [guild.addChannel(), guild.addChannel(), guild.addChannel().addThread()];
      const rooms = channels.map((channel, index) => ({ channel, raids: index === 1, tournaments: index === 0 }));
      this.guilds.push(guild);
      this.rooms.push(...rooms);
      for (let seat = 0; seat < MEMBERS_A_SERVER && this.residents.length < members; seat++) {
        const member = guild.addMember({ name: `Member ${this.residents.length}`, permissions: ['ManageGuild'] });
        this.residents.push({ member, room: rooms[seat % rooms.length] });
      }
    }
  }
}
