import { Carried, type Formula, Game, HarmSource, Roster, type Setup } from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { type Hold, holdNamed, perkBits } from "../keys/terms.js";
import { vehiclesOf } from "../setup/hulls.js";
import { Story } from "../story.js";
import type { Enemy, Member, Vehicle } from "./combatants.js";
import { Weapon } from "./weapons.js";

export const NO_FAVOURS: readonly string[] = [];

/** The state of a ZSF run. The rules are functions over it, a file to a topic. */
export class Zsf extends Game<Member, Enemy> {
  /** Null unless the run is being replayed. */
  readonly story = this.trace && new Story(this.trace);
  /** The fight in hand: its `modifier`, the elements that it favours, and the vehicles that it lists. */
  modifier = 0;
  favours = NO_FAVOURS;
  convoy: readonly Vehicle[] = [];
  moving = false;
  /** Those of the convoy that anyone rode in as the fight began, until they drive off. */
  readonly manned = new Roster<Vehicle>();
  /** For a plague burst. */
  readonly afoot = new Roster<Member>();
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
  manaUsed = 0;
  skillGain = 0;
  readonly medkits = new Carried(Object.assign(new Weapon("medkit", 0, 0), { isMedicine: true, heals: true }));
  readonly vehicles: readonly Vehicle[];

  readonly rules: Rules;
  /** From the rules, in the form that play needs them. */
  readonly biteAt: Hold;
  readonly perkPool: number;
  readonly manaLockRounds: Formula;
  readonly knockout: HarmSource;

  constructor(spec: Spec, setup: Setup) {
    super(setup);
    const { rules } = spec;
    this.vehicles = vehiclesOf(spec, setup);
    this.rules = rules;
    this.biteAt = holdNamed(rules.biteAt);
    this.perkPool = perkBits(rules.perkPool);
    this.manaLockRounds = setup.amount(rules.manaLockRounds, true);
    this.knockout = setup.source(
      new HarmSource("mana burst", setup.cause("knocked out by a mana burst", "being knocked out by a mana burst")),
    );
    this.medkits.gear.ammo = spec.medkits;
  }

  beginRun(): void {
    this.medkits.usesLeft = this.medkits.gear.ammo;
    this.manaUsed = 0;
    this.skillGain = 0;
    this.bursts = 0;
    this.favours = NO_FAVOURS;
    for (let i = 0; i < this.vehicles.length; i++) this.vehicles[i].reset();
  }

  beginFight(): void {
    this.leaders = 0;
    this.zombossies = 0;
    this.firstGuard = 0;
    this.humans = 0;
    this.brokenHumans = 0;
    const { members } = this.side;
    for (let i = 0; i < members.length; i++) members[i].hunters = 0;
  }
}
