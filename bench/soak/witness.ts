import { buttonsOf, type Message, type StandIn, textOf } from '../../src/standin/index.ts';
import { isRaidCountdown, raidBoardOn } from './raids.ts';
import { bracketFactsOn, tournamentButtonOn } from './tournaments.ts';

/** What members saw and typed, taken from the messages alone. */
export interface Shown {
  /** The duel's id, its turn or `end`, and both healths. */
  boards: Set<string>;
  /** The raid's id, its round, and both healths. */
  raidBoards: Set<string>;
  /** The tournament's id, and who is called, out or the champion. */
  bracketFacts: Set<string>;
  /** The member's id and their answer, and whether it was called right if the reply said. */
  verdicts: string[];
  /** The member's id and their answer. */
  typed: string[];
}

export type Offer = 'Accept' | 'Forfeit' | 'Answer' | 'Ready' | 'raidMove' | 'raidJoin' | 'tournamentJoin';

const OFFERS: Offer[] = ['Accept', 'Forfeit', 'Answer', 'Ready'];

/** Reads every public message as it changes. */
export class Witness {
  readonly shown: Shown = {
    boards: new Set(),
    raidBoards: new Set(),
    bracketFacts: new Set(),
    verdicts: [],
    typed: [],
  };
  actions = 0;
  replies = 0;
  /** By channel, the messages that invite play. */
  readonly #open = new Map<string, Map<string, { message: Message; offer: Offer; text: string }>>();

  constructor(discord: StandIn) {
    discord.onChange((change) => {
      if (!('message' in change) || change.message.privateTo) return;
      const { message } = change;
      this.#openIn(message.channelId).delete(message.id);
      if (change.kind !== 'deleted') this.#read(message);
    });
  }

  openIn(channelId: string): { message: Message; offer: Offer; text: string }[] {
    return [...this.#openIn(channelId).values()];
  }

  get openMessageIds(): Set<string> {
    return new Set([...this.#open.values()].flatMap((messages) => [...messages.keys()]));
  }

  #openIn(channelId: string) {
    if (!this.#open.has(channelId)) this.#open.set(channelId, new Map());
    return this.#open.get(channelId);
  }

  #read(message: Message): void {
    const [buttons, text] = [buttonsOf(message), textOf(message)];
    const raidBoard = raidBoardOn(message);
    if (raidBoard) this.shown.raidBoards.add(raidBoard);
    const raidOffer = raidBoard ? 'raidMove' : isRaidCountdown(message) && 'raidJoin';
    for (const fact of bracketFactsOn(message)) this.shown.bracketFacts.add(fact);
    const signUp = tournamentButtonOn(message)?.action === 'join' && 'tournamentJoin';
    const offer = raidOffer || signUp || OFFERS.find((label) => buttons.some((button) => button.label === label));
    if (offer) this.#openIn(message.channelId).set(message.id, { message, offer, text });

    for (const { customId = '' } of buttons) {
      const [, duelId, turn, action] = /^1:duel:(\w+):(\d+):(strike|review)$/.exec(customId) ?? [];
      if (!duelId) continue;
      const healths = [...text.matchAll(/❤️\W*(\d+)\/\d+/g)].map(([, health]) => health);
      this.shown.boards.add(`${duelId} ${action === 'review' ? 'end' : turn} ${healths}`);
    }
  }
}
