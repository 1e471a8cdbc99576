import type { Random } from '../../src/game/random.ts';
import { type Message, type Outcome, textOf } from '../../src/standin/index.ts';
import { advisedOn } from '../../test/support/raid-board.ts';
import { buttonsFor, Hands, offers } from './hands.ts';
import { wasKept } from './raids.ts';
import { Study } from './study.ts';
import { LIST } from './teacher.ts';
import type { Resident, Town } from './town.ts';
import type { Witness } from './witness.ts';

const ODDS = {
  forfeit: 0.02,
  /** Short matches let a short run reach its finals. */
  forfeitMatch: 0.2,
  raid: 0.3,
  tournament: 0.2,
  heed: 0.9,
  dropForm: 0.05,
};
/** After moving in a duel, a member mostly waits for the answer. */
const PATIENCE_MS = 4000;
/** An entrant keeps out of other duels for a while. */
const ENTRANT_PATIENCE_MS = 15_000;

/** A member who plays whatever their channel offers, and otherwise starts something. */
export class Player {
  readonly #town: Town;
  readonly #me: Resident;
  readonly #witness: Witness;
  readonly #random: Random;
  readonly #hands: Hands;
  readonly #study: Study;
  /** Versions of messages that this member has finished with. */
  readonly #done = new WeakSet<Message>();
  /** The messages on which this member has joined a tournament or a team. */
  readonly #joined = new Set<string>();
  #waitsUntil = 0;

  constructor(town: Town, me: Resident, witness: Witness, random: Random) {
    this.#town = town;
    this.#me = me;
    this.#witness = witness;
    this.#random = random;
    this.#hands = new Hands(town, me, witness, random);
    this.#study = new Study(this.#hands, random);
  }

  async act(): Promise<unknown> {
    const { member, room } = this.#me;
    const open = this.#witness.openIn(room.channel.id).filter(({ message }) => !this.#done.has(message));
    const mine = open.filter(({ text }) => text.includes(`<@${member.id}>`) || text.includes('anyone'));
    const raid = open.findLast(({ offer }) => offer === 'raidMove' || offer === 'raidJoin');
    if (raid) return this.#raid(raid.message, raid.offer === 'raidJoin');
    const bracket = open.findLast(({ offer, text }) => offer === 'ready' && text.includes(`⏳ <@${member.id}>`));
    if (bracket) return this.#ready(bracket.message);
    const board = mine.find(({ offer }) => offer === 'move');
    if (board) return this.#move(board.message);
    const signUp = open.findLast(({ offer }) => offer === 'signUp');
    if (signUp) return this.#signUp(signUp.message);
    const round = open.find(({ offer }) => offer === 'round');
    if (round) return this.#playRound(round.message);
    const teams = open.find(({ offer, message }) => offer === 'teams' && !this.#joined.has(message.id));
    if (teams) return this.#joinTeam(teams.message);
    if (Date.now() < this.#waitsUntil) return;
    const challenge = mine.findLast(({ offer }) => offer === 'challenge');
    if (!challenge) return this.#startSomething(open.findLast(({ offer }) => offer === 'homework')?.message);
    this.#done.add(challenge.message);
    this.#wait(PATIENCE_MS);
    return this.#hands.press(challenge.message, this.#random.chance(0.9) ? 'Accept' : 'Decline');
  }

  async #move(board: Message): Promise<unknown> {
    const [random, hands] = [this.#random, this.#hands];
    const isMatch = textOf(board).includes('Tournament match');
    this.#wait(isMatch ? ENTRANT_PATIENCE_MS : PATIENCE_MS);
    if (random.chance(isMatch ? ODDS.forfeitMatch : ODDS.forfeit)) return this.#forfeit(board);
    const { customId } = random.pick(buttonsFor(board, /duel:\w+:[1-9]/));
    const move = customId.split(':').at(-1);
    const { form, message, isPrivate } = await (hands.prefersCommand()
      ? hands.type('attack', { move })
      : hands.press(board, customId));
    if (form) return hands.fillIn(form);
    if (offers(message, 'Answer')) return hands.answer(message);
    if (isPrivate) return this.#done.add(board);
    const [rewards] = buttonsFor(message, /^1:spire:\w+:0:rewards$/);
    return rewards && this.#takeReward(await hands.press(message, rewards.customId));
  }

  /** Between two floors of the Spire. */
  async #takeReward({ message }: Outcome): Promise<void> {
    if (buttonsFor(message, /^1:spire:\w+:0:rest$/).length === 0) return;
    await this.#hands.press(message, this.#random.pick(buttonsFor(message, /^1:spire:/)).customId);
  }

  async #signUp(call: Message): Promise<void> {
    const hasJoined = this.#joined.has(call.id);
    this.#wait(ENTRANT_PATIENCE_MS);
    const outcome = await this.#hands.press(call, hasJoined ? 'Start' : 'Join');
    if (outcome.kind === 'unanswered') return;
    if (hasJoined) this.#done.add(call);
    this.#joined.add(call.id);
  }

  async #ready(bracket: Message): Promise<void> {
    this.#wait(ENTRANT_PATIENCE_MS);
    const { message, isPrivate } = await this.#hands.press(bracket, 'Ready');
    if (isPrivate && offers(message, 'Forfeit')) await this.#forfeit(message);
    else if (message && !/try again/i.test(textOf(message))) this.#done.add(bracket);
  }

  async #forfeit(offering: Message): Promise<void> {
    const asked = await this.#hands.press(offering, 'Forfeit');
    if (offers(asked.message, 'Confirm')) await this.#hands.press(asked.message, 'Confirm');
  }

  #wait(ms: number): void {
    this.#waitsUntil = Date.now() + ms;
  }

  #joinTeam(countdown: Message): Promise<Outcome> {
    this.#joined.add(countdown.id);
    return this.#hands.press(countdown, this.#random.pick(buttonsFor(countdown, /:(red|blue|green)$/)).customId);
  }

  async #playRound(round: Message): Promise<void> {
    this.#done.add(round);
    await this.#hands.answer(round);
    if (this.#random.chance(0.3)) await this.#hands.press(round, this.#random.chance(0.9) ? 'Next' : 'Stop');
  }

  async #raid(shown: Message, isCountdown: boolean): Promise<void> {
    const random = this.#random;
    const move = (): string => (random.chance(ODDS.heed) ? advisedOn(shown) : random.pick(['Attack', 'Heal', 'Guard']));
    let outcome = await this.#hands.press(shown, isCountdown ? 'Join' : move());
    if (outcome.form) {
      if (random.chance(ODDS.dropForm)) return;
      outcome = await this.#hands.fillIn(outcome.form);
    }
    if (outcome.kind === 'message' && !wasKept(outcome.message)) this.#done.add(shown);
  }

  #startSomething(homeworkCard: Message | undefined): Promise<unknown> {
    const [random, hands, study, { room }] = [this.#random, this.#hands, this.#study, this.#me];
    if (room.raids && random.chance(ODDS.raid)) return hands.type('raid', { starts_in: random.pick([0, 2]) });
    if (room.tournaments && random.chance(ODDS.tournament))
      return hands.type('tournament', { mode: random.pick(['tactics', 'sums']), starts_in: random.pick([5, 15]) });
    const mode = random.pick(['tactics', 'tactics', 'sums', 'classic']);
    const opponent = random.pick(this.#town.residents.filter((resident) => resident.room === room)).member;
    const challenge = (): Promise<Outcome> =>
      hands.type('duel', random.chance(0.2) ? { mode, open: true } : { mode, opponent });
    return random.pick<() => Promise<unknown>>([
      challenge,
      challenge,
      () => hands.type('duel', { mode, difficulty: random.pick(['easy', 'normal', 'hard']) }),
      async () => this.#takeReward(await hands.type('tower')),
      () => hands.type(random.pick(['levelup', 'levelup', 'stats'])),
      () => hands.type('character class', { class: random.pick(['adventurer', 'knight', 'witch', 'rogue']) }),
      () => this.#startQuiz(),
      () => study.practise(),
      () => study.sprint(),
      () => study.doDaily(),
      () => study.doHomework(homeworkCard),
    ])();
  }

  #startQuiz(): Promise<Outcome> {
    const random = this.#random;
    const subject = random.pick([{}, {}, { answers: 'choices' }, { list: LIST }]);
    const start = random.pick([{ starts_in: 0 }, { starts_in: 2 }, { starts_in: 3, teams: random.int(2, 3) }]);
    return this.#hands.type('quiz', { rounds: random.int(1, 3), seconds: 5, ...subject, ...start });
  }
}
