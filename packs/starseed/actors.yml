pip:
  name: Pip
  type: robot
  system:
    origin: greenhouse
    vocation: gardener
    attributes: { pincers: 4, sensors: 3, circuits: 3, spark: 4 }
    energy: { value: 6 }
  items: [seeds, umbrella, photo]
