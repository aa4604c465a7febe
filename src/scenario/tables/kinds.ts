/** What a table's rows are: the first word of its header. */
export const KINDS = ["foe", "member", "weapon", "item"] as const;
export type Kind = (typeof KINDS)[number];

const KIND = new RegExp(`^(${KINDS.join("|")})s?$`, "i");

export function kindNamed(heading: string): Kind | undefined {
  return KIND.exec(heading)?.[1].toLowerCase() as Kind | undefined;
}
