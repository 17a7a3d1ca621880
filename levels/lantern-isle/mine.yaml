# The brass key is in the chest.
navkiln: 1
name: "Old Mine"
grid: {topology: square8, width: 20, height: 12}
terrains:
  pool: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: paving}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: paving}}
  mud: {glyph: "%", cost: 4, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: paving}}
  paving: {glyph: "_", cost: 1, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
markers:
  entrance: {at: [4, 9], kind: spawn}
  brass-key: {at: [16, 2], kind: key, key: brass}
portals:
  out: {cells: [[4, 10]], to: {level: headland, marker: mine-mouth}, forced: true}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [20]}}
cells:
  0: "^^^^^^^^^^^^^^^^^^^^"
  1: "^^^^^^^^^^^^^____^^^"
  2: "^^____^^^^^^______^^"
  3: "^______^^^^^______^^"
  4: "^__~~___^^^^^__^^^^^"
  5: "^_~~~~___%%____^^^^^"
  6: "^__~~___%%%%___^^^^^"
  7: "^^_____^^^^^^____^^^"
  8: "^^^__^^^^^^^^^___o^^"
  9: "^^^__^^^^^^^^^^__^^^"
  10: "^^^^_^^^^^^^^^^^^^^^"
  11: "^^^^^^^^^^^^^^^^^^^^"
ground:
  8: "17:_"
tile_layers:
  things:
    tileset: meadow
    rows:
      0: ".*20"
      1: ".*13 27 .*6"
      2: ".*2 27 .*13 28 .*3"
      3: ".*20"
      4: ".*20"
      5: ". 41 .*5 14 .*12"
      6: ".*20"
      7: ".*20"
      8: ".*16 41 20 .*2"
      9: ".*20"
      10: ".*4 29 .*15"
      11: ".*20"
baked:
  format: 1
  inputs: "002f05f6fc6a36e7dc559c2ccce86d4b"
  contents: "2c0a8a99dc147d5445c3b49d035665b2"
