# A first encounter in the horde game. To see what the kit holds: deadreckon rules --kit horde
name: The crossing
include: [kit:horde]

params:
  walkers: 4 # try: deadreckon sweep FILE --vary walkers=1..8

party:
  - name: Deputy
    hp: 3
    abilities: [{ name: Pistol, use: weapon, with: { reach: 1 } }] # reach is in zones
  - name: Firefighter
    hp: 3
    abilities: [{ name: Axe, use: weapon, with: { power: 2 } }] # it takes power 2 to kill a brute

chain:
  - fight: Crossing
    foes: { walker: $walkers, runner: 3, brute: 2 }
