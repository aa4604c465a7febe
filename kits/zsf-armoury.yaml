# Weapons for ZSF, each a param such as $pistol, and some foes.
include: ../scenarios/zsf/armoury.yaml
