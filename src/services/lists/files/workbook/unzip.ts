import { Unzip, UnzipInflate } from 'fflate';
import { LIST_LIMITS } from '../../../../game/lists/limits.ts';
import { UnreadableFile } from '../fault.ts';
import { chunksOf, paced } from '../pace.ts';

/** Deflate packs about 1,000 to 1 at best, so one of these cannot unzip to much over a megabyte. */
const CHUNK_BYTES = 1024;
const MAX_PARTS = 2000;

/** Each part's bytes, in pieces, by its path in lower case. */
export type Parts = Map<string, Uint8Array[]>;

/** The limit is on the bytes that really come out, whatever sizes the archive claims. */
export async function unzip(bytes: Uint8Array): Promise<Parts> {
  const parts: Parts = new Map();
  let unzipped = 0;
  let begun = 0;
  let finished = 0;
  // Kept rather than thrown, since the library catches what its listeners throw.
  let fault: UnreadableFile | undefined;
  const archive = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    parts.set(file.name.replaceAll('\\', '/').toLowerCase(), pieces);
    if (++begun > MAX_PARTS) fault ??= new UnreadableFile('unzipsTooLarge');
    file.ondata = (error, piece, isLast): void => {
      if (error) fault ??= new UnreadableFile('damaged');
      if (fault) return;
      unzipped += piece.length;
      if (unzipped > LIST_LIMITS.unzippedBytes) fault = new UnreadableFile('unzipsTooLarge');
      if (piece.length > 0) pieces.push(piece);
      if (isLast) finished += 1;
    };
    file.start();
  });
  archive.register(UnzipInflate);

  try {
    for await (const chunk of paced(chunksOf(bytes, CHUNK_BYTES))) {
      archive.push(chunk);
      if (fault) break;
    }
    if (!fault) archive.push(new Uint8Array(), true);
  } catch {
    fault ??= new UnreadableFile('damaged');
  }
  if (fault || finished < begun) throw fault ?? new UnreadableFile('damaged');
  return parts;
}
