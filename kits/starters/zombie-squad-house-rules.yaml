# Zombie Squad with some house rules. To see them all: deadreckon rules --kit zombie-squad-house-rules
name: The loading bay
include: [kit:zombie-squad-house-rules]

params:
  horde: 5 # try: deadreckon sweep FILE --vary horde=2..10

abilities:
  critical: { for: members } # a rule for everyone

party:
  - name: Survivor
    count: 3
    survival: d8
    health: d8
    stuff: [{ name: Sledge, weapon: d8, abilities: [stun] }] # a rule for one item

foes:
  bloater: { hp: 6, abilities: [{ use: burst, with: { blast: 1d4 } }] } # a rule for one foe, with other numbers

chain:
  - fight: Loading bay
    foes: { average: $horde, bloater: 1 }
