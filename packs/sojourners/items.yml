# Backgrounds. The rulebook names the first six; the rest, and all notes, are Waymark's own.
herder:
  name: Herder
  type: sojournerBackground
  icon: sheep
  system: { notes: "Animals, pasture and weather." }
tradesperson:
  name: Tradesperson
  type: sojournerBackground
  icon: anvil
  system: { notes: "Making, mending and fair prices." }
musician:
  name: Musician
  type: sojournerBackground
  icon: lyre
  system: { notes: "Songs, good cheer and a sharp ear." }
healer:
  name: Healer
  type: sojournerBackground
  icon: herbs-bundle
  system: { notes: "Wounds, fevers and useful plants." }
househusband:
  name: Househusband
  type: sojournerBackground
  icon: cooking-pot
  system: { notes: "Meals, children and making do." }
shaman:
  name: Apprentice shaman
  type: sojournerBackground
  icon: rune-stone
  system: { notes: "Omens, spirits and old stories." }
fisher:
  name: Fisher
  type: sojournerBackground
  icon: fishing-pole
  system: { notes: "Rivers, boats and knots." }
forager:
  name: Forager
  type: sojournerBackground
  icon: apple-seeds
  system: { notes: "What grows where, and what bites." }
weaver:
  name: Weaver
  type: sojournerBackground
  icon: wool
  system: { notes: "Cloth, rope and nimble fingers." }
messenger:
  name: Messenger
  type: sojournerBackground
  icon: footprint
  system: { notes: "Long runs, short cuts and polite greetings." }

# The basic kit.
backpack:
  name: Backpack
  type: sojournerKit
  icon: backpack
walkingStick:
  name: Walking stick
  type: sojournerKit
  icon: bo
waterskin:
  name: Waterskin
  type: sojournerKit
  icon: waterskin

# Sample spells, Waymark's own. As the rules ask, each is a name whose effect the caster describes.
steppingStones:
  name: Stepping Stones
  type: sojournerSpell
  icon: rune-stone
  system: { notes: "A sample spell, Waymark’s own." }
borrowedTongue:
  name: Borrowed Tongue
  type: sojournerSpell
  icon: magic-potion
  system: { notes: "A sample spell, Waymark’s own." }
pocketHearth:
  name: Pocket Hearth
  type: sojournerSpell
  icon: campfire
  system: { notes: "A sample spell, Waymark’s own." }
thistledown:
  name: Thistledown Fall
  type: sojournerSpell
  icon: feather
  system: { notes: "A sample spell, Waymark’s own." }
kindlyFog:
  name: Kindly Fog
  type: sojournerSpell
  icon: fog
  system: { notes: "A sample spell, Waymark’s own." }
askTheTrees:
  name: Ask the Trees
  type: sojournerSpell
  icon: pine-tree
  system: { notes: "A sample spell, Waymark’s own." }
goatsFeet:
  name: Goat’s Feet
  type: sojournerSpell
  icon: goat
  system: { notes: "A sample spell, Waymark’s own." }
endlessRope:
  name: Endless Rope
  type: sojournerSpell
  icon: rope-coil
  system: { notes: "A sample spell, Waymark’s own." }
bearLullaby:
  name: Lullaby for Bears
  type: sojournerSpell
  icon: bear-face
  system: { notes: "A sample spell, Waymark’s own." }
yesterdaysTracks:
  name: Yesterday’s Tracks
  type: sojournerSpell
  icon: footprint
  system: { notes: "A sample spell, Waymark’s own." }
fireflyGuide:
  name: Firefly Guide
  type: sojournerSpell
  icon: fairy-wand
  system: { notes: "A sample spell, Waymark’s own." }
secondSupper:
  name: Second Supper
  type: sojournerSpell
  icon: camp-cooking-pot
  system: { notes: "A sample spell, Waymark’s own." }
