import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/game/random.ts';
import { buttonsOf, type Form, type Message, type Outcome, textOf } from '../../src/standin/index.ts';
import { advisedOn } from '../../test/support/raid-board.ts';
import { solve } from '../../test/support/solve.ts';
import { wasKept } from './raids.ts';
import type { Resident, Town } from './town.ts';
import type { Witness } from './witness.ts';

const ODDS = {
  doubleClick: 0.1,
  repeatedEvent: 0.03,
  byCommand: 0.15,
  right: 0.75,
  forfeit: 0.02,
  /** Short matches let a short run reach its finals. */
  forfeitMatch: 0.2,
  wander: 0.004,
  raid: 0.5,
  tournament: 0.3,
  heed: 0.9,
  dropForm: 0.05,
};
/** After moving in a duel, a member mostly waits for the answer. */
const PATIENCE_MS = 4000;
/** An entrant keeps out of other duels for a while. */
const ENTRANT_PATIENCE_MS = 15_000;
const OUT_OF_REACH = /has been deleted|cannot see/;

/** A member who plays whatever their channel offers, and otherwise starts something. */
export class Player {
  readonly #town: Town;
  readonly #me: Resident;
  readonly #witness: Witness;
  readonly #random: Random;
  /** Versions of messages that this member has finished with. */
  readonly #done = new WeakSet<Message>();
  /** The tournaments' messages on which this member has pressed Join. */
  readonly #joined = new Set<string>();
  #waitsUntil = 0;

  constructor(town: Town, me: Resident, witness: Witness, random: Random) {
    this.#town = town;
    this.#me = me;
    this.#witness = witness;
    this.#random = random;
  }

  async play(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const away = this.#random.chance(ODDS.wander);
      await sleep(away ? 40_000 : this.#random.int(150, 1200), undefined, { signal }).catch(() => undefined);
      if (signal.aborted || this.#town.discord.connectedShards.length === 0) continue;
      await this.#act().catch(unlessOutOfReach);
    }
  }

  async #act(): Promise<unknown> {
    const { member, room } = this.#me;
    const open = this.#witness.openIn(room.channel.id).filter(({ message }) => !this.#done.has(message));
    const mine = open.filter(({ text }) => text.includes(`<@${member.id}>`) || text.includes('anyone'));
    const raid = open.findLast(({ offer }) => offer === 'raidMove' || offer === 'raidJoin');
    if (raid) return this.#raid(raid.message, raid.offer === 'raidJoin');
    const bracket = open.findLast(({ offer, text }) => offer === 'Ready' && text.includes(`⏳ <@${member.id}>`));
    if (bracket) return this.#ready(bracket.message);
    const board = mine.find(({ offer }) => offer === 'Forfeit');
    if (board) return this.#move(board.message);
    const signUp = open.findLast(({ offer }) => offer === 'tournamentJoin');
    if (signUp) return this.#signUp(signUp.message);
    const round = open.find(({ offer }) => offer === 'Answer');
    if (round) return this.#playRound(round.message);
    if (Date.now() < this.#waitsUntil) return;
    const challenge = mine.findLast(({ offer }) => offer === 'Accept');
    if (!challenge) return this.#startSomething();
    this.#done.add(challenge.message);
    this.#wait(PATIENCE_MS);
    return this.#press(challenge.message, this.#random.chance(0.9) ? 'Accept' : 'Decline');
  }

  async #move(board: Message): Promise<void> {
    const random = this.#random;
    const isMatch = textOf(board).includes('Tournament match');
    this.#wait(isMatch ? ENTRANT_PATIENCE_MS : PATIENCE_MS);
    if (random.chance(isMatch ? ODDS.forfeitMatch : ODDS.forfeit)) return this.#forfeit(board);
    const moves = buttonsOf(board).filter(({ customId, disabled }) => !disabled && /duel:\w+:[1-9]/.test(customId));
    const { customId } = random.pick(moves);
    const move = customId.split(':').at(-1);
    const outcome = await (random.chance(ODDS.byCommand)
      ? this.#type('attack', { move })
      : this.#press(board, customId));
    if (outcome.form) await this.#fillIn(outcome.form);
    else if (offers(outcome.message, 'Answer')) await this.#typeAnswer(outcome.message);
    else if (outcome.isPrivate) this.#done.add(board);
  }

  async #signUp(call: Message): Promise<void> {
    const hasJoined = this.#joined.has(call.id);
    this.#wait(ENTRANT_PATIENCE_MS);
    const outcome = await this.#press(call, hasJoined ? 'Start' : 'Join');
    if (outcome.kind === 'unanswered') return;
    if (hasJoined) this.#done.add(call);
    this.#joined.add(call.id);
  }

  async #ready(bracket: Message): Promise<void> {
    this.#wait(ENTRANT_PATIENCE_MS);
    const { message, isPrivate } = await this.#press(bracket, 'Ready');
    if (isPrivate && offers(message, 'Forfeit')) await this.#forfeit(message);
    else if (message && !/try again/i.test(textOf(message))) this.#done.add(bracket);
  }

  async #forfeit(offering: Message): Promise<void> {
    const asked = await this.#press(offering, 'Forfeit');
    if (offers(asked.message, 'Confirm')) await this.#press(asked.message, 'Confirm');
  }

  #wait(ms: number): void {
    this.#waitsUntil = Date.now() + ms;
  }

  async #playRound(round: Message): Promise<void> {
    this.#done.add(round);
    await this.#answer(round);
    if (this.#random.chance(0.3)) await this.#press(round, this.#random.chance(0.9) ? 'Next' : 'Stop');
  }

  async #raid(shown: Message, isCountdown: boolean): Promise<void> {
    const random = this.#random;
    const move = (): string => (random.chance(ODDS.heed) ? advisedOn(shown) : random.pick(['Attack', 'Heal', 'Guard']));
    let outcome = await this.#press(shown, isCountdown ? 'Join' : move());
    if (outcome.form) {
      if (random.chance(ODDS.dropForm)) return;
      outcome = await (random.chance(ODDS.byCommand) ? this.#typeAnswer(outcome.form) : this.#fillIn(outcome.form));
    }
    if (outcome.kind === 'message' && !wasKept(outcome.message)) this.#done.add(shown);
  }

  async #startSomething(): Promise<unknown> {
    const random = this.#random;
    if (this.#me.room.raids && random.chance(ODDS.raid)) return this.#type('raid', { starts_in: random.pick([0, 2]) });
    if (this.#me.room.tournaments && random.chance(ODDS.tournament))
      return this.#type('tournament', { mode: random.pick(['tactics', 'sums']), starts_in: random.pick([5, 15]) });
    const mode = random.pick(['tactics', 'tactics', 'sums', 'classic']);
    const opponent = random.pick(this.#town.residents.filter(({ room }) => room === this.#me.room)).member;
    const challenge = (): Promise<Outcome> =>
      this.#type('duel', random.chance(0.2) ? { mode, open: true } : { mode, opponent });
    return random.pick<() => Promise<unknown>>([
      challenge,
      challenge,
      challenge,
      () => this.#type('duel', { mode, difficulty: random.pick(['easy', 'normal', 'hard']) }),
      () => this.#type(random.pick(['tower', 'levelup', 'levelup', 'stats'])),
      () => this.#type('quiz', { rounds: random.int(1, 3), seconds: 5, starts_in: random.pick([0, 0, 2]) }),
      () => this.#practise(),
    ])();
  }

  async #practise(): Promise<void> {
    let { message } = await this.#type('practice');
    for (let left = this.#random.int(1, 3); left > 0 && offers(message, 'Answer'); left--) {
      message = (await this.#answer(message)).message;
    }
  }

  async #answer(asking: Message): Promise<Outcome> {
    if (this.#random.chance(ODDS.byCommand)) return this.#typeAnswer(asking);
    const pressed = await this.#press(asking, 'Answer');
    return pressed.form ? this.#fillIn(pressed.form) : pressed;
  }

  #fillIn(form: Form): Promise<Outcome> {
    return this.#giveAnswer(form, (value) => this.#me.member.submit(form, { value }));
  }

  #typeAnswer(asking: Message | Form): Promise<Outcome> {
    return this.#giveAnswer(asking, (value) => this.#me.member.command(this.#me.room.channel, 'answer', { value }));
  }

  #giveAnswer(asking: Message | Form, give: (value: string) => Promise<Outcome>): Promise<Outcome> {
    const value = String(solve(asking) + Number(!this.#random.chance(ODDS.right)));
    const answer = `${this.#me.member.id} ${value}`;
    const { typed, verdicts } = this.#witness.shown;
    return this.#send(async () => {
      typed.push(answer);
      const outcome = await give(value);
      if (outcome.kind !== 'message' && outcome.kind !== 'update') return outcome;
      const verdict = /Well Done!|Better luck/.exec(textOf(outcome))?.[0];
      // A duel's board may by now carry the opponent's verdict, so it shows only that the answer was taken.
      if (!outcome.isPrivate) verdicts.push(answer);
      else if (verdict) verdicts.push(`${answer} ${verdict === 'Well Done!' ? 'right' : 'wrong'}`);
      return outcome;
    });
  }

  #press(message: Message, button: string): Promise<Outcome> {
    return this.#send(() => this.#me.member.press(message, button));
  }

  #type(command: string, values = {}): Promise<Outcome> {
    return this.#send(() => this.#me.member.command(this.#me.room.channel, command, values));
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

/** A message or a channel can go just as a member reaches for it. */
export function unlessOutOfReach(error: Error): void {
  if (!OUT_OF_REACH.test(error.message)) throw error;
}

export function offers(message: Message | undefined, label: string): boolean {
  return message !== undefined && buttonsOf(message).some((button) => button.label === label);
}
