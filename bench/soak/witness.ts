import { buttonsOf, type Message, type StandIn, textOf } from '../../src/standin/index.ts';
import { type Card, cardOn, type Post, subjectOf } from './classwork.ts';
import { raidBoardOn } from './raids.ts';
import { bracketFactsOn } from './tournaments.ts';

/** What members saw and typed, taken from the messages alone. */
export interface Shown {
  /** The duel's id, its turn or `end`, and both healths. */
  boards: Set<string>;
  /** The raid's id, its round, and both healths. */
  raidBoards: Set<string>;
  /** The tournament's id, and who is called, out or the champion. */
  bracketFacts: Set<string>;
  /** By message, as each homework's card last stood. */
  cards: Map<string, Card>;
  /** By message, those that are to appear only once. */
  posts: Map<string, Post>;
  /** The member's id and their answer, and whether it was called right if the reply said. */
  verdicts: string[];
  /** The member's id and their answer. */
  typed: string[];
}

/** What a message invites members to, by the id of one of its buttons. */
const OFFERS = {
  challenge: /^1:duel:.*:accept$/,
  move: /^1:duel:.*:forfeit$/,
  round: /^1:quiz:.*:(answer|choose0)$/,
  teams: /^1:quiz:.*:red$/,
  raidJoin: /^1:raid:.*:join$/,
  raidMove: /^1:raid:.*:attack$/,
  signUp: /^1:tournament:.*:join$/,
  ready: /^1:tournament:.*:ready$/,
  homework: /^1:homework:.*:start$/,
};

export interface Invitation {
  message: Message;
  offer: keyof typeof OFFERS;
  text: string;
}

/** Reads every public message as it changes. */
export class Witness {
  readonly shown: Shown = {
    boards: new Set(),
    raidBoards: new Set(),
    bracketFacts: new Set(),
    cards: new Map(),
    posts: new Map(),
    verdicts: [],
    typed: [],
  };
  actions = 0;
  replies = 0;
  /** By channel and message. */
  readonly #open = new Map<string, Map<string, Invitation>>();

  constructor(discord: StandIn) {
    const { cards, posts } = this.shown;
    discord.onChange((change) => {
      if (change.kind === 'request' && change.request.code > 0) {
        const card = cards.get(change.request.path.split('/').at(-1));
        if (card) card.wasEditRefused = true;
      }
      if (!('message' in change) || change.message.privateTo) return;
      const { message } = change;
      this.#openIn(message.channelId).delete(message.id);
      if (change.kind !== 'deleted') return this.#read(message);
      cards.delete(message.id);
      if (posts.has(message.id)) posts.get(message.id).deletedAt = Date.now();
    });
  }

  openIn(channelId: string): Invitation[] {
    return [...this.#openIn(channelId).values()];
  }

  get openMessageIds(): Set<string> {
    return new Set([...this.#open.values()].flatMap((messages) => [...messages.keys()]));
  }

  #openIn(channelId: string): Map<string, Invitation> {
    if (!this.#open.has(channelId)) this.#open.set(channelId, new Map());
    return this.#open.get(channelId);
  }

  #read(message: Message): void {
    const { id, channelId, createdAt } = message;
    const { shown } = this;
    const [ids, text] = [buttonsOf(message).map(({ customId = '' }) => customId), textOf(message)];
    const offer = (Object.keys(OFFERS) as Invitation['offer'][]).find((name) =>
      ids.some((one) => OFFERS[name].test(one)),
    );
    if (offer) this.#openIn(channelId).set(id, { message, offer, text });

    if (offer === 'raidMove') shown.raidBoards.add(raidBoardOn(message));
    if (offer === 'homework') shown.cards.set(id, cardOn(message));
    for (const fact of bracketFactsOn(message)) shown.bracketFacts.add(fact);
    const subject = message.edits === 0 && subjectOf(message);
    if (subject) shown.posts.set(id, { subject, channelId, createdAt, deletedAt: Number.POSITIVE_INFINITY });

    for (const customId of ids) {
      const [, duelId, turn, action] = /^1:duel:(\w+):(\d+):(strike|review)$/.exec(customId) ?? [];
      if (!duelId) continue;
      const healths = [...text.matchAll(/❤️\W*(\d+)\/\d+/g)].map(([, health]) => health);
      shown.boards.add(`${duelId} ${action === 'review' ? 'end' : turn} ${healths}`);
    }
  }
}
