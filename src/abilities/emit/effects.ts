/** Writes an effect: its governing keys in their order, and then its verbs. */

import type { Bool } from "../../emit/code.js";
import type { Condition } from "../../emit/conditions.js";
import { drawingIn, known } from "../analyse/situation.js";
import { HeldRoll } from "../play/roller.js";
import * as story from "../play/story.js";
import type { EffectBlock, ResolvedDeck, ResolvedEffect, ResolvedRoll, ResolvedTerm } from "../resolve/form.js";
import { behindAliases } from "../resolve/queries.js";
import { declineOutOfRange } from "./attack-range.js";
import { decides, opens, pickOption, pointOf } from "./choosing.js";
import { decide, eachTarget, pay, pricesOf, tellPrices } from "./decisions.js";
import { hasRange, writeRange } from "./ranges.js";
import { type EventValues, meter, routineSite, type Site, spendFuel } from "./site.js";
import { targetsOf } from "./targets.js";
import { tellNewRolls, withSaying } from "./telling.js";
import { localOf, writeAmount, writeCondition, writeRoll, writeTerm, writeTest } from "./terms.js";
import { writeVerb } from "./verbs.js";

export function declareLocals(site: Site, { locals }: EffectBlock): Site {
  const { code, host } = site;
  const declared = locals.map((local) => {
    const dice = local.holdsDice ? code.object(new HeldRoll(host.fuel)) : undefined;
    if (dice !== undefined) code.send(dice, "clear");
    return [local, { value: code.variable<number>("local", 0), dice }] as const;
  });
  return { ...site, locals: new Map(declared) };
}

export function writeBlock(site: Site, block: EffectBlock): void {
  writeEffects(declareLocals(site, block), block.effects);
}

function writeEffects(site: Site, effects: readonly ResolvedEffect[]): void {
  const { code } = site;
  for (const effect of effects) {
    const { when, tacticalWhen, times } = effect;
    const once = (): void => {
      const targets = targetsOf(site, effect);
      const chosen = targets.choose();
      code.if(targets.isAnyone(chosen), () => targets.each(chosen, (aimed) => writeForTarget(aimed, effect)));
    };
    const repeat = (): void => {
      if (times === undefined) once();
      else
        code.count(0, writeAmount(site, times), () => {
          spendFuel(site);
          once();
        });
    };
    meter(site);
    code.if(when === undefined || writeTest(site, when, "When"), () =>
      code.if(tacticalWhen === undefined || isWanted(site, effect, tacticalWhen), repeat),
    );
  }
}

/** An effect inside another, with a `when` among its tactics. */
function isWanted(site: Site, effect: ResolvedEffect, tacticalWhen: ResolvedTerm): Bool {
  const point = pointOf(site, effect, "use");
  const asWritten = (): Bool => writeTest(site, tacticalWhen, "When");
  if (point === undefined) return asWritten();
  return site.code.either(
    opens(site, point),
    () => decides(site, point, writeCondition(site, tacticalWhen)),
    asWritten,
  );
}

/** Carries out the option that its holder picks; as written, the first that can be. */
function writeChoice(outer: Site, options: readonly ResolvedEffect[]): void {
  const { code, fight } = outer;
  const site = { ...outer, isDeliberate: true };
  const point = options.length === 0 ? undefined : pointOf(site, options[0], "option");
  const tryEach = (isTried: (index: number) => Condition, overrules: Condition, haveChosen: () => void): void => {
    for (const [index, option] of options.entries())
      code.if(isTried(index), () =>
        code.escapable((decline) => {
          const prices = pricesOf(site, option, "free");
          const targets = targetsOf(site, option, overrules);
          declineOutOfRange(site, option, decline);
          const decision = decide(site, option, prices, targets, decline, overrules);
          site.onChoice?.(site);
          pay(site, prices, decision);
          fight.tell(story.chose, () => [site.holder, option.name ?? ""]);
          tellPrices(site, prices, decision);
          eachTarget(site, targets, decision, (aimed) => writeForTarget({ ...aimed, onChoice: undefined }, option));
          haveChosen();
        }),
      );
  };
  if (point === undefined) code.escapable((haveChosen) => tryEach(() => true, false, haveChosen));
  else pickOption(site, point, options, tryEach);
}

/** All that follows `to`. */
export function writeForTarget(site: Site, effect: ResolvedEffect): void {
  const { code, fight } = site;
  const { if: condition, else: otherwise } = effect;
  tellNewRolls(site, effect);
  for (const { local, value } of effect.lets) {
    const { value: variable, dice } = localOf(site, local);
    code.set(variable, dice ? writeRoll(site, behindAliases(value) as ResolvedRoll, dice) : writeTerm(site, value));
    if (!dice) fight.tell(story.named, () => [local.name, variable, local.gives === "condition"]);
  }
  const writeVerbs = (): void => {
    const inner = withSaying(site, effect, writeTerm);
    for (const verb of effect.verbs) {
      if (verb.type === "do") writeEffects(inner, verb.effects);
      else if (verb.type === "choose") writeChoice(inner, verb.effects);
      else if (verb.type === "draw") writeDraw(site, known(verb.deck), effect);
      else writeVerb(site, effect, verb);
    }
  };
  code.if(
    condition === undefined || writeTest(site, condition, "If"),
    writeVerbs,
    otherwise && (() => writeEffects(site, otherwise)),
  );
}

/** A deck's cards are written anew for each ability that draws them, and each kind of target. */
function writeDraw(site: Site, deck: ResolvedDeck, effect: ResolvedEffect): void {
  const { code, fight, host, usage, event, isDeliberate = false } = site;
  const { holder, subject, target, source, harm, natural } = site;
  const aimedAt = target.presence === "somebody" ? target.with({ presence: "maybe" }) : target;
  const drawing = drawingIn(site.rules, effect, site.drawing);
  const drawer = [usage, event, isDeliberate, JSON.stringify(drawing)];
  const reach = hasRange(site) && { drawnRange: writeRange(site, effect.range) };
  const given: EventValues = { holder, ...(subject && { subject }), ...reach, target: aimedAt, source, harm, natural };
  const [waiting, pieces] = [code.object(host.fuel).field("piecesWaiting"), code.object(site.written).field("pieces")];
  code.add(waiting, pieces);
  fight.call(["draw", deck, ...drawer], given, (values) => {
    const writeCard = (card: EffectBlock) => () =>
      fight.call(["card", card, ...drawer], values, (own) => writeBlock(routineSite({ ...site, drawing }, own), card));
    code.switch(
      code.send(site.decks[deck.index], "draw", usage),
      deck.cards.map((card, index) => [index, writeCard(card)]),
    );
    code.add(code.object(host.fuel).field("depth"), -1);
  });
  code.set(waiting, waiting.minus(pieces));
}
