# Three vehicles take a doctor through an ambush. Foes shoot at a vehicle until it is wrecked,
# and then at those who were in it. In a flight, they take what seats are left or run for it.
system: zsf
name: Convoy ambush
include: [armoury.yaml]

vehicles:
  - { name: Jeep, class: rugged, seats: 3, riders: [Mara, Oona], exposure: 2 } # in the lead, it draws fire
  - { name: Van, class: car, bonus: 10, seats: 3, riders: [Pia, Doctor] }
  - { name: Sedan, class: car, bonus: 5, seats: 2 } # takes whoever is left

foes:
  sniper:
    kind: human
    skills: { attack: 45, agility: 10, precision: 20 }
    tactics: { priority: [Doctor] } # or the vehicle that the doctor is in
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
  - { name: Pia, skills: { attack: 25, agility: 15, driving: 35 }, weapons: [$pistol] }

chain:
  - { event: Mined road, vehicle: [Jeep, Van, Sedan], risk: 10 }
  - allies: The passenger
    members: [{ name: Doctor, skills: { agility: 10 } }]
  - fight: Overpass
    vehicle: [Jeep, Van, Sedan]
    moving: true
    foes: { raider: 6, sniper: 1, rocketeer: 2, gun truck: 1 }
    fleeWhen: standing <= 2

loseWhen: dead(Doctor) >= 1

variants:
  one vehicle: { chain.Overpass.vehicle: Sedan, vehicles.Sedan.seats: 5 }

expect:
  win_rate: 65%..90%
  vehicles.Van.wreck_rate: 25%..
