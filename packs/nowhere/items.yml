map: { name: Domain Map, type: nowhereGear, icon: treasure-map, system: { aid: map } }
guide: { name: Local Guide, type: nowhereGear, icon: hooded-figure, system: { aid: guide } }
compass: { name: Portal Compass, type: nowhereGear, icon: compass, system: { aid: compass } }
clothing: { name: Warm clothing, type: nowhereGear, icon: fur-shirt, system: { counters: { cold: true } } }
fire: { name: Fire kit, type: nowhereGear, icon: campfire, system: { counters: { cold: true }, shared: true } }
shelter:
  name: Shelter
  type: nowhereGear
  icon: camping-tent
  system: { counters: { cold: true, storm: true }, shared: true }
shade: { name: Sunshade, type: nowhereGear, icon: umbrella, system: { counters: { heat: true } } }
mask: { name: Mask, type: nowhereGear, icon: gas-mask, system: { counters: { toxic: true } } }
apparatus: { name: Breathing apparatus, type: nowhereGear, icon: lungs, system: { counters: { toxic: true } } }
rope: { name: Rope, type: nowhereGear, icon: rope-coil, system: { counters: { flux: true } } }
climbing: { name: Climbing gear, type: nowhereGear, icon: grapple, system: { counters: { flux: true } } }
