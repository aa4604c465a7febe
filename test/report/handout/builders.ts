import { readdirSync } from "node:fs";
import { handout, handoutText } from "../../../src/index.js";
import { on } from "../../study/builders.js";

export const textOf = async (input, options = {}) => handoutText(await handout(input, on({ runs: 20, ...options })));

/** The Markdown under each heading, as a reader sees it. */
export async function cardsOf(input, options) {
  const { markdown } = await textOf(input, options);
  const plain = markdown.replace(/\*\*|&#8203;|\\/g, "").replaceAll("\u00a0", " ");
  return Object.fromEntries(plain.split(/^#+ /m).map((card) => [card.split("\n")[0], card]));
}

/** A labelled line of a card, with the lines under it. */
export const lineOf = (card, label) => new RegExp(`^- ${label}: (.*(?:\n +- .*)*)`, "m").exec(card)?.[1];

export const EXAMPLES = readdirSync("scenarios", { recursive: true })
  .filter((file) => file.endsWith(".baseline.json"))
  .map((file) => `scenarios/${file.replace(".baseline.json", ".yaml")}`);

/** A scenario as long and as wide as a handout is meant for, with names that cannot wrap. */
export function epic({ steps = 200, foes = 50, variants = 11 } = {}) {
  const nameOf = (i) => (i === 0 ? "W".repeat(120) : `foe ${i}`);
  const range = (length) => Array.from({ length }, (_, i) => i);
  return {
    system: "zombie-squad",
    params: { players: 3, grit: 40 },
    party: [{ name: "Scout", count: "$players", survival: "d12", hp: "$grit", stuff: [{ weapon: "d12", uses: 60 }] }],
    foes: Object.fromEntries(range(foes).map((i) => [nameOf(i), { base: "weak", hp: 1 + i }])),
    chain: range(steps).map((i) =>
      i % 2 === 0
        ? { fight: i === 0 ? "M".repeat(120) : `Fight ${i}`, foes: { [nameOf((i / 2) % foes)]: "1d2 + $players / 4" } }
        : { rest: `Rest ${i}`, cures: 9 },
    ),
    variants: Object.fromEntries(
      range(variants).map((i) => [i === 0 ? "V".repeat(60) : `table of ${i + 1}`, { players: i + 1, grit: 30 + i }]),
    ),
  };
}
