import type { Dice } from "../../dice/dice.js";

/** A deck, as how many copies of each card have not been drawn. */
export class Deck {
  size = 0;
  private readonly left: number[];

  constructor(
    readonly name: string,
    readonly cards: readonly { name: string; copies: number }[],
  ) {
    this.left = cards.map(() => 0);
  }

  shuffle(): void {
    this.size = 0;
    for (let card = 0; card < this.cards.length; card++) {
      this.left[card] = this.cards[card].copies;
      this.size += this.left[card];
    }
  }

  /** Returns the card's index. */
  draw(dice: Dice): number {
    if (this.size === 0) this.shuffle();
    let card = 0;
    for (let rest = dice.pick(this.size--); rest >= this.left[card]; ) rest -= this.left[card++];
    this.left[card]--;
    return card;
  }
}
