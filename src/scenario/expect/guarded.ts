/** The figures that a baseline guards: the metrics, and those of each member and step. */
import type { Layout, StepLayout } from "../../engine/record/layout.js";
import { ceilingOf, type Metric } from "../../engine/record/metric.js";
import { childPath } from "../compose/path.js";

/** A member, an ally, a vehicle or a step. */
export interface ScenarioPart {
  path: string;
  name: string;
  noun: string;
}

/** A figure's `name` is its full path, as `figureNamed` gives it: `win_rate`, or `party.Ana.death_rate`. */
export interface GuardedFigure extends Pick<Metric, "name" | "label" | "kind" | "isMeasure" | "isSigned"> {
  /** The member or step that it is about. A metric is about the whole run, and has no part. */
  part?: ScenarioPart;
  /** The key under which a baseline's file stores it. */
  stored: string;
  /** The metric whose tolerance it takes, if it has none of its own and the scenario has such a metric. */
  shareOf?: string;
  /** The most that it can be: 1 for a rate, the size of the party for a count of members, and otherwise infinite. */
  ceiling: number;
}

/** Members, allies and vehicles. Abilities are not guarded, since what they do shows in these figures. */
export function guardedMembers({ breakdowns }: Layout) {
  return breakdowns
    .filter(({ key }) => key !== "abilities")
    .flatMap(({ key, noun, figures, subjects }) =>
      subjects.map(({ name, slot }) => ({ part: { path: childPath(key, name), name, noun }, figures, slot })),
    );
}

/** Only a step's own share is guarded, so that a change is not also blamed on the steps around it. Gravest first. */
function figuresOfStep({ path, name, index, last }: StepLayout, hasAllies: boolean): GuardedFigure[] {
  const part = { path, name, noun: "step" };
  const scene = last > index ? `${name} itself` : name;
  const figure = (typed: string, label: string, stored: string, shareOf?: string): GuardedFigure => {
    const [kind, ceiling] =
      stored === "defeats" ? (["rate", 1] as const) : (["mean", Number.POSITIVE_INFINITY] as const);
    return { name: childPath(path, typed), label, kind, ceiling, part, stored, shareOf };
  };
  return [
    figure("own_deaths", `deaths at ${scene}`, "deaths", "deaths"),
    ...(hasAllies ? [figure("own_ally_deaths", `ally deaths at ${scene}`, "ally_deaths", "ally_deaths")] : []),
    figure("own_defeat_rate", `chance of a defeat at ${scene}`, "defeats", "win_rate"),
    figure("visits", `visits to ${name}`, "visits"),
    figure("own_rounds", `rounds at ${scene}`, "rounds", "rounds"),
    figure("own_kills", `kills at ${scene}`, "kills", "kills"),
  ];
}

export function guardedFigures(layout: Layout): GuardedFigure[] {
  const { hasAllies } = layout;
  return [
    ...layout.metrics.map((metric) => ({ ...metric, ceiling: ceilingOf(metric), stored: metric.name })),
    ...guardedMembers(layout).flatMap(({ part, figures }) =>
      figures.map((figure) => ({
        name: childPath(part.path, figure.name),
        label: `${part.name}'s ${figure.label}`,
        kind: figure.kind,
        ceiling: ceilingOf(figure),
        part,
        stored: figure.name,
        shareOf: figure.name,
      })),
    ),
    ...layout.steps.flatMap((step) => figuresOfStep(step, hasAllies)),
  ];
}
