# House rules for Zombie Squad, which change nothing until you take one.
include: ../scenarios/zombie-squad/house-rules.yaml
