import { IntlMessageFormat } from 'intl-messageformat';

/** By the parser's number for each kind of element. A plural and a number take the same value. */
const KINDS = { 1: 'text', 2: 'number', 3: 'date', 4: 'date', 5: 'choice', 6: 'number' };

/** Each way in which a catalogue does not match the original, as a sentence that starts with the key. */
export function faultsOf(catalogue, original): string[] {
  const strays = Object.keys(catalogue).filter((key) => !(key in original));
  return [
    ...strays.map((key) => `${key} is not an English message`),
    ...Object.keys(original).flatMap((key) => faultIn(key, catalogue[key], original[key]) ?? []),
  ];
}

function faultIn(key, message, original): string | undefined {
  if (!message) return `${key} is missing`;
  try {
    const [found, wanted] = [message, original].map(fixedPartsOf);
    return found === wanted ? undefined : `${key} has [${found}], where English has [${wanted}]`;
  } catch (error) {
    return `${key} does not parse: ${error.message}`;
  }
}

/** What no translation may change: the values with their kinds and styles, the branches of a choice, and the commands named. */
function fixedPartsOf(message): string {
  const within = (elements) =>
    elements.flatMap(({ type, value, style, options = {} }) => [
      ...(type in KINDS ? [`${value}: ${KINDS[type]}`] : []),
      ...(KINDS[type] === 'number' && style ? [`${value} as ${JSON.stringify(style.parsedOptions ?? style)}`] : []),
      ...(KINDS[type] === 'choice' ? Object.keys(options).map((branch) => `${value} = ${branch}`) : []),
      ...Object.values(options).flatMap((option) => within(option.value)),
    ]);
  const elements = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst();
  const commands = message.match(/(?<=`)\/[a-z]+(?: [a-z]+(?=[ `]))?/g) ?? [];
  return [...new Set([...within(elements), ...commands])].sort().join(', ');
}
