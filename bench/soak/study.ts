import type { Random } from '../../src/game/random.ts';
import type { Message } from '../../src/standin/index.ts';
import { buttonsFor, type Hands, offers } from './hands.ts';
import { LIST } from './teacher.ts';

const ODDS = { hint: 0.1, skip: 0.05, stopSprint: 0.8 };

/** What a member does alone. */
export class Study {
  readonly #hands: Hands;
  readonly #random: Random;

  constructor(hands: Hands, random: Random) {
    this.#hands = hands;
    this.#random = random;
  }

  async practise(): Promise<void> {
    const subject = this.#random.pick([{}, {}, { table: 7 }, { answers: 'choices' }, { list: LIST }]);
    await this.#workThrough((await this.#hands.type('practice', subject)).message, this.#random.int(1, 3));
  }

  async doDaily(): Promise<void> {
    const last = await this.#workThrough((await this.#hands.type('daily')).message, this.#random.int(2, 5));
    if (offers(last, 'Share')) await this.#hands.press(last, 'Share');
  }

  /** From its card, or else from the member's own overview. */
  async doHomework(card: Message | undefined): Promise<void> {
    const offering = card ?? (await this.#hands.type('homework show')).message;
    const [start] = buttonsFor(offering, /^1:homework:\w+:0:start$/);
    if (start) await this.#workThrough((await this.#hands.press(offering, start.customId)).message, 2);
  }

  async sprint(): Promise<void> {
    const hands = this.#hands;
    let { message } = await hands.type('sprint');
    if (offers(message, 'Start')) ({ message } = await hands.press(message, 'Start'));
    if (!offers(message, 'Answer')) return;
    const { form } = await hands.press(message, 'Answer');
    if (form) await hands.fillInSprint(form);
    if (this.#random.chance(ODDS.stopSprint)) await hands.press(message, 'Stop');
  }

  async #workThrough(first: Message | undefined, questions: number): Promise<Message | undefined> {
    let message = first;
    for (let left = questions; left > 0 && buttonsFor(message, /:(answer|choose0)$/).length > 0; left--) {
      const help = this.#random.chance(ODDS.hint) ? 'Hint' : this.#random.chance(ODDS.skip) && 'Skip';
      const isOffered = help && offers(message, help);
      ({ message } = await (isOffered ? this.#hands.press(message, help) : this.#hands.answer(message)));
    }
    return message;
  }
}
