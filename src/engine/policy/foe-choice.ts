/** Choosing among the foes on the field, which may be too many to weigh one by one. */
import type { Battlefield } from "../play/battlefield.js";
import { cells, NOBODY, Offset, type Row } from "../play/fight-state.js";
import { Targeting } from "../play/targeting.js";
import type { Zones } from "../play/zones.js";
import type { Choices } from "./choices.js";

/** Of a larger field, a policy weighs the weakest and the first of each kind, and the one that it would pick as written. */
const MOST_WEIGHED = 10;

const ANY = new Targeting("random", []);

export class FoeChoice {
  /** Whether two foes may differ in more than their kind, their vigour and their zone. */
  mayDiffer = true;
  /** By kind. */
  private readonly shortlists: (readonly Targeting[])[] = [];
  private readonly weighed: Row[] = [];
  private count = 0;

  constructor(
    private readonly choices: Choices,
    private readonly field: Battlefield,
    private readonly zones: Zones,
  ) {}

  /** Once the choice has been opened. `written` is within `range`. */
  pick(chooser: Row, range: number, written: Row): Row {
    const { choices, field, zones } = this;
    if (choices.isAtRandom) return zones.chooseFoe(chooser, range, ANY, choices.dice);
    this.count = 0;
    this.weigh(written);
    if (field.size <= MOST_WEIGHED) {
      for (let foe = field.first(); foe !== NOBODY; foe = field.next(foe))
        if (zones.distance(chooser, foe) <= range) this.weigh(foe);
      return choices.pick();
    }
    for (let i = 0; i < field.listed.length; i++) {
      const { kind, size } = field.listed[i];
      if (size === 0) continue;
      this.shortlists[kind] ??= [new Targeting("weakest", [kind]), new Targeting("first", [kind])];
      for (let j = 0; j < 2; j++) this.weigh(zones.chooseFoe(chooser, range, this.shortlists[kind][j], choices.dice));
    }
    return choices.pick();
  }

  private weigh(foe: Row): void {
    const { weighed } = this;
    for (let i = 0; i < this.count; i++) if (weighed[i] === foe || this.areAlike(weighed[i], foe)) return;
    this.choices.offerTarget(foe, this.count === 0);
    weighed[this.count++] = foe;
  }

  private areAlike(a: Row, b: Row): boolean {
    return (
      !this.mayDiffer &&
      cells[a + Offset.Kind] === cells[b + Offset.Kind] &&
      cells[a + Offset.Vigour] === cells[b + Offset.Vigour] &&
      this.zones.distance(a, b) === 0
    );
  }
}
