# Hold a door for ten rounds while waves queue up outside, and run if it goes badly.
system: zombie-squad
name: Hold the door
include: [squad.yaml]

params: { horde: 8 }

tactics:
  healBelow: 4 # treat anyone under 4 hit points instead of attacking
  priority: [strong]

chain:
  - allies: The caretaker
    members:
      - { name: Caretaker, survival: d6, stuff: [{ name: Molotov, weapon: d8, uses: 2, aoe: 3 }] }
  - fight: Front door
    frontage: 6 # the rest wait in a queue
    foes: { average: $horde }
    waves:
      - { round: 2, foes: { strong: 2d3 } }
      - { round: 6, when: killed(average) >= 4, foes: { unique: 1 } }
    winWhen: round >= 10
    fleeWhen: standing <= 2

expect:
  win_rate: 55%..80%
  party.Di.death_rate: ..55%
