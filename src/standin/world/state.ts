import { randomBytes } from 'node:crypto';
import type { APIApplicationCommand, APIUser } from 'discord-api-types/v10';
import type { Clock } from '../../clock.ts';
import { Changes } from './changes.ts';
import { stableId, timedIds } from './ids.ts';
import { MessageStore } from './message-store.ts';
import { Network } from './network.ts';
import type { ChannelRecord, GuildRecord } from './records.ts';
import { Uploads } from './uploads.ts';

export interface Settings {
  readonly clock: Clock;
  readonly networkClock: Clock;
  readonly checks: boolean;
  readonly shards: number;
  readonly maxConcurrency?: number;
  readonly attachmentSizeLimit: number;
}

/** The stand-in's data, which the gateway, interactions and payloads read. */
export class WorldState {
  readonly settings: Settings;
  readonly botUser: APIUser = {
    id: stableId('bot', 0),
    username: 'Sumdown',
    discriminator: '0',
    global_name: null,
    avatar: null,
    bot: true,
  };
  readonly token = [Buffer.from(this.botUser.id), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  readonly changes = new Changes();
  readonly guilds = new Map<string, GuildRecord>();
  readonly channels = new Map<string, ChannelRecord>();
  readonly messages: MessageStore;
  readonly network: Network;
  readonly uploads: Uploads;
  readonly nextId: () => string;
  commands: APIApplicationCommand[] = [];
  membersAdded = 0;
  rolesAdded = 0;

  constructor(settings: Settings) {
    this.settings = settings;
    this.network = new Network(settings.networkClock);
    this.nextId = timedIds(settings.clock);
    this.uploads = new Uploads(settings.clock, this.nextId);
    this.messages = new MessageStore(this.changes, settings.checks);
  }

  now(): number {
    return this.settings.clock.now();
  }
}
