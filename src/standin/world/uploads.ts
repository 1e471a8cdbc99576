import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Clock } from '../../clock.ts';
import { Recent } from './recent.ts';

const PREFIX = '/ephemeral-attachments/';
const LINK_LIFE_MS = 24 * 60 * 60_000;
const FILES_KEPT = 100;

/** A file that a member gives to a command. */
export interface MemberFile {
  filename: string;
  bytes: Buffer;
  contentType?: string;
}

/** Members' files, behind signed links that expire, as on Discord's attachment hosts. */
export class Uploads {
  /** Set once the stand-in listens. */
  origin = '';
  readonly #clock: Clock;
  readonly #nextId: () => string;
  /** By path and query. */
  readonly #files = new Recent<{ file: MemberFile; expiresAt: number }>(FILES_KEPT);

  constructor(clock: Clock, nextId: () => string) {
    this.#clock = clock;
    this.#nextId = nextId;
  }

  /** Keeps the file, and describes it as an interaction does. */
  add(file: MemberFile): { id: string } {
    const id = this.#nextId();
    const now = this.#clock.now();
    const expiresAt = now + LINK_LIFE_MS;
    const hex = (time: number): string => Math.floor(time / 1000).toString(16);
    const query = `ex=${hex(expiresAt)}&is=${hex(now)}&hm=${randomBytes(32).toString('hex')}`;
    const url = new URL(`${PREFIX}${id}/${encodeURIComponent(file.filename)}?${query}`, this.origin);
    this.#files.set(url.pathname + url.search, { file, expiresAt });
    const { filename, bytes, contentType: content_type } = file;
    const described = { id, filename, content_type, size: bytes.length, ephemeral: true };
    return Object.assign(described, { url: url.href, proxy_url: url.href });
  }

  /** Returns whether the address is one of its own, and so has been answered. */
  serve(address: string, response: ServerResponse): boolean {
    if (!address.startsWith(PREFIX)) return false;
    const kept = this.#files.get(address);
    if (!kept || kept.expiresAt <= this.#clock.now()) response.writeHead(404).end();
    else response.setHeader('content-type', kept.file.contentType ?? 'application/octet-stream').end(kept.file.bytes);
    return true;
  }
}
