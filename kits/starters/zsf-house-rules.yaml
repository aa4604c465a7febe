# ZSF with some house rules. To see them all: deadreckon rules --kit zsf-house-rules
name: The ward
include: [kit:zsf-house-rules]

params:
  horde: 4 # try: deadreckon sweep FILE --vary horde=2..10

abilities:
  critical: { for: members } # a rule for everyone

party:
  - name: Orderly
    count: 3
    skills: { attack: 20, agility: 10, strength: 30, endurance: 20 }
    weapons: [{ name: Crowbar, kind: blunt, lethality: 70, abilities: [stun] }] # a rule for one weapon

foes:
  bloater: { base: obese, abilities: [{ use: burst, with: { blast: 15 } }] } # a rule for one foe, with other numbers

chain:
  - fight: Ward
    foes: { normal: $horde, bloater: 1 }
