# Lighting the lamp ends the game.
navkiln: 1
name: "Lighthouse"
grid: {topology: square8, width: 11, height: 11}
terrains:
  paving: {glyph: "_", cost: 1, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  wall: {glyph: "#", cost: blocked, color: "#6d6a70", art: {tileset: meadow, tile: 432, pattern: blob, variants: [479, 480, 481, 482, 483, 484, 485], under: paving}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
markers:
  entrance: {at: [5, 8], kind: spawn}
  lamp: {at: [5, 4], kind: goal, reach: beside}
portals:
  out: {cells: [[5, 9]], to: {level: headland, marker: doorstep}, forced: true}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [19, 20, 25, 31]}}
cells:
  0: "###########"
  1: "##_______##"
  2: "#o_______o#"
  3: "#___###___#"
  4: "#___#o#___#"
  5: "#___#_#___#"
  6: "#_________#"
  7: "#o_______o#"
  8: "##_______##"
  9: "#####_#####"
  10: "###########"
ground:
  2: "1:_ 9:_"
  4: "5:_"
  7: "1:_ 9:_"
tile_layers:
  things:
    tileset: meadow
    rows:
      0: ".*11"
      1: ".*2 30 .*5 30 .*2"
      2: ". 20 .*7 19 ."
      3: ".*11"
      4: ".*5 25 .*5"
      5: ".*11"
      6: ".*11"
      7: ". 19 .*7 31 ."
      8: ".*11"
      9: ".*5 29 .*5"
      10: ".*11"
baked:
  format: 1
  inputs: "002f05f6fc6a36e7dc559c2ccce86d4b"
  contents: "2c0a8a99dc147d5445c3b49d035665b2"
