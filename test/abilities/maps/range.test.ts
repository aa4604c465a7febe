/** Whom an ability reaches. Ana holds in A, and a rat, a bat and a cat hold in B, C and C. */
import { see } from "../builders.js";
import { action, ana, ask, bo, foe, inEachSystem, named, scene } from "../turns/builders.js";
import { attack, bow, eachOf, fightOn, HOLD, ROW, TOUCH } from "./builders.js";

const game = (abilities, { start, ...keys } = {}) => ({
  party: [ana(abilities, HOLD), bo([], HOLD)],
  foes: { rat: foe(), bat: foe(), cat: foe() },
  fight: { start: { rat: "B", foes: "C", Bo: "C", ...start } },
  ...keys,
});
const volley = (range, keys) => bow(range, { to: "enemies", ...keys });
const blast = (area, keys) => attack("Blast", 2, { to: "cat", area, ...keys });
const SHOT = { to: "enemy", ...TOUCH };
const DUCK = { to: "self", gain: { touched: 1 } };
const only = (...deeds) => ({ deeds });
const touched = named("Watch", "round", see("touched", "sum(foes.touched)"));

inEachSystem((play) =>
  eachOf(play, [
    ["it is 0 unless given", game(action("Axe", SHOT)), only()],
    ["only those within it are chosen", game(volley(1)), only("1 Ana Bow: rat 1")],
    ["any reaches all", game(volley("any")), only("1 Ana Bow: rat 1, bat 1, cat 1")],
    [
      "it may be an expression",
      game(volley("round"), { rounds: 2 }),
      only("1 Ana Bow: rat 1", "2 Ana Bow: rat 1, bat 1, cat 1"),
    ],
    [
      "the first in range is the first that entered, in whichever zone",
      game([volley(2, { count: 2, pick: "first" })], { start: { rat: "C", bat: "E", cat: "B" } }),
      only("1 Ana Bow: rat 1, cat 1"),
    ],
    [
      "a random pick is among those in range",
      game(bow(2, { pick: "random" }), { start: { bat: "D" }, script: "d2=2" }),
      only("1 Ana Bow: cat 1"),
    ],
    [
      "priority goes only by those in range",
      game(bow("round"), { tactics: { priority: ["cat"] }, rounds: 2 }),
      only("1 Ana Bow: rat 1", "2 Ana Bow: cat 1"),
    ],
    ["it limits a name too", game(bow(1, { to: "bat" })), only()],
    ["it limits friends too", game(attack("Aid", 1, { to: "friends" })), only("1 Ana Aid: Ana")],
    [
      "a foe picks among those in its range",
      game([], { foes: { rat: foe(bow(1)) }, start: { rat: "D" } }),
      only("1 rat 1 Bow: Bo"),
    ],
    [
      "an effect inside another has that one's range, unless it has its own",
      game(
        action("Bow", {
          range: 1,
          do: [
            { ...SHOT, to: "enemies" },
            { ...SHOT, to: "cat", range: 2 },
          ],
        }),
      ),
      only("1 Ana Bow: rat 1, cat 1"),
    ],
    [
      "the scene reaches the whole map",
      game([], { scene: [named("Rain", "round", { to: "foes", ...TOUCH })] }),
      only("1 Rain: rat 1, bat 1, cat 1"),
    ],
    [
      "an ability with of hears only those within its range",
      game(named("Glare", "turn", { of: "enemies", range: 1, to: "subject", ...TOUCH })),
      only("1 Ana Glare: rat 1"),
    ],
    [
      "so does a foe's",
      game([], {
        foes: { rat: foe(named("Glare", "turn", { of: "enemies", to: "subject", ...TOUCH })) },
        start: { rat: "C" },
      }),
      only("1 rat 1 Glare: Bo"),
    ],
    [
      "distance is from the holder, and count is of the whole field",
      game(
        action("Look", {
          do: [
            see("count(enemies)", "count(enemies where distance == 2)"),
            { to: "Bo", range: 9, do: [see("distance"), ask("at(A)", "target.at(A)")] },
          ],
        }),
      ),
      { seen: [3, 2, 2, 1, 0] },
    ],
    [
      "the distance is by the fewest links, which go both ways",
      game(bow("any", { to: "enemies", ...see("distance") }), {
        map: { A: { next: ["B"] }, B: {}, C: { next: ["B", "D"] }, D: { next: ["A"] } },
        start: { cat: "D" },
      }),
      { seen: [1, 2, 1] },
    ],
    [
      "outside a fight nothing is out of range",
      {
        ...game(named("Aid", "rest", { to: "Bo", ...TOUCH })),
        chain: [
          fightOn(ROW, { rat: 1 }, 1, { start: { Bo: "D" } }),
          { rest: "Rest" },
          scene(see("sum(members.touched)")),
        ],
      },
      { seen: [1] },
    ],
    ["an area of enemies has its centre first", game(blast("enemies")), only("1 Ana Blast: cat 1, cat 1, bat 1")],
    ["an area of friends leaves out a centre that is none", game(blast("friends")), only("1 Ana Blast: cat 1, Bo")],
    [
      "an area of everyone has the side before other foes",
      game(blast("everyone")),
      only("1 Ana Blast: cat 1, cat 1, Bo, bat 1"),
    ],
    ["count limits those in an area", game(blast("everyone", { count: 2 })), only("1 Ana Blast: cat 1, cat 1, Bo")],
    [
      "an area inside an effect is around its target, and where says whom it touches",
      game(action("Blast", { to: "Bo", range: 2, do: [{ area: "everyone", where: "not target.is(bat)", ...TOUCH }] })),
      only("1 Ana Blast: Bo, Bo, cat 1"),
    ],
    [
      "an area may be around one that has died",
      game(action("Slay", { to: "bat", range: 2, becomes: "dead" }), {
        foes: { bat: foe(named("Burst", "death", { to: "self", area: "everyone", ...TOUCH })), cat: foe(), rat: foe() },
      }),
      only("1 Ana Slay: bat 1", "1 bat 1 Burst: Bo, cat 1"),
    ],
    [
      "an action whose attacks lie further in is not wasted",
      game(action("Flurry", { uses: 1, range: "round - 1", do: [SHOT, SHOT] }), { rounds: 2 }),
      only("2 Ana Flurry: rat 1, rat 1"),
    ],
    [
      "nor is such an option, and the next is taken",
      game([
        action("Act", {
          choose: [
            { name: "Flurry", do: [SHOT, SHOT] },
            { name: "Duck", ...DUCK },
          ],
        }),
        touched,
      ]),
      { seen: [1, 0] },
    ],
    [
      "an action is used if it has a branch without an attack",
      game([action("Act", { if: "round == 1", do: [DUCK], else: [SHOT] }), touched]),
      { seen: [1, 0] },
    ],
    [
      "or if it moves before it attacks",
      game(action("Charge", { do: [{ to: "self", move: "B" }, SHOT] })),
      only("1 Ana Charge: rat 1"),
    ],
    [
      "or if its range is known only once it is used",
      game(action("Throw", { let: { far: "d2" }, do: [{ ...SHOT, range: "far" }] }), { script: "d2=1" }),
      only("1 Ana Throw: rat 1"),
    ],
  ]),
);
