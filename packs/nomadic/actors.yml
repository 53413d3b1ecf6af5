ilse:
  name: Ilse Okonkwo
  type: nomad
  system:
    pronouns: she/her
    currentSystem: Kestrel
    skills:
      learn: { initial: 10, current: 10 }
      tinker: { initial: 8, current: 8 }
      dash: { initial: 6, current: 6 }
