import type { Census, ComparisonOperator, Other, Roll } from "../../schema/expression.js";

/** Tokens nest: the tokens between two brackets are held by the token of the bracket, function or roll. */
export type Lexeme =
  | { type: "number" | "param" | "sign" | "end" }
  /** `argument` is what stands in brackets after a word: `Doctor` in `dead(Doctor)`. */
  | { type: "word" | "name"; argument?: string; of?: Other }
  | { type: "dice"; roll: WrittenRoll }
  | { type: "bracket"; inner: Token[] }
  | { type: "extreme"; pick: "min" | "max"; inner: Token[] }
  | { type: "headcount"; group: string; where?: Token[] }
  | { type: "matches"; roll: string; operator: ComparisonOperator; inner: Token[] }
  | { type: "highest"; roll: string; inner: Token[] }
  | { type: "aggregate"; term: Census };

export type Token = Lexeme & {
  /** As written; for a param or a name, the name alone. */
  text: string;
  /** Whether a space comes before it. */
  spaced: boolean;
};

export const END: Token = { type: "end", text: "", spaced: false };

export interface WrittenRoll extends Omit<Roll<Token[]>, "type" | "sides"> {
  sides: Token[] | { faces: readonly number[] };
  /** A comparison that follows with no space, as in `5d10>7`. Here it compares the total, but in Roll20 it counts dice. */
  touching?: { operator: ComparisonOperator; value: string };
}

export function numberTokens(text: string | number): Token[] {
  return [{ type: "number", text: String(text), spaced: false }];
}

export function isSign(token: Token | undefined, ...signs: string[]): boolean {
  return token?.type === "sign" && signs.includes(token.text);
}
