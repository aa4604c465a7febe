import { resolve } from "node:path";
import { play } from "../support/scripted.js";

/**
 * A way to play one fight with a shipped file of rules, on scripted dice. The fight is won after `rounds`, has one
 * of each of `foes` unless `fight` says otherwise, and any other key is the scenario's.
 */
export function fightsWith(file) {
  return ({ rounds = 1, party = [{ name: "Ana" }], foes = {}, fight = {}, ...rest }, script) => {
    const oneOfEach = Object.fromEntries(Object.keys(foes).map((name) => [name, 1]));
    const chain = [{ fight: "Yard", foes: oneOfEach, winWhen: `round >= ${rounds}`, ...fight }];
    return play({ include: [resolve("scenarios", file)], party, foes, chain, ...rest }, script);
  };
}
