/** Small Zombie Squad fights solved exactly, as a Markov chain. Shares nothing with `src`. */

/** The equally likely faces of a die of the ladder, such as "d14". No die at all always shows 0. */
function facesOf(die) {
  if (die === undefined) return [0];
  const size = Number(die.slice(1));
  const faces = Array.from({ length: Math.min(size, 12) }, (_, i) => i + 1);
  return faces.map((face) => (size > 12 && face % 2 === 0 ? face + size - 12 : face));
}

const chanceOf = (faces, holds) => faces.filter(holds).length / faces.length;

/** The chance of each amount of damage from one attack, a miss being 0. */
function damageOdds(attack, needed, weapon, armour) {
  const hit = chanceOf(facesOf(attack), (face) => face >= needed);
  const amounts = facesOf(weapon).flatMap((dealt) => facesOf(armour).map((stopped) => Math.max(0, dealt - stopped)));
  const odds = new Array(Math.max(...amounts) + 1).fill(0);
  odds[0] = 1 - hit;
  for (const amount of amounts) odds[amount] += hit / amounts.length;
  return odds;
}

/**
 * For each way in which initiative can fall, its chance and how many zombies act before the member when `killed` are
 * dead. Zombies die in order of entering, since the weakest is the one already hurt and ties go to the first.
 */
function turnOrders(survival, bite, count) {
  const faces = facesOf(survival);
  const faster = faces.map((own) => chanceOf(facesOf(bite), (face) => face > own));
  return Array.from({ length: 2 ** count }, (_, subset) => {
    const early = Array.from({ length: count }, (_, zombie) => (subset >> zombie) & 1);
    const ahead = (killed) => early.slice(killed).reduce((sum, bit) => sum + bit, 0);
    const chance = faster.reduce((sum, p) => sum + p ** ahead(0) * (1 - p) ** (count - ahead(0)), 0) / faces.length;
    return { chance, ahead };
  });
}

/** The chance of each total of damage from 0, 1, … `count` bites. */
function volleysOf(odds, count) {
  const volleys = [[1]];
  while (volleys.length <= count) {
    const last = volleys.at(-1);
    const next = new Array(last.length + odds.length - 1).fill(0);
    for (const [a, p] of last.entries()) for (const [b, q] of odds.entries()) next[a + b] += p * q;
    volleys.push(next);
  }
  return volleys;
}

/**
 * One member against `count` identical zombies, with dice written as in a scenario ("d6") and the game's defaults for
 * what is left out. Returns `{ win, rounds }`: the chance of winning and the mean number of rounds begun.
 *
 * There is no round limit, so keep to fights that all but never last 100 rounds. Work doubles with each zombie.
 */
export function solveFight({
  survival = "d6",
  health = "d6",
  weapon = "d4",
  armour = undefined,
  hp = 10 + Number(health.slice(1)) / 2,
  zombie: { difficulty = 4, hp: zombieHp = 8, bite = "d6" } = {},
  count = 1,
  hitOn = 4,
}) {
  const blow = damageOdds(survival, difficulty, weapon, undefined);
  const volleys = volleysOf(damageOdds(bite, hitOn, bite, armour), count);
  const total = { win: 0, rounds: 0 };
  for (const { chance, ahead } of turnOrders(survival, bite, count)) {
    const { win, rounds } = solveOrder({ hp, zombieHp, count, blow, volleys, ahead });
    total.win += chance * win;
    total.rounds += chance * rounds;
  }
  return total;
}

/** A state is the start of a round: the zombies killed, the hit points of the next, and the member's own. */
function solveOrder({ hp, zombieHp, count, blow, volleys, ahead }) {
  const solved = [];

  function solve(killed, left, own) {
    const key = (killed * (zombieHp + 1) + left) * (hp + 1) + own;
    solved[key] ??= playRound(killed, left, own);
    return solved[key];
  }

  function playRound(killed, left, own) {
    let win = 0;
    let rounds = 1;
    let unchanged = 0;
    const before = volleys[ahead(killed)];
    for (let early = 0; early < Math.min(own, before.length); early++) {
      for (let dealt = 0; dealt < blow.length; dealt++) {
        const chance = before[early] * blow[dealt];
        const kills = dealt >= left;
        const dead = killed + Number(kills);
        if (dead === count) {
          win += chance;
          continue;
        }
        const after = volleys[count - dead - ahead(dead)];
        for (let late = 0; late < Math.min(own - early, after.length); late++) {
          if (early + dealt + late === 0) {
            unchanged = chance * after[late];
            continue;
          }
          const next = solve(dead, kills ? zombieHp : left - dealt, own - early - late);
          win += chance * after[late] * next.win;
          rounds += chance * after[late] * next.rounds;
        }
      }
    }
    // A round in which nobody is hurt returns to this state, which makes a geometric series.
    return { win: win / (1 - unchanged), rounds: rounds / (1 - unchanged) };
  }

  return solve(0, zombieHp, hp);
}
