# One battle of Risk. How many armies take a territory four times in five?
# Try: deadreckon tune border.yaml --vary attackers=1..30 --target win_rate=80%
name: Border war
include: [risk.yaml]

params:
  attackers: 10 # not counting the army that must stay behind
  defenders: 10

party:
  - { name: Attacker, hp: $attackers }

foes:
  defender: { hp: $defenders }

chain:
  - { fight: Border, foes: { defender: 1 } }

variants:
  three a side: { attackers: 3, defenders: 3 }

# The exact chances are 56.76 % and 47.03 % (Osborne, Mathematics Magazine, 2003).
expect:
  win_rate: 55%..59%
  variants:
    three a side: { win_rate: 45%..49% }
