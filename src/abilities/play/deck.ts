import { cells } from "../../engine/play/fight-state.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { grouped, LIMITS, quoted, refusal } from "../../schema/messages.js";
import type { ResolvedDeck } from "../resolve/form.js";
import type { AbilityHost } from "./host.js";
import * as story from "./story.js";
import type { AbilityUsage } from "./usage.js";

/** Each takes about a word of the stack, and a browser may give a worker only half a megabyte. */
const MOST_PIECES_WAITING = 50_000;

/** A deck. The fight's state has how many of its cards have been drawn: in all, and then of each. */
export class Deck {
  private readonly size = this.deck.cards.reduce((size, { copies }) => size + copies, 0);
  private readonly drawnAt = this.runtime.state.reserve(1 + this.deck.cards.length);

  constructor(
    private readonly deck: ResolvedDeck,
    private readonly runtime: Runtime,
    private readonly host: AbilityHost,
  ) {}

  shuffle(): void {
    const { deck, runtime } = this;
    runtime.work.spend(deck.cards.length >> 2);
    this.makeWhole();
    if (runtime.trace !== null) story.shuffled(runtime.trace, deck.name);
  }

  /** Returns the card's index. Once it has been carried out, the fuel's `depth` must be lowered again. */
  draw(usage: AbilityUsage): number {
    const { name, cards } = this.deck;
    const { fuel, dice } = this.host;
    const { trace } = this.runtime;
    fuel.spend(1, usage);
    if (++fuel.depth > LIMITS.drawsWithinDraws || fuel.piecesWaiting > MOST_PIECES_WAITING) throw this.endless(usage);
    fuel.work.spend(cards.length >> 2, usage);
    const wasEmpty = cells[this.drawnAt] === this.size;
    if (wasEmpty) this.makeWhole();
    let rest = dice.pick(this.size - cells[this.drawnAt]++);
    let card = -1;
    while (rest >= 0) rest -= cards[++card].copies - cells[this.drawnAt + 1 + card];
    cells[this.drawnAt + 1 + card]++;
    if (trace !== null) story.drawn(trace, name, cards[card].name, wasEmpty);
    return card;
  }

  private makeWhole(): void {
    cells.fill(0, this.drawnAt, this.drawnAt + 1 + this.deck.cards.length);
  }

  private endless({ name, place }: AbilityUsage): Error {
    const most = Math.min(this.host.fuel.depth - 1, LIMITS.drawsWithinDraws);
    const proviso = most < LIMITS.drawsWithinDraws ? " of such large cards" : "";
    const excess = `more than the limit of ${grouped(most)} draws${proviso} are under way at once`;
    return refusal(
      `in ${quoted(name)}, the cards of ${quoted(this.deck.name)} draw one another without end: ${excess}.`,
      place,
    );
  }
}
