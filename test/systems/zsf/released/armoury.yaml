# Weapons and foes that the other ZSF examples include. A param may stand for any value,
# so "$pistol" in a list of weapons is the whole weapon.
system: zsf

params:
  pistol: { name: Pistol, kind: gun, lethality: 50, ammo: 15 }
  rifle: { name: Rifle, kind: gun, lethality: 35, ammo: 12, traits: [high-powered] }
  carbine: { name: Carbine, kind: gun, lethality: 50 }
  grenade: { name: Grenade, kind: gun, lethality: 45, aoe: 4, ammo: 1, traits: [explosive] }
  axe: { name: Axe, kind: blade, lethality: 60 }
  knife: { name: Knife, kind: blade, lethality: 75 }
  bat: { name: Bat, kind: blunt, lethality: 70 }

foes:
  normal: { level: 3 } # changes the built-in, and every foe based on it
  queen: { perks: [zombossie], boss: true }
  tank: { base: strong, level: 8, boss: true }
  raider:
    kind: human
    skills: { attack: 20, agility: 15 }
    weapons: [$pistol]
  soldier:
    kind: human
    steadfast: true # never loses heart
    lr: 15
    skills: { attack: 35, agility: 20 }
    weapons: [$carbine]
  gun truck:
    kind: vehicle
    class: rugged
    moving: true
    skills: { attack: 15, driving: 10 }
    weapons: [{ name: Mounted gun, kind: gun, lethality: 60, speed: 2 }]
