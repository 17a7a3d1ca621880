# One of everything that the runtime can tell about a level.
navkiln: 1
name: "Hall of Ünlü"
grid: {topology: square8, width: 8, height: 4}
view: {tile_size: [32, 32]}
properties: {music: "bells", loot: [{item: "sword"}]}
terrains:
  floor: {glyph: ".", cost: 1}
  mud: {glyph: "~", cost: 3}
  wall: {glyph: "#", cost: blocked}
agents:
  walker: {}
  bat: {size: 2, costs: {mud: 0.5}, ignores_fences: true}
classes:
  chest: {fields: {gold: {type: number, default: 5}}}
object_layers:
  things: {}
markers:
  start: {at: [0, 0], kind: spawn}
  exit: {at: [7, 0], kind: goal}
  box: {at: [1, 2], size: [2, 1], reach: beside, kind: key, key: brass, class: chest, layer: things}
doors:
  gate: {cells: [[4, 1]]}
links:
  chute: {from: [3, 3], to: [5, 3], cost: 9}
portals:
  stairs: {cells: [[7, 3]], to: {level: cellar, marker: foot}, forced: true, key: brass}
  recall: {anywhere: true, to: {level: town, at: [3, 4]}, cost: 20}
fields:
  to-exit: {goals: [exit]}
routes:
  across: {via: [start, exit]}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 16], margin: 1, spacing: 2}
tile_layers:
  decor:
    tileset: meadow
    visible: false
    opacity: 0.5
    offset: [3, -4]
    rows:
      0: ".*8"
      1: ". 7 9h .*5"
      2: ".*8"
      3: ".*8"
cells:
  0: "....#..."
  1: "..~....."
  2: "....#..."
  3: "....#..."
fences:
  3: "0:E"
