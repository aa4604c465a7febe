# The battle of Risk, by Albert Lamorisse, for encounters such as border.yaml to include. Each side is one
# creature, whose hit points are its armies. Both roll all the dice that they may, and fight to the end.
system: custom

rules:
  maxRounds: 10000 # a round is one throw

abilities:
  assault:
    for: members
    on: action
    to: enemy
    let:
      # Up to three dice against up to two. A die that is not thrown is 0.
      a1: d6
      a2: d6 if hp >= 2 else 0
      a3: d6 if hp >= 3 else 0
      b1: d6
      b2: d6 if target.hp >= 2 else 0
      best: max(a1, a2, a3)
      second: a1 + a2 + a3 - best - min(a1, a2, a3)
      # Best meets best, and second meets second if both have one. The defender wins ties.
      pairs: min(2, hp, target.hp)
      won: (1 if best > max(b1, b2) else 0) + (1 if pairs == 2 and second > min(b1, b2) else 0)
    damage: won
    do: [{ to: self, damage: pairs - won }]
