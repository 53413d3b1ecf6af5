discovery:
  name: Discovery (d20)
  label: Discovery
  rows:
    - { name: Nothing notable, value: nothing, faces: 3 }
    - { name: Natural resource, text: "Something to drink, to eat or to shelter under.", value: resource, faces: 3 }
    - { name: Landmark, text: It adds 1 to navigation while it is in sight., value: landmark, faces: 3 }
    - { name: Artifact or relic, value: relic, faces: 3 }
    - { name: Portal or portal remnant, value: portal, faces: 3 }
    - { name: Settlement or camp, value: settlement, faces: 3 }
    - { name: Significant find, text: The Trickster decides what it is., value: find, faces: 2 }

wrongDirection:
  name: Wrong direction (d6, house table)
  label: Astray
  description: Waymark's own table. Each turn is measured from the heading that the party meant to take.
  rows:
    - Veer right | right
    - Turn hard right | hardRight
    - Go the opposite way | reverse
    - Turn hard left | hardLeft
    - Veer left | left
    - Circle back | back

encounter:
  name: Encounters (d12, house table)
  label: Encounter (house table)
  description: Waymark's own table, and no part of Nowhere Land.
  rows:
    - { name: The toll keeper, text: "A gate stands with no wall. Its keeper wants one memory from each who passes." }
    - {
        name: Glass hounds,
        text: "A pack that can be seen only where the light bends. It hunts whoever is last in line.",
      }
    - { name: Yesterday's party, text: "The travellers' own doubles, a day behind and about to repeat a mistake." }
    - { name: A rival surveyor, text: "She offers to trade maps. Hers is better, and one thing on it is a lie." }
    - { name: The walking orchard, text: "Trees on the move, heavy with fruit. They trample what does not step aside." }
    - { name: Moth pilgrims, text: "A silent procession follows any flame, and will not leave until it is put out." }
    - { name: A hungry echo, text: "It repeats what the party says, and then begins to speak first." }
    - { name: The stranded ferryman, text: "His river left in the night. He pays well for news of it." }
    - { name: Salt thieves, text: "Small, quick and thirsty, they are after the water skins." }
    - { name: A door in the ground, text: "Someone is knocking from below, politely for now." }
    - { name: The shadow herd, text: "Shadows stampede with no beasts to cast them, and sweep others along." }
    - { name: The domain takes notice, text: "Every stone and leaf turns to face the party. It has a question." }

insight:
  name: "Dreams: Insight (d6, house table)"
  label: Insight (house table)
  description: Waymark's own table, and no part of Nowhere Land.
  rows:
    - { name: The view from above, text: "You drift over the land, and wake knowing one place you have never seen." }
    - { name: The domain's name, text: "It tells you what it wants, though not why." }
    - { name: An earlier traveller, text: "Someone who died here shows you what they hid." }
    - { name: The loose thread, text: "You see where the next storm will begin." }
    - { name: A door ajar, text: "You feel which way the nearest portal lies." }
    - { name: Home, text: "You recall something you had lost, and it matters here." }

nightmare:
  name: "Dreams: Nightmare (d6, house table)"
  label: Nightmare (house table)
  description: Waymark's own table, and no part of Nowhere Land.
  rows:
    - { name: The blank map, text: "The ink runs off the page, and your name goes with it." }
    - { name: One too many, text: "You count the sleepers around the fire, and then count them again." }
    - { name: Roots, text: "You have lain here for a hundred years, and the ground is fond of you." }
    - { name: The follower, text: "It steps in your footprints, and each night it has fewer to go." }
    - { name: The wrong home, text: "You get back at last, and someone else is living your life better." }
    - { name: Waking, text: "You wake, break camp and walk all day. Then you wake." }
