import { sandbox } from "../support/cli.js";

export const YARD = `system: zombie-squad
name: Yard
params: { players: 2, horde: 4 }
party:
  - { name: Scout, count: $players, survival: d8, stuff: [{ name: Axe, weapon: d10 }] }
chain:
  - { fight: Gate, foes: { average: $horde } }
variants:
  big table: { players: 3 }
expect:
  win_rate: 30%..80%
`;

/** A sandbox that holds yard.yaml. */
export function yard(files = {}) {
  return sandbox({ "yard.yaml": YARD, ...files });
}

export const QUICK = ["--runs", "200", "--threads", "1"];

/** Each command that writes a report, with enough runs for several batches. */
export const STUDIES = {
  run: ["run", "yard.yaml", "--runs", "30k", "--set", "party.Scout.stuff.Axe.name=Bo's axe", "--seed=-1 x"],
  sweep: ["sweep", "yard.yaml", "--vary", "horde=3..5", "--vary", "players=2,3", "--precision", "2%"],
  tune: ["tune", "yard.yaml", "--vary", "horde=1..8", "--for", "players=2..3", "--target", "win_rate=70%"],
  compare: ["compare", "yard.yaml", "--runs", "10k", "--metric", "deaths"],
  sensitivity: ["sensitivity", "yard.yaml", "--runs", "500", "--variant", "big table"],
  check: ["check", "yard.yaml", "--false-alarms", "1%"],
};
