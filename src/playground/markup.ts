import { parse } from 'discord-markdown-parser';

/** Parsed text: a string is shown as it is, and anything else is one element of the page. */
export type Markup = string | { style: string; children: Markup[] } | { style: 'time'; at: number; format: string };

type Syntax = ReturnType<typeof parse>[number];

/** Reads Discord's markup. `nameOf` gives the name behind a mention. */
export function readMarkup(text: string, nameOf: (id: string) => string): Markup[] {
  const read = (node: Syntax): Markup => {
    const children: Markup[] = Array.isArray(node.content) ? node.content.map(read) : [node.content ?? ''];
    switch (node.type) {
      case 'text':
      case 'emoticon':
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
        return { style: 'mention', children: [`@${nameOf(node.id)}`] };
      case 'everyone':
      case 'here':
      case 'role':
      case 'channel':
        return { style: 'mention', children: [`@${node.type}`] };
      default:
        return { style: node.type, children };
    }
  };
  return parse(text, 'extended').map(read);
}
