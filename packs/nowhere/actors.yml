wren:
  name: Wren Halloway
  type: traveller
  icon: hiking
  system:
    created: true
    attributes: { forma: 2, anima: 3 }
    skills: { survival: 3, athletics: 1, weaving: 0 }
  items: [compass, clothing]

bram:
  name: Bram Tolliver
  type: traveller
  icon: mountain-climbing
  system:
    created: true
    attributes: { forma: 4, anima: 1 }
    skills: { survival: 1, athletics: 3, weaving: 0 }
  items: [rope, mask]

isaude:
  name: Isaude Marrow
  type: traveller
  icon: cowled
  system:
    created: true
    attributes: { forma: 1, anima: 4 }
    skills: { survival: 1, athletics: 0, weaving: 3 }
  items: [shade, mask]

marches:
  name: The Unquiet Marches
  type: domain
  system:
    familiarity: unexplored
    notes: A sample domain of Waymark's own. The party is bound for the Unlit Gate, which is the way out.
    cols: 28
    rows: 26
    terrain:
      r0: "oooswffffffoooowwsffoooohhfo"
      r1: "ooowwsffffhhooofsfffffohmmoo"
      r2: "oofsosffhmmhhoofffssffhhmmho"
      r3: "ooooofffhmhhhhfffFssfahhmmho"
      r4: "hoooooffohhhhmhffFswffhhmmmh"
      r5: "hafooooooohmmmOFFfssffhmmmmm"
      r6: "mhfffoooooahmhOossossffhmmhm"
      r7: "hhffoooooooofFfooosffffffohm"
      r8: "hfffhooooooffFffoooaffhhfffh"
      r9: "FFFHHOOOooaoFffoahohhhhhofoh"
      r10: "fffhhoffOoooOsffmmmmmofhfffo"
      r11: "ooooooffOOOOOffhmmmmofffwafo"
      r12: "ooooooffswwwoOOHMMMMoofswwfo"
      r13: "wooooofswwwwohmmmmmOOoowwsfo"
      r14: "owoooosswwwwohmmmmmfsSowwwow"
      r15: "oooowsswwooohmmmmmossFowwwww"
      r16: "oooooaoooooffmmmhooswwOoowww"
      r17: "ohoaofooooofhhhooffwwwOoooww"
      r18: "ohmhhhfhoooofhhooofwwwwoooow"
      r19: "hmhhhhmhooofffooooowwsffhfss"
      r20: "hmhhmmmmooofffooooossffhhfff"
      r21: "mmhhmmmhommfffffssafohmhffff"
      r22: "mahhamhhhhmmffssswwooomhohof"
      r23: "mmoohhhfffhhfowsooooohmhhhow"
      r24: "hhoooofffffoaosooofoommmhhos"
      r25: "fooaoofoffooooooooofhmmhooow"
    points:
      inn:
        name: Last Lantern
        kind: settlement
        hex: 906
        shown: 906
        known: true
        notes: The innkeeper sells supplies, and remembers guests who have not yet come.
      needle:
        name: The Needle
        kind: landmark
        hex: 1115
        shown: 1115
        known: true
      gate:
        name: The Unlit Gate
        kind: portal
        hex: 309
        shown: 309
        known: true
        notes: The way out. It opens only for someone who has dreamed in this domain.
      bell:
        name: The Drowned Bell
        kind: relic
        hex: 1407
        shown: 1407
        known: false
        notes: Ringing it calls a Reality Storm.
      fair:
        name: Moth Fair
        kind: settlement
        hex: 207
        shown: 207
        known: false
        notes: A night market that trades in memories.
    route: { id: first, waypoints: [309] }
    stamp: first
    believed: &bearings
      hex: 1111
      trail: [906, 907, 1008, 1108, 1109, 1110, 1111]
      chart:
        r6: ".........ssssss"
        r7: ".....ssssssssss"
        r8: ".....sssssssssss"
        r9: "....ssvvssssssss"
        r10: ".....sssvssssssss"
        r11: ".....sssvvvvsssss"
        r12: ".......ssssssssss"
        r13: ".......sssssssss"
        r14: "........ssssssss"
        r15: "........sssssss"
        r16: ".........ssssss"
    actual: *bearings
