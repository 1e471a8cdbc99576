import { type APIUser, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { memberPayload, rolePayload } from '../payloads.ts';
import { EVERYDAY_PERMISSIONS } from '../world/permissions.ts';
import type { GuildRecord, MemberRecord, RoleRecord } from '../world/records.ts';
import type { WorldState } from '../world/state.ts';
import type { MemberFile } from '../world/uploads.ts';

/** A user option takes a member or the bot's user. */
export type Resolvable = MemberRecord | APIUser | RoleRecord | MemberFile;

export function typeOf(value: Resolvable): Type {
  if ('bytes' in value) return Type.Attachment;
  return 'position' in value ? Type.Role : Type.User;
}

/** An option holds only the id of a user, role or file. This gathers what the ids stand for. */
export class Resolved {
  payload: Partial<Record<'users' | 'members' | 'roles' | 'attachments', Record<string, object>>> | undefined;
  readonly #world: WorldState;
  readonly #guild: GuildRecord;

  constructor(world: WorldState, guild: GuildRecord) {
    this.#world = world;
    this.#guild = guild;
  }

  /** Returns the id. */
  add(value: Resolvable): string {
    if ('bytes' in value) return this.#addFile(value);
    if ('position' in value) return this.#keep('roles', value.id, rolePayload(value));
    const { botRole, members } = this.#guild;
    const bot = { roleIds: [botRole.id], permissions: EVERYDAY_PERMISSIONS | botRole.permissions };
    const member = value.id === this.#world.botUser.id ? bot : members.get(value.id);
    if (member) this.#keep('members', value.id, memberPayload(member.roleIds, undefined, member.permissions));
    return this.#keep('users', value.id, 'user' in value ? value.user : value);
  }

  #addFile(file: MemberFile): string {
    const { attachmentSizeLimit } = this.#world.settings;
    if (file.bytes.length > attachmentSizeLimit)
      throw new Error(`Discord takes no file over ${attachmentSizeLimit} bytes.`);
    const attachment = this.#world.uploads.add(file);
    return this.#keep('attachments', attachment.id, attachment);
  }

  #keep(kind: keyof NonNullable<Resolved['payload']>, id: string, object: object): string {
    this.payload = { ...this.payload, [kind]: { ...this.payload?.[kind], [id]: object } };
    return id;
  }
}
