maren:
  name: Maren Ashdown
  type: nuradanCharacter
  icon: woman-elf-face
  system: { created: true, str: 2, dex: 4, int: 1, notes: &ours "Made for Waymark; not from the rulebook." }
  items: [elf, thievery, stealth, sword, lockpicks, smallBackpack]

borrin:
  name: Borrin Deepdelver
  type: nuradanCharacter
  icon: dwarf-face
  system: { created: true, str: 3, dex: 2, int: 1, notes: *ours }
  items: [dwarf, weaponry, medicine, mining, sword, chainmailArmor, coins]

bandit:
  name: Road Bandit
  type: nuradanNpc
  icon: bandit
  system: { str: 2, dex: 2, int: 1, notes: *ours }
  items:
    - weaponry
    - { name: Greedy, type: nuradanTrait, system: { kind: weakness } }
    - sword
    - { from: coins, system: { quantity: 30 } }

wolf:
  name: Grey Wolf
  type: nuradanNpc
  icon: wolf-head
  system: { str: 1, dex: 2, int: 1, notes: *ours }
  items:
    - perception
    - { name: Fangs, type: nuradanTrait }
    - { name: Fears Fire, type: nuradanTrait, system: { kind: weakness, weight: 2 } }

troll:
  name: Bridge Troll
  type: nuradanNpc
  icon: troll
  system: { str: 6, dex: 1, int: 1, notes: *ours }
  items:
    - wrestling
    - { name: Thick Hide, type: nuradanTrait, system: { weight: 2 } }
    - { name: Slow, type: nuradanTrait, system: { kind: weakness, weight: 2 } }
    - coins
