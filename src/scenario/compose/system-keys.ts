/** What a system says about a tree: which keys it knows, what kind a step is, and what a list's entries are called. */

import { stepFields } from "../../engine/play/chain.js";
import type { System } from "../../engine/system.js";
import { memoised } from "../../schema/collections.js";
import { findKeyword, foldKeyword, inARow, quoted, refusal, unknownAmong } from "../../schema/messages.js";
import { type Fields, free, type RecordShape, record, required, type Shape, text } from "../../schema/shape.js";
import { SYSTEMS } from "../../systems/registry.js";
import { type MapNode, type Node, type Scalar, textIn, valueUnder } from "../parse/tree.js";
import { keywordMistypedAs } from "./misspelt-keys.js";
import { Params } from "./params.js";
import { shorthandOf } from "./shorthand.js";

export const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);
export const ANY_SYSTEM = inARow(SYSTEM_IDS, "or");

export function systemNamed({ text: id, place }: Pick<Scalar, "text" | "place">): System {
  const system = SYSTEMS.find((each) => foldKeyword(each.id) === foldKeyword(id));
  if (id === "") throw refusal(`system needs a single value: ${ANY_SYSTEM}.`, place);
  if (system === undefined) throw refusal(unknownAmong("system", id, SYSTEM_IDS), place);
  return system;
}

/** Whether all the rules are the scenario's, so that none is printed and none is a house rule. */
export function isOwnGame({ lacks }: System): boolean {
  return lacks.includes("attack");
}

/** A file's `system`, with its param filled in. */
export function systemNodeOf(tree: MapNode): Node {
  return new Params(tree).expand(valueUnder(tree, "system") ?? tree);
}

/** The system that such a value names. */
export function systemIn(node: Node): System {
  return systemNamed({ text: textIn(node) ?? "", place: node.place });
}

const stepFieldsOf = memoised(({ steps }: System): Readonly<Record<string, Fields>> => {
  // A kind's own keys are listed before the common ones, and are spread again so that they also win over them.
  const kinds = Object.entries(steps).map(([kind, { meaning, fields }]) => [
    kind,
    { [kind]: required(text, `its name (${meaning})`), ...fields, ...stepFields, ...fields },
  ]);
  return Object.fromEntries(kinds);
});

/** Every key of a step of one kind: first the kind's own key, which holds the step's name. */
export function fieldsOfStep(system: System, kind: string): Fields {
  return stepFieldsOf(system)[kind];
}

/** A step's kind, and the value that names it. A misspelt kind counts, so that paths to the step still lead there. */
export function kindOf(system: System, step: MapNode): { kind: string; name: Node } | undefined {
  const exactly = (key: string) => findKeyword(key, system.steps);
  const nearly = (key: string) => (isKnownKey(key) ? undefined : keywordMistypedAs(key, Object.keys(system.steps)));
  for (const kindMeantBy of [exactly, nearly]) {
    for (const { key, value } of step.entries) {
      const kind = kindMeantBy(key);
      if (kind !== undefined) return { kind, name: value };
    }
  }
  return undefined;
}

/** A step without a kind is `free`: it is reported where it stands, and not again for each path into it. */
export function shapeOfItem(system: System, item: Node, list: Shape): Shape {
  if (list.type === "list") return list.of;
  const kind = item.type === "map" ? kindOf(system, item)?.kind : undefined;
  return kind === undefined ? free : record(fieldsOfStep(system, kind));
}

/** What an entry of a list is called: a step by the value of its kind's key, and anything else by its `name`. */
export function entryName(system: System, item: Node, list: Shape): string | undefined {
  // An effect without a name is called after the ability that it uses, which is its short form.
  const shorthand = list.type === "list" ? shorthandOf(list.of) : undefined;
  if (item.type !== "map") return shorthand && textIn(item);
  const name = (list.type === "steps" ? kindOf(system, item)?.name : undefined) ?? valueUnder(item, "name");
  return textIn(name) ?? (shorthand && textIn(valueUnder(item, shorthand)));
}

/** Every record that a system has anywhere. */
export function recordShapesOf(system: System): RecordShape[] {
  // A shape may hold itself. A set's loop visits each shape once, also those that are added on the way.
  const shapes = new Set<Shape>([system.fields, ...Object.values(stepFieldsOf(system))].map(record));
  for (const shape of shapes) {
    if (shape.type === "list" || shape.type === "map") shapes.add(shape.of);
    if (shape.type === "record") for (const field of Object.values(shape.fields)) shapes.add(field.shape);
  }
  return [...shapes].filter((shape) => shape.type === "record");
}

/** The keys of all those, folded. */
const vocabularyOf = memoised(
  (system: System) => new Set(recordShapesOf(system).flatMap(({ fields }) => Object.keys(fields).map(foldKeyword))),
);

/** Whether `key` means something somewhere, in any system. */
export function isKnownKey(key: string): boolean {
  return SYSTEMS.some((system) => vocabularyOf(system).has(foldKeyword(key)));
}

/** The message for a key that means nothing in this system, but does in another. Undefined for any other key. */
export function foreignKey(system: System, key: string): string | undefined {
  const word = foldKeyword(key);
  const owner = vocabularyOf(system).has(word) ? undefined : SYSTEMS.find((other) => vocabularyOf(other).has(word));
  return owner && `${quoted(key)} is a ${owner.title} key, and this scenario's system is ${system.id}. Remove it.`;
}
