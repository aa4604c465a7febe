# The party fights from a moving car. Foes shoot at the car until it is wrecked.
system: zsf
name: Convoy ambush
include: [armoury.yaml]

vehicles:
  - { name: Sedan, class: car, bonus: 5 }

foes:
  sniper:
    kind: human
    skills: { attack: 45, agility: 10, precision: 20 }
    weapons: # a called shot that damages a vehicle stalls it
      - { name: Scoped rifle, kind: gun, lethality: 45, aim: engine, traits: [high-powered] }
  rocketeer:
    kind: human
    skills: { attack: 25 }
    weapons: [{ name: Rocket, kind: gun, lethality: 40, ammo: 2, traits: [explosive, anti-armor] }]

party:
  - { name: Mara, skills: { attack: 35, agility: 25, driving: 20, persuasion: 15 }, weapons: [$pistol] }
  - { name: Nils, skills: { attack: 35, agility: 20 }, weapons: [$carbine] }
  - name: Oona
    skills: { attack: 50, agility: 20, precision: 30 }
    tactics: { priority: [gun truck] }
    weapons: [{ name: Heavy rifle, kind: gun, lethality: 30, aim: engine, traits: [anti-armor, high-powered] }]

chain:
  - fight: Overpass
    vehicle: Sedan
    moving: true
    foes: { raider: 3, sniper: 1, rocketeer: 1, gun truck: 1 }
    fleeWhen: standing <= 1

expect:
  win_rate: 40%..90%
  vehicles.Sedan.wreck_rate: 20%..
