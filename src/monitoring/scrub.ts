export const HIDDEN = '[hidden]';

/** Secrets known by their shape. Each pattern's first group is the text to keep in front. */
const SECRET_SHAPES = [
  // An interaction or webhook token in a REST path.
  /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/g,
  // An interaction token by itself: base64 that opens with "interaction:".
  /()aW50ZXJhY3Rpb246[\w-]+/g,
  // A bot token.
  /(^|[^\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  // A password in a URL, before the host or in the query. A port, and the word in an example address, are none.
  /(:\/\/[^\s:/@]*:)(?!\d+\/|password@)\S+(?=@)/g,
  /([?&]password=)[^\s&]+/gi,
];

/** Hides each of `secrets`, and anything else shaped like a token or a password. */
export function scrub(text: string, secrets: readonly string[] = []): string {
  const withoutKnown = secrets
    .filter((secret) => secret !== '')
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  return SECRET_SHAPES.reduce((rest, shape) => rest.replace(shape, `$1${HIDDEN}`), withoutKnown);
}
