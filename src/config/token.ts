export const WHERE_TO_GET_A_TOKEN =
  'open https://discord.com/developers/applications, pick your application, then Bot > Reset Token';

export const NO_TOKEN = `DISCORD_TOKEN is not set: ${WHERE_TO_GET_A_TOKEN}, and put DISCORD_TOKEN=your-token in a file named .env.`;

/** The values that sit near the token in the Developer Portal and get copied in its place. */
const LOOKALIKES: [shape: RegExp, name: string][] = [
  [/^\d{17,20}$/, 'the Application ID'],
  [/^[\da-f]{64}$/i, 'the Public Key'],
  [/^[\w-]{32}$/, 'the OAuth2 Client Secret'],
  [/^https?:\/\//i, 'a link'],
];

/** Drops the `Bot ` that an Authorization header puts in front. */
export function bareToken(text: string): string {
  return text.replace(/^Bot\s+/i, '');
}

/** Why `token` cannot be a bot token, without repeating it. A proxy may issue tokens of its own, so it judges them. */
export function tokenFault(token: string, behindProxy: boolean): string | undefined {
  if (!/^[!-~]+$/.test(token)) return 'holds a space or a character that no token has';
  if (behindProxy || /^[\w-]+\.[\w-]+\.[\w-]+$/.test(token)) return undefined;
  const lookalike = LOOKALIKES.find(([shape]) => shape.test(token));
  return lookalike
    ? `looks like ${lookalike[1]}, not a bot token`
    : 'is not a bot token, which is three runs of letters and digits joined by dots';
}
