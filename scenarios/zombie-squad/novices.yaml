# One escort mission, played by a table of novices and by one of experts: deadreckon compare novices.yaml
# The characters are the same. The experts keep to their plan, and keep the doctor behind them.
system: zombie-squad
name: Novices and experts
include: [squad.yaml]

params:
  slips: 60 # the percent of turns on which a player attacks whatever catches the eye
  doctor: 1 # the doctor's weight in a foe's random pick, where each member's is 1

tactics: { target: weakest, priority: [stalker], slips: $slips }

foes:
  stalker: # it goes for the doctor, however well guarded
    base: average
    bite: d8
    tactics: { priority: [Doctor] }

chain:
  - allies: The doctor joins
    members: [{ name: Doctor, survival: d4, health: d6, hp: 14, exposure: $doctor }]
  - fight: Clinic steps
    foes: { average: 7, weak: 3, stalker: 2 }

loseWhen: dead(Doctor) >= 1

variants:
  experts: { slips: 0, doctor: 0 }
  careful aim alone: { slips: 0 }
  a front rank alone: { doctor: 0 }

expect:
  win_rate: 25%..50%
  variants:
    experts: { win_rate: 80%.. }
