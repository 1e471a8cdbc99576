/** Shows a role by its name. The role that every member has shares the server's id, and has markup of its own. */
export function mentionRole(guildId: string, roleId: string): string {
  return roleId === guildId ? '@everyone' : `<@&${roleId}>`;
}
