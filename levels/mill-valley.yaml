# A river valley, where the straight way east runs into a bog and the cheap way goes round by the village.
#
# Try this: paint a stretch of cobbled `road`, the first terrain. Nothing on the map costs less than 1 yet, so the
# game's heuristic (`search`) is safe at scale 1. A road costs 0.5: with the first stroke the heuristic overestimates,
# and the problem that appears offers the fix. Then bake, and playtest from `start` to `exit`.
navkiln: 1
name: "Mill Valley"
grid: {topology: square8, width: 56, height: 36}
terrains:
  road: {glyph: "=", cost: 0.5, color: "#e0d5bd", art: {tileset: meadow, tile: 112, pattern: blob, variants: [159, 160, 161, 162, 163, 164, 165], under: grass, joins: [track, bridge, paving]}}
  track: {glyph: "-", cost: 1, color: "#d9b877", art: {tileset: meadow, tile: 176, pattern: blob, variants: [223, 224, 225, 226, 227, 228, 229], under: grass, joins: [road, bridge, paving]}}
  grass: {glyph: ".", cost: 1.5, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  mud: {glyph: "%", cost: 3, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: grass, joins: [pool]}}
  forest: {glyph: "f", cost: 3, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  water: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: grass, joins: [bridge]}}
  pool: {glyph: "p", cost: blocked, color: "#4f8fa8", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: mud}}
  wall: {glyph: "#", cost: blocked, color: "#5d6270", art: {tileset: meadow, tile: 432, pattern: blob, variants: [479, 480, 481, 482, 483, 484, 485], under: grass}}
  bridge: {glyph: "b", cost: 1, color: "#c4925a", art: {tileset: meadow, tile: 560, pattern: blob, variants: [607, 608, 609, 610, 611, 612, 613], under: water, joins: [grass, road, track, mud, forest, paving, farmland]}}
  paving: {glyph: "_", cost: 1, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: grass}}
  farmland: {glyph: "w", cost: 2.5, color: "#d6c04f", art: {tileset: meadow, tile: 704, pattern: blob, variants: [751, 752, 753, 754, 755, 756, 757], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  stores: {glyph: "x", cost: blocked, color: "#8a5a6b", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
agents:
  villager: {}
  cart: {size: 2, costs: {forest: blocked, grass: 2.5, mud: blocked}}
search: {heuristic: octile, scale: 1}
markers:
  start: {at: [1, 25], kind: spawn}
  exit: {at: [54, 25], kind: goal}
  market: {at: [16, 14]}
  mill: {at: [27, 11]}
  farm: {at: [12, 27]}
  orchard: {at: [40, 8]}
  mine: {at: [49, 6]}
doors:
  orchard-gate: {cells: [[40, 10]]}
links:
  ferry: {from: [25, 31], to: [30, 31], cost: 12, two_way: true}
fields:
  to-exit: {goals: [exit]}
routes:
  cart-run: {via: [start, market, exit], agent: cart}
  millers-round: {via: [mill, market, farm], loop: true}
checks:
  cart-gets-through: {expect: reachable, from: start, to: exit, agent: cart}
  orchard-is-walled: {expect: unreachable, from: start, to: orchard, closed: [orchard-gate]}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [15, 16, 17, 18, 21, 22, 24, 32, 35, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 88, 89, 90, 91, 92, 93]}}
cells:
  0: "ffffffffffffffffffffff......~~~..fffffffff^^^^^^^^^^^^^^"
  1: "ffffffffffffffff............~~~..ffffffffff^^^^^^^^^^^^^"
  2: "ffffffffffffffo............~~~~~~.ffffffffff^^^^^^^^^^^^"
  3: "fffffffffffff...........o..~~~~~~~...ffffffff..^^^^^^^^^"
  4: "fffffffffff..............o.~~~~~~~.......o...o.^^^^^^^^^"
  5: "fffffo......................~~~~~~..#########....o^^^..^"
  6: "ffff......o.......o..oo......~~~....#o.o.o.o#...o-o....."
  7: "fffo.................oo...ooo~~~....#.......#....-......"
  8: "..o.o....................oooo~~~....#.o...o.#..---......"
  9: ".......wwww..oo.ooo......oooo~~~....#...-...#..-........"
  10: "..wwww.wwww..oo.ooo.oo.....-.~~~....####-####..-....o..."
  11: "..wwww.wwww....oooooooooo..-..~~~.......-......-.....o.."
  12: "..wwww.....oo.x_____x.ooo..-..~~~....------------....off"
  13: "..wwwwo....oo.___x___......-..~~~....------------....fff"
  14: "..........----_______---------bbb------........--...ffff"
  15: ".wwww.....----_______---------bbb------.....o..-----ffff"
  16: ".wwww..oo.--.._______.........~~~......ff....o.-----ffff"
  17: ".wwww..oo.--ooo..-.ooo.oo.....~~~...fffffffffo....--.fff"
  18: "..........--.oo..-.ooo.oo....~~~fffffffffffffffo..--ffff"
  19: ".......-----.....-....o......~~~ffffffff%%%%%ff...--ffff"
  20: "..oo...-----.....-..ffffo...~~~..ffffff%%%%%%%....--.ff."
  21: "..oo...--...%%%%.-..ffff....~~~..o....%%%%pp%%%...----o."
  22: ".......--..%%%%%.-...fff...~~~.......%%%pppp%%%%..----.."
  23: ".......--..%%%%%.-....ff...~~~.....%%%%%ppp%%%%%%...--.."
  24: ".......--........-.........~~~....%%%%%%%%%%%%%%%...--.."
  25: "---------------------------bbb----%%%%%%%%%%%%%%%%..----"
  26: "---------------------------bbb----%%%%%pp%%%ppp%%%..----"
  27: "............-..............~~~.....%%%%pp%%%ppp%%%......"
  28: "...wwwww.ooo-.ooooooo.....~~~......%%%%%%%%%%%%%%%....o."
  29: "...wwwww.ooo..o.....o.....~~~...%%%%%%%%%%%%%%%%%%.o...."
  30: "...wwwww............o.....~~~...%%%%%%%%%%%%%%%%%%...o.."
  31: ".........o.o..o.....o...o..~~~...%%%%%o%%%%%%%%%%....fff"
  32: "f.....o.......oooooooff....~~~....o%%ff............fffff"
  33: "fffffff...o........fffff....~~~....ffffo....ffffffffffff"
  34: "ffffffffff.o.o.....fffff....~~~o..fffff...ffffffffffffff"
  35: "fffffffffffff...offfffff....~~~.ffffffffofffffffffffffff"
tile_layers:
  decor:
    tileset: meadow
    rows:
      0: ".*22 5 .*4 12 .*28"
      1: ".*18 7 .*37"
      2: ".*14 3 .*2 14 .*15 6 .*22"
      3: ".*24 0 . 12 . 26 .*2 13 .*3 41 .*10 3 .*9"
      4: ".*11 8 . 8 .*11 1 12 .*7 12 . 5 .*4 1 .*3 3 14 .*9"
      5: ".*5 0 .*4 6 . 8*2 38 .*9 8 .*10 14 .*10 3 .*2 36 .*6"
      6: ".*10 0 11 . 8*2 .*3 1 .*2 62 63 .*7 13 . 12 .*4 2 . 2 . 2 . 2 .*4 31 . 19 .*5"
      7: ".*3 0 .*8 8 .*8 78 79 .*3 56 57 58 59 .*26"
      8: ".*2 3 . 0 .*20 19 72 73 74 75 13 .*3 9 .*3 2 .*3 2 .*13"
      9: ".*13 54 55 . 48 49 50 .*6 20 88 89 90 91 13 . 9*3 .*15 6 .*5"
      10: ".*13 70 71 . 64 65 66 . 55h 54h .*11 9 .*18 0 .*3"
      11: ".*11 11 .*3 20 80 81 82 19 71h 70h 51 52 53 .*3 12 .*4 9 .*12 23 .*6 1 11 ."
      12: ".*11 54 55 . 39 .*5 39 . 67 68 69 .*27 8 0 .*2"
      13: ".*6 21 .*4 70 71 .*4 22 .*38"
      14: ".*56"
      15: ".*44 0 .*11"
      16: ".*7 54 55 .*24 12 .*8 9*2 . 0 .*10"
      17: ".*7 70 71 .*3 2 55h 54h . 11 .*2 51 52 53 . 54 55 .*9 8 .*10 3 .*10"
      18: "10 .*3 10 . 10 .*6 71h 70h .*4 67 68 69 . 70 71 .*22 0 .*8"
      19: ". 10*3 . 10*2 .*15 2 .*4 12 .*12 11 .*7 6 .*7"
      20: ". 10 62 63 .*20 0 .*7 41 .*13 6*2 11 14 .*6"
      21: ".*2 78 79 10 . 10 .*8 11 .*17 0 .*2 11 .*2 12 . 12 13 .*11 0 ."
      22: ".*3 10*2 . 10 .*12 14 .*4 7 .*10 11 .*6 13*2 .*12"
      23: ".*6 10 .*7 12 .*5 6 .*18 12 .*2 13 . 12 .*11"
      24: ".*9 23 6 .*11 7 .*9 23 .*9 12 28 12 .*11"
      25: ".*43 12 . 12*3 . 11 .*6"
      26: ".*46 13 .*9"
      27: ".*6 6 .*11 14 .*11 12 .*9 13 .*2 12 13*3 12 .*5 11 .*2"
      28: ".*9 51 52 53 .*2 18 16*5 18h .*10 11 .*9 12 .*2 12*2 .*2 12 11 .*4 1 ."
      29: ".*9 67 68 69 .*2 17 . 40 11 .*2 17 .*2 8*2 .*2 13 . 12 .*13 12 4 .*6 24 25 .*3"
      30: ".*19 40h 17 . 8 .*30 0 . 41"
      31: "5 .*8 21 14 21 .*2 17 14 . 40 .*2 17 .*3 0 .*13 0 .*2 12 .*10 5 .*3"
      32: ".*3 6 .*2 1 .*7 18v 16*5 18hv .*7 26 .*5 3 .*6 11 .*5 41 .*8"
      33: ".*10 0 .*28 0 .*3 7 .*12"
      34: ".*11 3 . 0 .*15 13 . 1 .*24"
      35: ".*16 0 .*7 14 .*15 3 .*15"
baked:
  format: 1
  inputs: "317a26760c67b93d757ec183c8d71a4f"
  contents: "765ce25ac8eafb0219243610e5486a16"
  routes:
    cart-run:
      cost: 71.97056274847714
      cells: |
        1,25 2,25 3,25 4,25 5,25 6,25 7,24 7,23 7,22 7,21 7,20 8,19
        9,19 10,18 10,17 10,16 10,15 11,14 12,14 13,14 14,14 15,14 16,14 17,14
        18,14 19,14 20,14 21,14 22,14 23,14 24,14 25,14 26,14 27,14 28,14 29,14
        30,14 31,14 32,14 33,14 34,14 35,14 36,14 37,13 38,12 39,12 40,12 41,12
        42,12 43,12 44,12 45,12 46,12 47,13 47,14 48,15 49,15 50,16 50,17 50,18
        50,19 50,20 51,21 52,22 52,23 52,24 53,25 54,25
    millers-round:
      cost: 56.97056274847715
      cells: |
        27,11 27,12 27,13 26,14 25,14 24,14 23,14 22,14 21,14 20,14 19,14 18,14
        17,14 16,14 16,15 16,16 17,17 17,18 17,19 17,20 17,21 17,22 17,23 17,24
        16,25 15,26 14,26 13,26 12,27 13,26 14,25 15,25 16,25 17,24 17,23 17,22
        17,21 17,20 17,19 17,18 17,17 18,16 19,15 20,14 21,14 22,14 23,14 24,14
        25,14 26,14 27,13 27,12 27,11
  fields:
    to-exit: |
      KLUv/WQAD0UeAEYULR3AJcsBQH/Q/6b5A9/05mLoXUCFrC8/ESKlTCmlFCwAIQAiAJIo3vrPLaR5n/U/tnm2NsvzdrDhQAIdCmRA
      UICAgAEKBmRJk3QgKQFhAUCAQU74viVK35mR/UfH/J1B7tt+MvyNsUn739FLklsEY9MDImJLpa3akUYy6pUo0pnbicXmTiudEeu1
      I23nYzvYdqaMNtKkbRpHUiU5kpVeql5hhSOVyo6vqpWn7t92Zk4DNWapHIHIqJEuIkkKaTfBBMogD6n0EmBUJQaUTCFEhERERIIE
      BSlIUiONAUjmpH6uwKTMMb9GVm9/2ZAtehC13IaM5d8dJbPuLzIFZcyec2y25Q698yYkVYIypdPI77jI7N0lp21x3i1VGcvxKdif
      tgMzhSDiPfomR/nuoiPHwWAZZWplUYPA0rMFUNyvH8YaY/U5SYpsnDeK2IaZT2rWml0hLkNOs4hr2y4dnwAhEkP1bcXuNhBUi+n/
      sZXrbriRilMUiLO/QzSu3Si0yMEuWsv3zZ3Gw469Qc5MGtWM3kVmfjIjYIxkPxaMEv/C9X18BwIWKr2Y7RlL4wjUUiMrh+Qc/0AP
      IdMeMYGfZukQ629KzajPSu91b1Ywv/oS6Mr/twn8dFJOH9FzzUWv55+5h0BF2g3K/Wqt6y3lia1RCGhm74YpwaccwIbycPySA1h3
      p0VT5eMnSQFQR7fLzYLndE8qNZS2opKzxsZAsnE/JdxlL2hnhUGEID61VfVviNcmqXZ8jd98NqsdNfkn5ZaWUssOuc+Efn3MMTtD
      5QFWgUF1EZQWZqN3wE8HF0cwUp5NSzPqaosEXRfx0UM97lNu9Sgin0KpGWxzFpNxyAp1mKPHkProtHQNE9AC8ZRZHiEOdBhg5PBX
      q/tAwmKZ7s45ZCPzCRbHdwPg1gh6bRylbupGx9jYzCMg3zfJ2/GIwAW5BB16opn78V488u9RRk+h+xJBzZ00HCu7f/ZBM4J5sqgG
      KsB02FcP3tpAgzCW8SLAjQrRuHy19wC/rul40/m3yn4DQbis+e/mI1JOE0mgpM65GcrNtv6eE9DvC4gkmLfnC4XGGQMHilMgoxng
      sEApHAB06ssxSDM4Gr8P0TT6pvDFSd3HlnXFlZgBA68gXEorjKLTizJNam2aJ9/Q7R8dZtHNFOdwiSNo99rYkHzlWRDAxQIRXoUi
      xMkFwCDNGH5F2rgh1DflvvXTaRVllxijM47+2kE4FaPAk5Z295wwltY6vNz82JddLIAcj/vLyNNPj9zbnRQakdIxfniPIZN9nTfl
      6FYBAy3XfA==
