# A co-operative horde game with pools of d6, played along a line.
include: ../scenarios/custom/horde.yaml
