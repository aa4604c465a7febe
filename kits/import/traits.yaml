# What `deadreckon import` makes of a trait or a reaction, by its name. This is no kit. The rules that it names are in
# d20.yaml and d20-traits.yaml.

# These cannot matter in a fight, and are left out without a word.
harmless:
  [
    Amphibious,
    Beast of Burden,
    Detect,
    Divine Awareness,
    Elemental Demise,
    Ephemeral,
    Faultless Tracker,
    Hellish Rejuvenation,
    Hold Breath,
    Illumination,
    Inscrutable,
    Iron Scent,
    Keen Hearing,
    Keen Hearing and Sight,
    Keen Hearing and Smell,
    Keen Senses,
    Keen Sight,
    Keen Sight and Smell,
    Keen Smell,
    Labyrinthine Recall,
    Limited Amphibiousness,
    Limited Telepathy,
    Mimicry,
    Probing Telepathy,
    Rejuvenation,
    Sense Magic,
    Shielded Mind,
    Siege Monster,
    Speak with Beasts and Plants,
    Telepathic Bond,
    Treasure Sense,
    Variable Illumination,
    Wakeful,
    Water Breathing,
    Web Sense,
  ]

# No spell is modelled. These deal no damage, so a monster that has only these still has all its damage modelled.
spellsWithoutDamage:
  [
    Bless,
    Blindness/Deafness,
    Blur,
    Calm Emotions,
    Commune,
    Control Weather,
    Cure Wounds,
    Dancing Lights,
    Darkness,
    Detect Evil and Good,
    Detect Magic,
    Detect Thoughts,
    Disguise Self,
    Dispel Evil and Good,
    Druidcraft,
    Entangle,
    Faerie Fire,
    Feather Fall,
    Fly,
    Fog Cloud,
    Gaseous Form,
    Invisibility,
    Levitate,
    Light,
    Minor Illusion,
    Misty Step,
    Nondetection,
    Pass Without Trace,
    Raise Dead,
    Sleep,
    Telekinesis,
    Water Breathing,
  ]

# What to call the part of an action that is not modelled: the first of these whose pattern is in it.
topics:
  the swallowing: swallow|engulfed
  the disease: disease
  the curse: curse
  the draining: hit point maximum|score is reduced
  the attaching: attaches
  the lasting damage: (damage|hit points) at the (start|end) of each|at the start of each of
  the corrosion: corroded|dissolved
  the petrifying: petrified
  the effect at 0 hit points: to 0 hit points
  the sleep: unconscious
  the other damage dice: ^(or )?DAMAGE
  the flight: can then fly
  part of the grapple: grappl

# A trait is modelled if its first clause fits, and then by every clause that fits. A clause has:
#   reads      a pattern that the trait's text must have, in lower case. `<name>` elsewhere stands for its group of that
#              name, and `<uses>` for the uses a day. DICE, KIND, DAMAGE and the like are in src/bestiary/prose.ts.
#   statuses, abilities   what the foe gets
#   attacks    `tags`, `with` and `riders` for each of its attacks
#   action     keys to lay over the text, read as an action
#   charge     the `attack` that gains `damage` and a `save` after a run-up, and the `followUp` on one who is prone
#   omits      what of it is named as not modelled
traits:
  - names: [Pack Tactics]
    clauses: [{ statuses: [pack tactics] }]
  - names: [Magic Resistance]
    clauses: [{ statuses: [magic resistance] }]
  - names: [Evasion]
    clauses: [{ statuses: [evasion] }]
  - names: [Invisibility]
    clauses: [{ reads: '^the [\w ]+ is invisible\.?$', statuses: [invisible] }]
  - names: [Legendary Resistance]
    clauses: [{ abilities: [{ use: legendary resistance, uses: <uses>, per: day }] }]
  - names: [Undead Fortitude]
    clauses: [{ abilities: [{ use: undead fortitude }] }]
  - names: [Reckless]
    clauses: [{ abilities: [{ use: reckless attack }] }]
  - names: [Regeneration]
    clauses:
      - reads: 'regains (?<amount>\d{1,4}) hit points at the start of'
        abilities: [{ use: regeneration, with: { amount: <amount> } }]
      - reads: takes (?<kind>KIND) damage
        abilities: [{ name: Wound, use: wound, when: by(<kind>) }]
      - reads: takes (?<kind>KIND) or (?<other>KIND) damage
        abilities: [{ name: Wound, use: wound, when: by(<kind>) or by(<other>) }]
      - { reads: dies only if, omits: the return from 0 hit points }
      - { reads: "isn't in|\\bwhile\\b|\\bunless\\b|takes (?!KIND (or KIND )?damage)", omits: some limits }
  - names: [Relentless]
    clauses:
      - reads: 'takes (?<amount>\d{1,4}) damage or less'
        abilities: [{ use: relentless, with: { amount: <amount> } }]
  - names: [Parry]
    clauses:
      - reads: 'adds (?<amount>\d\d?) to \w+ ac against one melee attack'
        abilities: [{ use: parry, with: { amount: <amount> } }]
  - names: [Heated Body, Corrosive Form, Fire Form, Fire Aura]
    clauses:
      - reads: hits it with a melee attack while within 5 feet of it takes (?<dice>DICE) (?<kind>KIND) damage
        abilities: [{ use: hurtful touch, tags: [<kind>], with: { dice: <dice> } }]
      - reads: each creature within 5 feet of it takes (?<dice>DICE) (?<kind>KIND) damage
        abilities: [{ use: hurtful aura, tags: [<kind>], with: { dice: <dice> } }]
      - { reads: corrodes, omits: the corrosion }
      - { reads: enters a creature's space, omits: the damage by moving }
  - names: [Magic Weapons, Angelic Weapons, Hellish Weapons]
    clauses:
      - { attacks: { tags: [magical] } }
      - { reads: "extra (?!.*included in)", omits: the extra damage }
  - names: [Brute, Heated Weapons]
    clauses: [{ reads: included in the attack }]
  - names: [Swarm] # its attack has the rest, and nothing heals it
    clauses: [{ reads: can occupy another creature's space }]
  - names: [Blood Frenzy]
    clauses: [{ attacks: { with: { advantage: target.hp < target.maxHp } } }]
  - names: [Sneak Attack]
    clauses:
      - reads: extra (?<dice>DICE) damage
        attacks: { riders: [{ use: sneak damage, with: { dice: <dice> } }] }
  - names: [Martial Advantage]
    clauses:
      - reads: extra (?<dice>DICE) damage
        attacks: { riders: [{ use: flanking damage, with: { dice: <dice> } }] }
  - names: [Death Burst, Death Throes]
    clauses: [{ action: { on: death } }]
  - names: [Stench]
    clauses:
      - reads: 'starts its turn within (5|10) feet .* dc (?<dc>\d\d?) constitution saving throw or be poisoned until the start'
        abilities: [{ use: stench, with: { stenchDc: <dc> } }]
  - names: [Charge, Pounce, Trampling Charge]
    clauses:
      - reads: >-
          ^if the [\w -]+ moves at least \d+ feet straight toward .*? hits it with (an?|its) (?<attack>[\w ]+?)( attack)?
          on the same turn, (the target takes an extra (?<damage>DAMAGE)(\. |\.?$))?(?<save>[^.]* must succeed on a
          dc \d\d? SCORE saving throw or be (pushed up to \d+ feet away and )?knocked prone\.?)?( if the target is
          prone, the [\w -]+ can make (one|another) (attack with its )?(?<followUp>[\w ]+?)( attack)? against it as a bonus action\.?)?$
        charge: { attack: <attack>, damage: <damage>, save: <save>, followUp: <followUp> }
        abilities: [{ name: Run-up, use: run-up }]
