const MOST_SERVERS = 20_000;

/** By server, then by name: what hot paths need and seldom changes. Keeping it is safe, since a server belongs to one process. */
export type ServerFacts = Map<string, Map<string, unknown>>;

/** One transaction's view of the facts. */
export class ServerCache {
  readonly #facts: ServerFacts;
  /** The transaction may yet be rolled back, so nothing more is kept of a server that it has changed. */
  readonly #changed = new Set<string>();

  constructor(facts: ServerFacts) {
    this.#facts = facts;
  }

  async read<Fact>(guildId: string, name: string, find: () => Promise<Fact>): Promise<Fact> {
    const known = this.#facts.get(guildId) ?? new Map<string, unknown>();
    if (known.has(name)) return known.get(name) as Fact;
    const fact = await find();
    if (this.#facts.size >= MOST_SERVERS) this.#facts.clear();
    if (!this.#changed.has(guildId)) this.#facts.set(guildId, known.set(name, fact));
    return fact;
  }

  /** Call it with every write that changes a fact. */
  forget(guildId: string): void {
    this.#facts.delete(guildId);
    this.#changed.add(guildId);
  }
}
