# The weapons, party and foes are kept in spreadsheets. One .xlsx workbook with three sheets would do as well.
system: zsf
name: The depot
include: [depot-weapons.csv, depot-party.csv, depot-foes.csv]

params:
  guards: 4

chain:
  - fight: Gate
    foes: { looter: 2, guard: $guards }
  - fight: Cold store
    foes: { normal: 5, foreman: 1 }

# A path reaches a sheet's values too. Try: deadreckon compare depot.yaml
variants:
  crack shots: { foes.guard.skills.attack: 45 }

expect:
  win_rate: 40%..60%
