import type { Random } from '../../src/game/random.ts';
import { buttonsOf, type Form, type Message, type Outcome, textOf } from '../../src/standin/index.ts';
import { evaluate } from '../../test/support/solve.ts';
import type { Resident, Town } from './town.ts';
import type { Witness } from './witness.ts';

const ODDS = { doubleClick: 0.1, repeatedEvent: 0.03, byCommand: 0.15, right: 0.75 };
const OUT_OF_REACH = /has been deleted|cannot see/;

/** How one member presses, types and answers: not always right, now and then twice, and in the witness's sight. */
export class Hands {
  readonly #town: Town;
  readonly #me: Resident;
  readonly #witness: Witness;
  readonly #random: Random;

  constructor(town: Town, me: Resident, witness: Witness, random: Random) {
    this.#town = town;
    this.#me = me;
    this.#witness = witness;
    this.#random = random;
  }

  press(message: Message, button: string): Promise<Outcome> {
    return this.#send(() => this.#me.member.press(message, button));
  }

  type(command: string, values = {}): Promise<Outcome> {
    return this.#send(() => this.#me.member.command(this.#me.room.channel, command, values));
  }

  prefersCommand(): boolean {
    return this.#random.chance(ODDS.byCommand);
  }

  /** Answers a message that has choices or an Answer button. */
  async answer(asking: Message): Promise<Outcome> {
    const [choices, right] = [buttonsFor(asking, /:choose\d$/), solutionOf(asking)];
    if (choices.length > 0) {
      const values = choices.map(({ label }) => label.replace('−', '-').replaceAll(',', ''));
      const place = values.indexOf(this.#attempt(right));
      const picked = place < 0 ? this.#random.int(0, choices.length - 1) : place;
      return this.#give(values[picked], () => this.#me.member.press(asking, choices[picked].customId));
    }
    if (right !== undefined && this.prefersCommand()) return this.#typeAnswer(right);
    const pressed = await this.press(asking, 'Answer');
    return pressed.form ? this.fillIn(pressed.form) : pressed;
  }

  /** Answers a form's question, in the form or by command. */
  fillIn(form: Form): Promise<Outcome> {
    const right = solutionOf(form);
    if (this.prefersCommand()) return this.#typeAnswer(right);
    const value = this.#attempt(right);
    return this.#give(value, () => this.#me.member.submit(form, { value }));
  }

  /** Each input's label is a sum. */
  fillInSprint(form: Form): Promise<Outcome> {
    const { member } = this.#me;
    const { typed, verdicts } = this.#witness.shown;
    const inputs = form.components.map(({ label, component }) => [component.custom_id, this.#attempt(evaluate(label))]);
    const answers = inputs.map(([, value]) => `${member.id} ${value}`);
    return this.#send(async () => {
      typed.push(...answers);
      const outcome = await member.submit(form, Object.fromEntries(inputs));
      const marks = outcome.kind === 'update' ? (textOf(outcome).match(/^[✅❌]{5}$/mu)?.[0] ?? '') : '';
      verdicts.push(...[...marks].map((mark, index) => `${answers[index]} ${mark === '✅' ? 'right' : 'wrong'}`));
      return outcome;
    });
  }

  async #typeAnswer(right: number): Promise<Outcome> {
    const { member, room } = this.#me;
    const value = this.#attempt(right);
    const outcome = await this.#give(value, () => member.command(room.channel, 'answer', { value }));
    const questions = buttonsFor(outcome.message, /^1:which:/);
    if (questions.length === 0) return outcome;
    const { customId } = this.#random.pick(questions);
    return this.#give(value, () => member.press(outcome.message, customId));
  }

  #attempt(right: number): string {
    return String(right + Number(!this.#random.chance(ODDS.right)));
  }

  #give(value: string, give: () => Promise<Outcome>): Promise<Outcome> {
    const answer = `${this.#me.member.id} ${value}`;
    const { typed, verdicts } = this.#witness.shown;
    return this.#send(async () => {
      typed.push(answer);
      const outcome = await give();
      if (outcome.kind !== 'message' && outcome.kind !== 'update') return outcome;
      const verdict = /Well Done!|Better luck/.exec(textOf(outcome))?.[0];
      // A duel's board may by now carry the opponent's verdict, so it shows only that the answer was taken.
      if (!outcome.isPrivate) verdicts.push(answer);
      else if (verdict) verdicts.push(`${answer} ${verdict === 'Well Done!' ? 'right' : 'wrong'}`);
      return outcome;
    });
  }

  async #send(action: () => Promise<Outcome>): Promise<Outcome> {
    const { discord } = this.#town;
    const sent = Array.from({ length: this.#random.chance(ODDS.doubleClick) ? 2 : 1 }, action);
    if (this.#random.chance(ODDS.repeatedEvent)) discord.faults.repeatLastEvent();
    this.#witness.actions += sent.length;
    const outcomes = await Promise.all(sent);
    this.#witness.replies += outcomes.filter(({ kind }) => kind !== 'unanswered' && kind !== 'deferred').length;
    return outcomes[0];
  }
}

/** The answer to the open question, be it a sum or one from the teacher's list. */
function solutionOf(shown: Message | Form): number | undefined {
  const [, sum, one, other] = /^## (?:`(.+)`|Add (\d+) and (\d+))$/m.exec(textOf(shown)) ?? [];
  if (sum) return evaluate(sum);
  return one ? Number(one) + Number(other) : undefined;
}

/** A message or a channel can go just as a member reaches for it. */
export function unlessOutOfReach(error: Error): void {
  if (!OUT_OF_REACH.test(error.message)) throw error;
}

export function offers(message: Message | undefined, label: string): boolean {
  return buttonsFor(message, /./).some((button) => button.label === label);
}

/** The buttons that can be pressed, and whose id matches. */
export function buttonsFor(message: Message | undefined, id: RegExp): ReturnType<typeof buttonsOf> {
  return message ? buttonsOf(message).filter(({ customId = '', disabled }) => !disabled && id.test(customId)) : [];
}
