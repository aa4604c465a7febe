/** How everyone stands as a line of a replay ends, for a picture of it. */

/** One creature at one moment. */
export interface CreatureToken {
  /** It stays the same for as long as the creature is in one fight. */
  id: number;
  name: string;
  /** Only a foe has one. */
  breed?: string;
  state: "standing" | "fallen" | "dead" | "gone";
  /** A system has either hit points or wounds. */
  hp?: number;
  maxHp?: number;
  wounds?: number;
  /** Its statuses, and whatever else is the matter with it. */
  marks: string[];
  /** Its place in the list of the map's zones. */
  zone?: number;
}

export interface Tableau {
  /** The path of the fight that is under way, or has just ended. */
  fight?: string;
  /** The side, and then the foes. A token that has not changed is the same object as in the tableau before. */
  tokens: CreatureToken[];
}

export interface TableauSource {
  /** A line ends only as the next begins, and by then that may have changed the creature called `ahead`, which is left as it was. */
  take(lineType: string, ahead?: string): Tableau;
  /** The last tableau, as it will be once a creature has these hit points. */
  withHitPoints(name: string, hp: number): Tableau;
}
