reedwater:
  name: The Reedwater Folk
  type: community
  system: { transport: pony, transportName: Turnip }

odval:
  name: Odval
  type: sojourner
  icon: sheep
  system:
    description: Sunburnt; counts everything twice
    gear: prepared
    hardiness: { value: 6, dice: [6], method: roll }
  items: [herder, backpack, walkingStick, waterskin]

tam:
  name: Tam
  type: sojourner
  icon: lyre
  system:
    description: All elbows, and never out of songs
    gear: unencumbered
    hardiness: { value: 4, dice: [4], method: half }
  items: [musician, backpack, walkingStick, waterskin, steppingStones]

juni:
  name: Juni
  type: sojourner
  icon: herbs-bundle
  system:
    description: Somewhere under that pack
    gear: packrat
    hardiness: { value: 5, dice: [5], method: roll }
  items: [healer, backpack, walkingStick, waterskin]
