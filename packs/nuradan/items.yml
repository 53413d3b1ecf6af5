human:
  name: Human
  type: nuradanTrait
  icon: person
  system:
    kind: background
    description: "Picks one more specialization."
    fixed: true
    grants: { picks: 1 }

rustling:
  name: Rustling
  type: nuradanTrait
  icon: mushroom-gills
  system:
    kind: background
    description: "Woodland folk: an extra point, but weak to Fire Magic."
    fixed: true
    grants: { options: "Herbalism, Nature Magic, Survival", weakness: Weak to Fire Magic }

elf:
  name: Elf
  type: nuradanTrait
  icon: elf-ear
  system:
    kind: background
    description: "Light on their feet: +1 Dexterity."
    fixed: true
    grants: { dex: 1 }

dwarf:
  name: Dwarf
  type: nuradanTrait
  icon: dwarf-face
  system:
    kind: background
    description: "Mountain folk who start with Mining."
    fixed: true
    grants: { specialization: Mining }

orc:
  name: Orc
  type: nuradanTrait
  icon: orc-head
  system:
    kind: background
    description: "+2 Strength, but no magic, Scrolls or Spellbooks."
    fixed: true
    grants: { str: 2, noMagic: true }

athletics:
  name: Athletics
  type: nuradanTrait
  icon: run
  system:
    kind: specialization
    description: "Climbing, sprinting, leaping and tumbling."

influence:
  name: Influence
  type: nuradanTrait
  icon: conversation
  system:
    kind: specialization
    description: "Swaying people by charm, lies, politics or threats."

survival:
  name: Survival
  type: nuradanTrait
  icon: camping-tent
  system:
    kind: specialization
    description: "Finding food, tracks and the way in the wild."

scholar:
  name: Scholar
  type: nuradanTrait
  icon: book-cover
  system:
    kind: specialization
    description: "Book learning: the past, tongues, numbers and nature."

medicine:
  name: Medicine
  type: nuradanTrait
  icon: bandage-roll
  system:
    kind: specialization
    description: "First aid, remedies and the care of wounds."

herbalism:
  name: Herbalism
  type: nuradanTrait
  icon: herbs-bundle
  system:
    kind: specialization
    description: "Knowing plants, and brewing potions from them."

thievery:
  name: Thievery
  type: nuradanTrait
  icon: lockpicks
  system:
    kind: specialization
    description: "Opening locks and emptying pockets."

animals:
  name: Animals
  type: nuradanTrait
  icon: paw-print
  system:
    kind: specialization
    description: "Calming, training and handling beasts."

stealth:
  name: Stealth
  type: nuradanTrait
  icon: hood
  system:
    kind: specialization
    description: "Moving, hiding and watching unseen."

performance:
  name: Performance
  type: nuradanTrait
  icon: lyre
  system:
    kind: specialization
    description: "Playing music and entertaining a street crowd."

craftmanship:
  name: Craftmanship
  type: nuradanTrait
  icon: anvil
  system:
    kind: specialization
    description: "Mending things and making tools."

perception:
  name: Perception
  type: nuradanTrait
  icon: semi-closed-eye
  system:
    kind: specialization
    description: "Spotting clues, dangers and what people intend."

wrestling:
  name: Wrestling
  type: nuradanTrait
  icon: fist
  system:
    kind: specialization
    description: "Fighting unarmed."

weaponry:
  name: Weaponry
  type: nuradanTrait
  icon: crossed-swords
  system:
    kind: specialization
    description: "Fighting with hand weapons."

marksmanship:
  name: Marksmanship
  type: nuradanTrait
  icon: archery-target
  system:
    kind: specialization
    description: "Shooting and throwing."

streetwise:
  name: Streetwise
  type: nuradanTrait
  icon: village
  system:
    kind: specialization
    description: "Striking bargains and getting around a town."

occultism:
  name: Occultism
  type: nuradanTrait
  icon: pentacle
  system:
    kind: specialization
    description: "Spirits, cults, faiths and old tales."

mining:
  name: Mining
  type: nuradanTrait
  icon: war-pick
  system:
    kind: specialization
    description: "Digging, and reading rock and ore."

fireMagic:
  name: Fire Magic
  type: nuradanTrait
  icon: fire
  system:
    kind: magic
    description: "Calls up and shapes flame and heat."

natureMagic:
  name: Nature Magic
  type: nuradanTrait
  icon: vine-leaf
  system:
    kind: magic
    description: "Bends wood and growing things."

earthMagic:
  name: Earth Magic
  type: nuradanTrait
  icon: stone-pile
  system:
    kind: magic
    description: "Moves soil, stone and metal."

waterMagic:
  name: Water Magic
  type: nuradanTrait
  icon: water-drop
  system:
    kind: magic
    description: "Calls up and shapes water."

windMagic:
  name: Wind Magic
  type: nuradanTrait
  icon: whirlwind
  system:
    kind: magic
    description: "Steers the air."

iceMagic:
  name: Ice Magic
  type: nuradanTrait
  icon: snowflake-2
  system:
    kind: magic
    description: "Freezes water, and brings snow and cold."

weakToFireMagic:
  name: Weak to Fire Magic
  type: nuradanTrait
  icon: burning-tree
  system:
    kind: weakness
    description: "Conjured flame is a special danger."

fatigued:
  name: Fatigued
  type: nuradanTrait
  icon: sleepy
  system:
    kind: weakness
    description: "Too tired for hard physical work."

noisy:
  name: Noisy
  type: nuradanTrait
  icon: ringing-bell
  system:
    kind: weakness
    description: "Easy to hear coming."

injury:
  name: Injury
  type: nuradanTrait
  icon: bleeding-wound
  system:
    kind: injury
    description: "A wound that hinders until it is treated."

coins:
  name: Coins
  type: nuradanGear
  icon: two-coins
  system: { quantity: 100, petty: true }

sword:
  name: Sword
  type: nuradanGear
  icon: broadsword
  system: { weight: 1 }

shield:
  name: Shield
  type: nuradanGear
  icon: round-shield
  system: { weight: 1 }

longbow:
  name: Longbow
  type: nuradanGear
  icon: high-shot
  system: { weight: 1, bulk: 2 }

arrows:
  name: Arrows
  type: nuradanGear
  icon: quiver
  system: { quantity: 20, stack: 20 }

torches:
  name: Torches
  type: nuradanGear
  icon: torch
  system: { quantity: 2, stack: 5 }

leatherArmor:
  name: Leather Armor
  type: nuradanGear
  icon: leather-vest
  system: { weight: 1 }

chainmailArmor:
  name: Chainmail Armor
  type: nuradanGear
  icon: chain-mail
  system: { weight: 2, bulk: 3, weakness: { name: Noisy, weight: 1 } }

lockpicks:
  name: Lockpicks
  type: nuradanGear
  icon: lockpicks
  system:
    {
      quantity: 5,
      stack: 10,
      weight: 1,
      consumable: true,
      description: "Use one up for an extra die when picking a lock.",
    }

smallBackpack:
  name: Small Backpack
  type: nuradanGear
  icon: knapsack
  system: { capacity: 3 }
