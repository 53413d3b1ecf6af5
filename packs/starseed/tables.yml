origin:
  name: Origins
  label: Origin
  folder: From the rulebook
  rows:
    - { name: Greenhouse robot, value: greenhouse, text: Made for growing things. Add 1 to Pincers. }
    - { name: Former probe, value: probe, text: Made for going far. Add 1 to Sensors. }
    - { name: Companion robot, value: companion, text: Made for being a friend. Add 1 to Spark. }

vocation:
  name: Vocations
  label: Vocation
  folder: From the rulebook
  rows:
    - { name: Gardener, value: gardener, text: Seeds in every drawer }
    - { name: Mapmaker, value: mapmaker, text: Draws each new place }
    - { name: Weather robot, value: weather, text: Tingles before the rain }
    - { name: Tinkerer, value: tinkerer, text: Can mend anything }

place:
  name: Places
  label: Place
  folder: From the rulebook
  rows:
    - { name: Dawn, text: "Two moons hang over the purple hills, and all is very quiet." }
    - {
        name: The Capsule,
        text: "Your ship is a home on one side and a greenhouse on the other. Its radio whispers from Earth.",
      }
    - { name: The Glass Sea, text: "The sand here once melted smooth. Every breeze makes it sing." }
    - { name: The Warm Geysers, text: "Hot water leaps up and down to the beat of a lullaby." }

surprise:
  name: Funny turns (Waymark’s own)
  label: Funny turn
  folder: Waymark’s own
  description: Written for Waymark, not part of the rulebook. UH-OH says these when no die succeeds.
  rows:
    - Uh-oh, your umbrella antenna has popped open, and you are floating a little.
    - Uh-oh, you have the hiccups, and each one blows a bubble.
    - Uh-oh, your wheels seem to think that this is a dance.
    - Uh-oh, a very small cloud has decided to follow you everywhere.
    - Uh-oh, you are covered in purple dust and look just like a hill.
    - Uh-oh, a seed has sprouted on top of your head.
    - Uh-oh, your voice has gone all squeaky.
    - Uh-oh, your pincers are magnetic today, and here come all the spoons.
    - Uh-oh, the echo has answered before you said anything.
    - Uh-oh, you are upside down, but the view is lovely.
    - Uh-oh, that pebble was asleep, and now it wants to play.
    - Uh-oh, your lights are blinking in every colour at once.
    - Uh-oh, the ground here is bouncy, and so are you.
    - Uh-oh, you have sneezed, and I did not know that you could.
    - Uh-oh, your shadow has wandered off to look at something.
    - Uh-oh, the radio in your tummy is playing a birthday song.
    - Uh-oh, you have tied your arms into a very neat bow.
    - Uh-oh, everything you touch now smells of strawberries.
    - Uh-oh, you can only roll backwards until you count to ten.
    - Uh-oh, something has giggled, and it was not me.

idea:
  name: New ideas (Waymark’s own)
  label: New idea
  folder: Waymark’s own
  description: Written for Waymark, not part of the rulebook. UH-OH says these when an attempt falls short.
  rows:
    - Uh-oh, what if you tried it very, very slowly?
    - Uh-oh, could your umbrella be a boat, a bowl or a sledge?
    - Uh-oh, what if you sang to it first?
    - Uh-oh, have you looked underneath?
    - Uh-oh, what would the humans in your photo do?
    - Uh-oh, might it look different by the light of two moons?
    - Uh-oh, what if you planted a seed and let it help?
    - Uh-oh, could you see more from the top of a hill?
    - Uh-oh, what if you asked nicely?
    - Uh-oh, could you do it in three small steps?
    - Uh-oh, what if you let the wind do the work?
    - Uh-oh, would a splash of warm water help?
    - Uh-oh, what if you drew a picture of it in the dust?
    - Uh-oh, is there something in the Capsule’s cupboard for this?
    - Uh-oh, what if you kept quite still and listened?
    - Uh-oh, could you start from the other end?
    - Uh-oh, what if you made it into a game?
    - Uh-oh, could a shiny piece of glass send a signal?
    - Uh-oh, what if you left a present and came back later?
    - Uh-oh, might someone nearby be waiting to be asked for help?

memory:
  name: Memories of Earth (Waymark’s own)
  label: Memory of Earth
  folder: Waymark’s own
  description: Written for Waymark, not part of the rulebook. Draw one on waking from standby.
  rows:
    - Rain drumming on a greenhouse roof.
    - A cat asleep on your warm battery.
    - A child sticking a gold star on your back.
    - The smell of bread, early in the morning.
    - A ladybird walking all the way along your arm.
    - Yellow boots jumping into a puddle.
    - Someone humming while they tightened your last screw.
    - A field of sunflowers, all facing the same way.
    - Snow landing on your sensors, one flake at a time.
    - A dog bringing you the same stick eleven times.
    - Waves filling in your tracks on a beach.
    - A red kite tugging at its string.
    - A grandmother telling her tomatoes how well they were doing.
    - Fireflies blinking back when you blinked your lights.
    - A blackbird singing before anyone else was up.
    - Rolling through a heap of crunchy autumn leaves.
    - A bedtime story, heard through a half-open door.
    - Ducklings following you in a row.
    - The first green tip of a bean in a jam jar.
    - Everyone waving as the Capsule rose into the sky.

prompt:
  name: Scene prompts (Waymark’s own)
  label: Scene
  folder: Waymark’s own
  description: Written for Waymark, not part of the rulebook. Each fits any of the four places.
  rows:
    - A line of tiny footprints goes round a corner. Where does it lead?
    - One of your seeds is wriggling. Where would it like to be planted?
    - The humans will need somewhere to sit. What can you build?
    - Something is twinkling, just out of reach. How do you get to it?
    - The first rain is coming. How will you catch some?
    - Somebody has stacked three stones here. What do you add?
    - The radio crackles with half a question from Earth. What is the other half?
    - A round, fluffy something is hiding from you. How do you say hello?
    - Tonight will be chilly. How do you keep the seedlings cosy?
    - You find a little door that was not here yesterday. Do you knock?
    - The wind has borrowed your photo. How do you get it back?
    - This spot has no name yet. Look all around it, then choose one.
    - A vine has grown right up out of sight. What is at the top?
    - UH-OH has heard a noise and is worried. What is making it?
    - It is Dawn’s very first birthday. How do you throw a party?
    - A puddle shows a different sky. What can you see in it?
    - A baby cloud has lost the others. How do you lead it home?
    - A flower that you never planted is turning to watch you. What does it want?
    - A new stream is looking for somewhere to go. Can you show it the way?
    - The two moons will meet tonight. Who will you invite to watch?

story:
  name: The Hum in the Hills (Waymark’s own)
  label: The Hum in the Hills
  folder: Waymark’s own
  description: The pages of Waymark’s starter adventure. The robot’s sheet reads them in order.
  rows:
    - name: The empty flowerpot
      text: “Uh-oh,” says UH-OH. Someone has borrowed a seed from the Capsule and left a warm blue pebble in its place. Can your Sensors find a trail?
    - name: Across the Glass Sea
      text: The trail crosses the singing glass, which is very slippery. Build something to ride with your Pincers, or find your own way over.
    - name: The missing note
      text: The Warm Geysers play their lullaby, but one note is missing. Far away, someone hums it. Can your Circuits work out the tune and hum back?
    - name: Someone small
      text: Behind a purple hill sits a shy, mossy creature. It is humming to your seed and wondering why nothing grows. Making friends is tricky. Try your Spark!
    - name: The first flower
      text: A seed needs soil, water and a friend. Plant it together under the two moons. What comes up? And what is your new friend called?
