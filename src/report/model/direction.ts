/** Which metrics are plainly good or bad for the party. More rounds, kills or retreats may be either. */

const GOOD = ["win_rate", "flawless_rate", "survivors"];
const BAD = [
  "loss_rate",
  "wipe_rate",
  "any_death_rate",
  "deaths",
  "fallen",
  "infected",
  "death_rate",
  "fall_rate",
  "infection_rate",
  "wreck_rate",
];

/** The verdict that is better for the party, if one is. A step's or a member's figure goes by its last word. */
export function betterVerdict(metric: string): "higher" | "lower" | undefined {
  const figure = metric.slice(metric.lastIndexOf(".") + 1).replace(/^own_/, "");
  if (GOOD.includes(figure)) return "higher";
  return BAD.includes(figure) ? "lower" : undefined;
}
