# Where the boat lands. The track leaves by the east edge, which world.yaml joins to the headland.
navkiln: 1
name: "Harbour"
grid: {topology: square8, width: 24, height: 18}
terrains:
  grass: {glyph: ".", cost: 1.5, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  track: {glyph: "-", cost: 1, color: "#d9b877", art: {tileset: meadow, tile: 176, pattern: blob, variants: [223, 224, 225, 226, 227, 228, 229], under: grass}}
  sand: {glyph: "s", cost: 2, color: "#e6d49a", art: {tileset: meadow, tile: 640, pattern: blob, variants: [687, 688, 689, 690, 691, 692, 693], under: grass, joins: [sea, pier]}}
  sea: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: sand, joins: [pier]}}
  pier: {glyph: "=", cost: 1, color: "#a9825a", art: {tileset: meadow, tile: 560, pattern: blob, variants: [607, 608, 609, 610, 611, 612, 613], under: sea}}
  forest: {glyph: "f", cost: 3, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  farmland: {glyph: "w", cost: 2.5, color: "#d6c04f", art: {tileset: meadow, tile: 704, pattern: blob, variants: [751, 752, 753, 754, 755, 756, 757], under: grass}}
markers:
  landing: {at: [2, 9], kind: spawn}
  inn: {at: [13, 6], reach: beside}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32]}
cells:
  0: "~~~~~~~~~~~~~~~~~~~~~~~~"
  1: "~~~~~~~~~~~sssssssssssss"
  2: "~~~~~~~~~ssss....fffffff"
  3: "~~~~~~~~sss........fffff"
  4: "~~~~~~~sss..ooo......fff"
  5: "~~~~~~~ss...ooo..oo....."
  6: "~~~~~~sss...ooo..oo..o.."
  7: "~~~~~~ss.....-....-....."
  8: "~~~~~~ss.oo..-....-..o.."
  9: "~~======----------------"
  10: "~~~~~~ss......-........."
  11: "~~~~~~ss...oo.-o.wwwww.."
  12: "~~~~~~sss..oo.-..wwwwwo."
  13: "~~~~~~~ss........wwwww.."
  14: "~~~~~~~sss.............."
  15: "~~~~~~~~sssss.......ssss"
  16: "~~~~~~~~~~ssssssssssssss"
  17: "~~~~~~~~~~~~~~~~~~~~~~~~"
tile_layers:
  things:
    tileset: meadow
    rows:
      0: ".*24"
      1: ".*24"
      2: ".*24"
      3: ".*24"
      4: ".*12 48 49 50 .*9"
      5: ".*12 64 65 66 .*2 54 55 .*5"
      6: ".*10 8 . 80 81 82 .*2 70 71 .*2 0 .*2"
      7: ".*16 9 .*7"
      8: ".*9 20 19 .*10 23 .*2"
      9: ".*24"
      10: ".*2 26 .*21"
      11: ".*11 54 55 .*2 22 .*8"
      12: ".*11 70 71 .*9 21 ."
      13: ".*24"
      14: ".*13 10 .*10"
      15: ".*24"
      16: ".*24"
      17: ".*24"
baked:
  format: 1
  inputs: "002f05f6fc6a36e7dc559c2ccce86d4b"
  contents: "2c0a8a99dc147d5445c3b49d035665b2"
