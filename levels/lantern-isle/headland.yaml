# The lighthouse yard is locked. Its key lies on another level, at the end of the old mine.
navkiln: 1
name: "Headland"
grid: {topology: square8, width: 26, height: 18}
terrains:
  grass: {glyph: ".", cost: 1.5, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  track: {glyph: "-", cost: 1, color: "#d9b877", art: {tileset: meadow, tile: 176, pattern: blob, variants: [223, 224, 225, 226, 227, 228, 229], under: grass}}
  sand: {glyph: "s", cost: 2, color: "#e6d49a", art: {tileset: meadow, tile: 640, pattern: blob, variants: [687, 688, 689, 690, 691, 692, 693], under: grass, joins: [sea]}}
  sea: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: sand}}
  forest: {glyph: "f", cost: 3, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: grass}}
  mud: {glyph: "%", cost: 4, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
markers:
  mine-mouth: {at: [7, 6]}
  doorstep: {at: [18, 7]}
doors:
  yard-gate: {cells: [[18, 8]], key: brass}
portals:
  into-the-mine: {cells: [[7, 5]], to: {level: mine, marker: entrance}, forced: true}
  into-the-lighthouse: {cells: [[18, 6]], to: {level: lighthouse, marker: entrance}, forced: true}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32]}
fences:
  1: "16:S 17:S 18:S 19:S"
  2: "15:E 19:E"
  3: "15:E 19:E"
  4: "15:E 19:E"
  5: "15:E 19:E"
  6: "15:E 19:E"
  7: "15:E 16:S 17:S 19:E 19:S"
  8: "17:E 18:E"
cells:
  0: "~~~~~~~~~~~~~~~~~~~~~~~~~~"
  1: "sssssssssssssssssssss~~~~~"
  2: "ffff^^^^^^^^.......sss~~~~"
  3: "fff^^^^^^^^^^.o..oo.sss~~~"
  4: "ff.^^^^^^^^^.....oo..ss~~~"
  5: "f...^^^.^^^......oo..sss~~"
  6: ".......-..............ss~~"
  7: ".......-..............ss~~"
  8: ".......-..........-...ss~~"
  9: "-------------------...ss~~"
  10: ".....................sss~~"
  11: "....ff...o.%%%.......ss~~~"
  12: "...fffff..%%%%%.....sss~~~"
  13: "....ffff...%%......sss~~~~"
  14: "..................sss~~~~~"
  15: "ssssss........ssssss~~~~~~"
  16: "ssssssssssssssssss~~~~~~~~"
  17: "~~~~~~~~~~~~~~~~~~~~~~~~~~"
tile_layers:
  things:
    tileset: meadow
    rows:
      0: ".*26"
      1: ".*26"
      2: ".*26"
      3: ".*14 3 .*2 60 61 .*7"
      4: ".*17 76 77 .*7"
      5: ".*7 36 .*9 92 93 . 8 .*5"
      6: ".*26"
      7: ".*2 8 .*9 9 . 40 .*11"
      8: ".*26"
      9: ".*26"
      10: ".*26"
      11: ".*9 15 .*16"
      12: ".*17 40 .*8"
      13: ".*9 10 .*16"
      14: ".*26"
      15: ".*26"
      16: ".*26"
      17: ".*26"
baked:
  format: 1
  inputs: "002f05f6fc6a36e7dc559c2ccce86d4b"
  contents: "2c0a8a99dc147d5445c3b49d035665b2"
