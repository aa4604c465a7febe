# ZSF with ready-made weapons and foes. To see them all: deadreckon rules --kit zsf-armoury
name: The roadblock
include: [kit:zsf-armoury]

params:
  raiders: 3 # try: deadreckon sweep FILE --vary raiders=1..6

party:
  - name: Scout
    count: 3
    skills: { attack: 30, agility: 20, strength: 20, endurance: 20 }
    weapons: [$rifle, $knife] # each of the kit's weapons is a param

chain:
  - fight: Roadblock
    foes: { raider: $raiders, soldier: 1 }
