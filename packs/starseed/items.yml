seeds:
  name: A packet of seeds from Earth
  type: robotGear
  icon: plant-seed
  system: { notes: "It rattles, and there is always one more at the bottom." }
umbrella:
  name: An umbrella antenna
  type: robotGear
  icon: umbrella
  system: { notes: It keeps the rain off and brings the radio in. }
photo:
  name: A photo of smiling humans
  type: robotGear
  icon: photo-camera
  system: { notes: They are on their way. One of them is waving. }
