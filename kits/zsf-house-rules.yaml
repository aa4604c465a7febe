# House rules for ZSF, which change nothing until you take one.
include: ../scenarios/zsf/house-rules.yaml
