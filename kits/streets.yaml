# The horde game on a map, with noise that draws the zombies.
include: ../scenarios/custom/streets.yaml
