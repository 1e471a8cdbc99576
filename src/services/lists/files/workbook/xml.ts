import { Parser } from 'htmlparser2';
import { UnreadableFile } from '../fault.ts';
import { chunksOf, paced } from '../pace.ts';

const CHUNK_BYTES = 16 * 1024;
/** A workbook nests a dozen deep, and the parser slows with depth. */
const MAX_DEPTH = 64;
/** No cell holds this much, and the parser keeps a tag or a text in memory until it ends. */
const MAX_BYTES_BETWEEN_TAGS = 512 * 1024;

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefix. */
interface XmlListener {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stood inside an element that has no children. */
  close?(name: string, text: string): void;
}

/** Reads a part a little at a time, and keeps nothing of it. */
export async function readXml(pieces: Uint8Array[] | undefined, { open, close }: XmlListener): Promise<void> {
  let depth = 0;
  let text = '';
  let bytesSinceTag = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new UnreadableFile('damaged');
        text = '';
        bytesSinceTag = 0;
        open?.(localName(name), attributes);
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag(name) {
        depth -= 1;
        close?.(localName(name), text);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for await (const chunk of paced((pieces ?? []).flatMap((piece) => [...chunksOf(piece, CHUNK_BYTES)]))) {
    bytesSinceTag += chunk.length;
    if (bytesSinceTag > MAX_BYTES_BETWEEN_TAGS) throw new UnreadableFile('damaged');
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  if (depth > 0) throw new UnreadableFile('damaged');
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
