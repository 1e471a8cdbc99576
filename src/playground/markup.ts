import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

/** Parsed text: a string is shown as it is, and anything else is one element of the page. */
export type Markup =
  string | { style: string; children: Markup[]; id?: string } | { style: 'time'; at: number; format: string };

type Rule = (typeof rulesExtended)[string];

/** The library misses a line's start in and after a quote, where Discord does not. */
function atLineStart(name: string, pattern: RegExp): Rule {
  const rule = rulesExtended[name] as Rule;
  return {
    ...rule,
    match: (source, { prevCapture }) => (!prevCapture || prevCapture[0].endsWith('\n') ? pattern.exec(source) : null),
  };
}

const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: atLineStart('heading', /^(#{1,3}) +(.+)\n?/),
  subtext: atLineStart('subtext', /^-# +(.+)\n?/),
});

/** Reads Discord's markup. `nameOf` gives the name of the member, role or channel that a mention points at. */
export function readMarkup(text: string, nameOf: (id: string) => string): Markup[] {
  const read = (node: ReturnType<typeof parse>[number]): Markup => {
    const children: Markup[] = Array.isArray(node.content) ? node.content.map(read) : [node.content ?? ''];
    switch (node.type) {
      case 'text':
        return node.content;
      case 'br':
      case 'newline':
        return '\n';
      case 'twemoji':
        return node.name;
      case 'heading':
        return { style: `heading${node.level}`, children };
      case 'timestamp':
        return { style: 'time', at: node.timestamp * 1000, format: node.format ?? 'f' };
      case 'user':
        return { style: 'mention', children: [`@${nameOf(node.id)}`], id: node.id };
      case 'role':
        return { style: 'mention', children: [`@${nameOf(node.id)}`] };
      case 'channel':
        return { style: 'mention', children: [`#${nameOf(node.id)}`] };
      case 'everyone':
      case 'here':
        return { style: 'mention', children: [`@${node.type}`] };
      default:
        return { style: node.type, children };
    }
  };
  return parse(text, { inline: true }).map(read);
}
