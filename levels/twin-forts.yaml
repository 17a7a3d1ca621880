navkiln: 1
name: "Twin Forts"
grid: {topology: square8, width: 48, height: 32}
terrains:
  grass: {glyph: ".", cost: 1, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  road: {glyph: "=", cost: 0.5, color: "#e0d5bd", art: {tileset: meadow, tile: 112, pattern: blob, variants: [159, 160, 161, 162, 163, 164, 165], under: grass, joins: [bridge, paving]}}
  mud: {glyph: "%", cost: 3, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: grass}}
  forest: {glyph: "f", cost: 2, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  water: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: grass, joins: [bridge]}}
  wall: {glyph: "#", cost: blocked, color: "#5d6270", art: {tileset: meadow, tile: 432, pattern: blob, variants: [479, 480, 481, 482, 483, 484, 485], under: grass}}
  bridge: {glyph: "b", cost: 1, color: "#c4925a", art: {tileset: meadow, tile: 560, pattern: blob, variants: [607, 608, 609, 610, 611, 612, 613], under: water, joins: [road, paving, grass, mud, forest]}}
  paving: {glyph: "_", cost: 1, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
markers:
  start: {at: [8, 7], kind: spawn}
  exit: {at: [39, 24], kind: goal}
  north-bridge: {at: [28, 4]}
  south-bridge: {at: [19, 27]}
doors:
  west-gate: {cells: [[13, 6], [13, 7]]}
  east-gate: {cells: [[34, 24], [34, 25]]}
  west-postern: {cells: [[7, 12], [8, 12]]}
  east-postern: {cells: [[39, 19], [40, 19]]}
links:
  ferry: {from: [18, 13], to: [29, 18], cost: 14, two_way: true}
fields:
  to-exit: {goals: [exit]}
routes:
  patrol: {via: [start, north-bridge, exit, south-bridge], loop: true}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [15, 16, 17, 18, 21, 22, 24, 32, 35, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 88, 89, 90, 91, 92, 93], road: [112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165]}}
cells:
  0: ".............................~~~..ffffffffffffff"
  1: ".......................o....~~~~..ffffffffffffff"
  2: "..############......o.......~~~....fffffffffffff"
  3: "..#_ooo__ooo_#.............~~~~.....ffffffffffff"
  4: "..#_ooo__ooo_#........=====bbbbb=====fffffffffff"
  5: "..#_ooo______#......=======bbbbb======...fffffff"
  6: "..#__________===========..~~~......=====..ffffff"
  7: "..#__________=========...~~~~.%%%...=====.ffffff"
  8: "..#__________#...........~~~.%%%%%....===..fffff"
  9: "..#oo________#........o..~~~%%%%%%%%...==...ffff"
  10: "..#oo________#..........~~~~%%%%%%%%%..==......."
  11: "..#__________#........~~~~~..%%%%%%%%%.==......."
  12: "..#####==#####......~~~~~~~~..%%%%%%%%.==.....^^"
  13: ".......==..........~~~~~~~~~~.%%%%%%%%.==....^^^"
  14: ".......==.........~~~~~~~~~~~~.%%%%%%..==....^^^"
  15: "^^.....==.........~~~~~~~~~~~~..%%%%...==....^^^"
  16: "^^^....==...%%%%..~~~~~~~~~~~~.........==.....^^"
  17: "^^^....==..%%%%%%.~~~~~~~~~~~~.........==......."
  18: "^^^....==.%%%%%%%%.~~~~~~~~~~..........==......."
  19: "^^.....==.%%%%%%%%..~~~~~~~~......#####==#####.."
  20: ".......==.%%%%%%%%%..~~~~~........#__________#.."
  21: ".......==..%%%%%%%%%~~~~..........#________oo#.."
  22: "ffff...==...%%%%%%%%~~~..o........#________oo#.."
  23: "fffff..===....%%%%%.~~~...........#__________#.."
  24: "ffffff.=====...%%%.~~~~...=========__________#.."
  25: "ffffff..=====......~~~..===========__________#.."
  26: "fffffff...======bbbbb=======......#______ooo_#.."
  27: "fffffffffff=====bbbbb=====........#_ooo__ooo_#.."
  28: "ffffffffffff.....~~~~.............#_ooo__ooo_#.."
  29: "fffffffffffff....~~~.......o......############.."
  30: "ffffffffffffff..~~~~....o......................."
  31: "ffffffffffffff..~~~............................."
ground:
  3: "4-6:_ 9-11:_"
  4: "4-6:_ 9-11:_"
  5: "4-6:_"
  9: "3-4:_"
  10: "3-4:_"
  21: "43-44:_"
  22: "43-44:_"
  26: "41-43:_"
  27: "36-38:_ 41-43:_"
  28: "36-38:_ 41-43:_"
tile_layers:
  decor:
    tileset: meadow
    rows:
      0: ".*26 3 .*21"
      1: ".*20 8h .*2 21h 3 .*7 3h .*15"
      2: ".*20 21h . 37h .*10 3h .*14"
      3: ".*4 48 49 50 .*2 51 52 53 .*7 8h .*5 1h .*22"
      4: ".*4 64 65 66 .*2 67 68 69 .*36"
      5: ".*4 80 81 82 .*41"
      6: ".*48"
      7: ".*3 39 .*18 6 .*25"
      8: ".*16 8 .*3 0 .*20 3h .*6"
      9: ".*3 54 55 .*5 23 .*4 0 .*3 6 .*2 24 .*25"
      10: ".*3 70 71 .*7 20 .*5 1 .*2 8 .*22 6h .*3"
      11: ".*11 19*2 .*4 0 .*30"
      12: ".*15 6 .*26 0h .*5"
      13: ".*10 8 .*37"
      14: ".*3 8 .*7 1 .*4 0 .*31"
      15: ".*4 0 .*43"
      16: ".*43 0h .*4"
      17: ".*31 0h .*4 1h .*7 8h .*3"
      18: ".*37 8h .*10"
      19: ".*5 0 .*26 6h .*15"
      20: ".*30 0h .*4 19h*2 .*11"
      21: ".*3 6 .*22 8h .*2 1h .*5 20h .*7 55h 54h .*3"
      22: ".*25 24h .*2 6h .*3 0h .*4 23h .*5 71h 70h .*3"
      23: ".*6 3 .*20 0h .*3 8h .*16"
      24: ".*25 6h .*18 39h .*3"
      25: ".*48"
      26: ".*41 50h 49h 48h .*4"
      27: ".*36 53h 52h 51h .*2 66h 65h 64h .*4"
      28: ".*22 1 .*5 8 .*7 69h 68h 67h .*2 82h 81h 80h .*4"
      29: ".*14 3 .*10 37 . 21 .*20"
      30: ".*15 3 .*7 3h 21 .*2 8 .*20"
      31: ".*21 3h .*26"
baked:
  format: 1
  inputs: "3cf2e1ce9ced25142b87d95d42735417"
  contents: "8910c1465decaef32f3ee45a0913c1de"
  routes:
    patrol:
      cost: 63.31370849898477
      cells: |
        8,7 9,7 10,7 11,7 12,7 13,6 14,6 15,6 16,6 17,6 18,6 19,6
        20,5 21,5 22,4 23,4 24,4 25,4 26,4 27,4 28,4 29,4 30,4 31,4
        32,5 33,5 34,5 35,6 36,7 37,7 38,8 39,9 39,10 39,11 39,12 39,13
        39,14 39,15 39,16 39,17 39,18 39,19 39,20 39,21 39,22 39,23 39,24 38,24
        37,24 36,24 35,24 34,25 33,25 32,25 31,25 30,25 29,25 28,25 27,26 26,26
        25,27 24,27 23,27 22,27 21,27 20,27 19,27 18,27 17,27 16,27 15,26 14,26
        13,26 12,25 11,24 10,24 9,23 8,22 8,21 8,20 8,19 8,18 8,17 8,16
        8,15 8,14 8,13 8,12 8,11 8,10 8,9 8,8 8,7
  fields:
    to-exit: |
      KLUv/WRQC/UWAIYQKSKQNYV06yvq2P+/2v6rsvjB/BLdGOCMayjuB7F/22RvKWUKJwAdABwAtdlstqritr2JLAb+LjwbFglFxGIA
      KwI8OCgwGEDIv1/gJyg4QEgI1XZWQzR6W/prmyrRQ0RfVSWaocxkipTUxtnUbAtC41E5OLOOMXnxqxKUZTqZpE2R5C5Ns7otOdQ2
      5Lb7f/vzyUFlq22JiKh9lBgwIRHZrN20yNEXgUeoUbaaSZJCcyEFyhjQ2PkSoEMhDHTOKWRGRkRElKSooCCFQmNJnUyEn6SEeBHs
      WGfnK+OiBu2uk/rB4CgDfk2pP+VvSijT0R8XOANVDKlJMxUnXvL+gMw7YcJPKbLCGyoKYPp5eZ31p7kWaJE1rScDvMUV/ckAU+tx
      mjGXVutjEWSvkgmMOEnLCtPLdNaAIlE6yApGX0/YELRfFdF7CBTIdaZ4GGRYbIsdrOMzo8N+eQ2gpHhScC+YU6VdYtEOwJJpteIj
      solxQPWxFi+Tghlm7bzsKqvInbV9/opXDCIi/zHla8NUGVWIyqQZqdNsHDV/iodQrdFfNllIX5k8D4z6YTlmVJ5J3asxJpH0zK9R
      T84zY+NwqOEuICeX54sxg7Ndf69HM5+KbDkJDaMo6JiEnzg4lAcAxtDkPpK+HJZmLcBKk4XniP2dRBw2ojrhCm/8ZNLPYXourgmP
      Eso4Rlj2akktbWIhE4qPo0yZrfaJRqCMB2IqpTiEzuKdyRs86iJkO5I8bHL4cdT0NrzBrZw3oPQzfQ0YSPwx4PLjeoZMIhESPU5u
      sTbPJJfOhsxH2eyT1CSbhbRW3MNmDkhNkqfn9cAQTyArxOjd5/Nj5Z+xEComAp5tnJGhw33lKTuakOak0kNaapG2esSm22gJsrNS
      FB2SW8ZhTENidERAqKQXqxOtvJhUwUApY4JW1ZsCSFojTiZy0GOWtB4Azp1rmgzU/ejZ1VfYpPWEAienPXhShjjUCeQqtSj3gg==
