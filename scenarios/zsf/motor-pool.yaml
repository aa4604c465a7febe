# Run from the barracks to the vehicles, and drive out of the gate. Nobody wins by clearing the field,
# a vehicle waits for nobody, and three must get out. Try: deadreckon compare motor-pool.yaml
system: zsf
name: The motor pool
include: [armoury.yaml]

params: { horde: 5 }

vehicles:
  - { name: Truck, class: rugged, seats: 3 }
  - { name: Jeep, class: car, bonus: 10, seats: 2 }

party:
  - { name: Mara, skills: { attack: 35, agility: 25, driving: 20 }, weapons: [$pistol] }
  - { name: Nils, skills: { attack: 35, agility: 15, strength: 30 }, weapons: [$axe] }
  - { name: Oona, skills: { attack: 45, agility: 20, precision: 20 }, weapons: [$rifle] }
  - { name: Pia, skills: { attack: 25, agility: 30, driving: 35 }, weapons: [$pistol] }

chain:
  - fight: Run for it
    map:
      Barracks: { next: [Parade ground, Mess hall] }
      Parade ground: { next: [Fuel dump, Kitchens] }
      Fuel dump: { next: [Garage] }
      Mess hall: { next: [Kitchens], room: 2 }
      Kitchens: { next: [Garage], room: 2 }
      Garage: { next: [Gate] }
      Gate: {}
    start: { party: Barracks, Truck: Garage, Jeep: Garage, foes: Parade ground, obese: Kitchens }
    vehicle: [Truck, Jeep]
    moving: true
    tactics: { party: { move: Gate }, obese: { move: hold } }
    foes: { normal: $horde, obese: 2 } # the cooks
    waves:
      - { round: 2, at: Fuel dump, foes: { lithe: 2 } }
      - { round: 3, at: Gate, foes: { strong: 1, normal: 1d3 } }
    clearWins: false
    winWhen: count(members where target.at(Gate)) >= standing

loseWhen: count(members where target.at(Gate)) < 3

variants:
  caught at supper: { chain.Run for it.start.party: Mess hall } # and out by the back way

expect:
  win_rate: 78%..94%
  variants:
    caught at supper: { win_rate: 95%.. }
