# What the format's fixture lacks. Neighbouring members have different values, so that a swap shows.
navkiln: 1
name: "Céllar 地下"
grid: {topology: square4, width: 6, height: 3}
terrains:
  floor: {glyph: ".", cost: 1}
classes:
  chest: {fields: {gold: {type: number, default: 10}}}
object_layers:
  treasure: {properties: {respawns: false}}
markers:
  hoard: {at: [3, 1], size: [2, 1], reach: beside, class: chest, layer: treasure}
portals:
  recall: {anywhere: true, to: {level: town, at: [3, 4]}, cost: 20, key: scroll}
tilesets:
  props: {image: "props.png", tile_size: [32, 48], margin: 1, spacing: 2}
tile_layers:
  decor: {tileset: props, rows: ["1h 2v 3d .*3", ".*6", ".*6"]}
cells:
  0: "......"
  1: "......"
  2: "......"
