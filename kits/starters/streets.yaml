# A first encounter in the horde game on a map. To see what the kit holds: deadreckon rules --kit streets
name: The corner shop
include: [kit:streets]

params:
  walkers: 2 # try: deadreckon sweep FILE --vary walkers=1..8

party:
  - name: Deputy
    hp: 3
    stats: { action: 3 }
    abilities: [{ name: Pistol, use: weapon, with: { reach: 1, loudness: 1 } }] # noise draws the zombies
  - name: Firefighter
    hp: 3
    stats: { action: 3 }
    abilities: [{ name: Axe, use: weapon, with: { power: 2 } }]

chain:
  - fight: Corner
    map: [Shop, Street, Square] # a row of zones; the party starts in the first
    start: { foes: Square }
    foes: { walker: $walkers, runner: 3, brute: 2 }
