import type { Formula } from "../../engine/expression.js";
import { mean, rate } from "../../engine/metric.js";
import { Run } from "../../engine/run.js";
import type { Setup } from "../../engine/setup.js";
import type { Creature } from "./creature.js";
import type { Spec } from "./fields.js";
import { foeProfilesOf, packOf } from "./foes.js";
import { vehiclesOf } from "./hulls.js";
import { membersOf } from "./members.js";
import type { Rules } from "./rules.js";
import { type Hold, holdNamed, perkBits } from "./terms.js";
import type { Weapon } from "./weapons.js";

/** In the order in which `Referee.finish` writes them. */
const VEHICLE_FIGURES = [
  mean("damage", "damage that it took"),
  mean("stalls", "times that it was stalled"),
  rate("wreck_rate", "wrecked at the end"),
];

/** The state of a ZSF run. The rules are functions over it, a file to a topic. */
export abstract class Game extends Run<Creature, Creature> {
  /** The fight in hand: its `modifier`, the elements that it favours, and the vehicle that the side is in, until that is wrecked. */
  modifier = 0;
  favours: readonly string[] = [];
  vehicle: Creature | null = null;
  moving = false;
  /** How many on the field have each of these perks. */
  leaders = 0;
  zombossies = 0;
  /** No zombie on the field before this index can guard a zombossie. */
  firstGuard = 0;
  /** Humans who have stepped onto the field, and those of them who are dead, gone or shaken. */
  humans = 0;
  brokenHumans = 0;
  /** Plague bursts so far in this run. */
  bursts = 0;
  /** The targets of the area attack in hand. */
  readonly area: Creature[];

  /** What the last d100 showed. */
  natural = 0;
  medkits = 0;
  woundsTaken = 0;
  manaUsed = 0;
  skillGain = 0;

  /** From the rules, in the form that every attack needs them.  */
  readonly biteAt: Hold;
  readonly swarmBonus: number;
  readonly perkPool: number;
  readonly knockoutCause: number;
  manaLockRounds: Formula = () => 0;

  readonly spec: Spec;
  readonly rules: Rules;
  /** Each fight's `favours` as written, and the elements of all spells: a favour that no spell has is likely a slip. */
  readonly favoured: (readonly string[])[] = [];
  readonly elements = new Set<string>();
  readonly vehicles: readonly Creature[];
  readonly firstVehicleSlot: number;

  constructor(spec: Spec, setup: Setup) {
    const { rules } = spec;
    const profiles = foeProfilesOf(spec, setup);
    super(
      setup,
      rules,
      membersOf(spec.party, true, spec, setup),
      profiles.map((profile, kind) => packOf(profile, kind, rules)),
    );
    this.spec = spec;
    this.rules = rules;
    for (const { weapons } of [...profiles, ...this.side.party.map(({ profile }) => profile)])
      this.noteElements(weapons);
    this.vehicles = vehiclesOf(spec, setup.checks);
    this.firstVehicleSlot = setup.layout.addBreakdown(
      "vehicles",
      "vehicle",
      VEHICLE_FIGURES,
      this.vehicles.map(({ name }) => name),
    );
    this.area = [this.field.foes[0]];

    this.biteAt = holdNamed(rules.biteAt);
    this.swarmBonus = rules.swarm.zombie;
    this.perkPool = perkBits(rules.perkPool);
    this.knockoutCause = setup.layout.cause("knocked out by a mana burst");
    for (const [rank, number] of Object.entries(rules.rank)) {
      if (number !== rules.rankPivot) continue;
      const message = `rules.rank.${rank} equals rules.rankPivot, so the reward formula would divide by zero. Change one.`;
      if (setup.checks.isGiven(rules.rank, rank)) setup.checks.refuse(rules.rank, rank, message);
      else setup.checks.refuse(rules, "rankPivot", message);
    }
  }

  noteElements(weapons: readonly Weapon[]): void {
    for (const { element } of weapons) this.elements.add(element);
  }
}
