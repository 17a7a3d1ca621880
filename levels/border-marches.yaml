# A strategy map on hexes: two castles with a river, a fen and a mountain range between them.
# The road goes north through a gated pass. The gap due east looks nearer, and a greedy search leaves the road for it.
navkiln: 1
name: "Border Marches"
grid: {topology: hex-odd-r, width: 40, height: 28}
terrains:
  grass: {glyph: ".", cost: 1, color: "#9cc173", art: {tileset: meadow, tile: 48, variants: [49, 50, 51, 52, 53, 54, 55]}}
  road: {glyph: "=", cost: 0.5, color: "#e0d5bd", art: {tileset: meadow, tile: 64, pattern: blob, variants: [128, 129, 130, 131, 132, 133, 134], under: grass, joins: [bridge]}}
  mud: {glyph: "%", cost: 3, color: "#8d7052", art: {tileset: meadow, tile: 224, pattern: blob, variants: [288, 289, 290, 291, 292, 293, 294], under: grass, joins: [pool]}}
  forest: {glyph: "f", cost: 2.5, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [368, 369, 370, 371, 372, 373, 374], under: grass}}
  hills: {glyph: "n", cost: 2, color: "#a3a85c", art: {tileset: meadow, tile: 880, variants: [881, 882, 883, 884, 885, 886, 887]}}
  farmland: {glyph: "w", cost: 2, color: "#d6c04f", art: {tileset: meadow, tile: 800, pattern: blob, variants: [864, 865, 866, 867, 868, 869, 870], under: grass}}
  sand: {glyph: ":", cost: 1.5, color: "#e8dcae", art: {tileset: meadow, tile: 720, pattern: blob, variants: [784, 785, 786, 787, 788, 789, 790], under: grass, joins: [sea]}}
  water: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 384, pattern: blob, variants: [448, 449, 450, 451, 452, 453, 454], under: grass, joins: [bridge, sea]}}
  sea: {glyph: "s", cost: blocked, color: "#3f86bd", art: {tileset: meadow, tile: 384, pattern: blob, variants: [448, 449, 450, 451, 452, 453, 454], under: sand, joins: [water]}}
  pool: {glyph: "p", cost: blocked, color: "#4f8fa8", art: {tileset: meadow, tile: 384, pattern: blob, variants: [448, 449, 450, 451, 452, 453, 454], under: mud}}
  bridge: {glyph: "b", cost: 1, color: "#c4925a", art: {tileset: meadow, tile: 624, pattern: blob, variants: [688, 689, 690, 691, 692, 693, 694], under: water, joins: [road]}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 544, pattern: blob, variants: [608, 609, 610, 611, 612, 613, 614], under: grass}}
  wall: {glyph: "#", cost: blocked, color: "#5d6270", art: {tileset: meadow, tile: 464, pattern: blob, variants: [528, 529, 530, 531, 532, 533, 534], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 48, variants: [49, 50, 51, 52, 53, 54, 55]}}
agents:
  infantry: {}
  cavalry: {costs: {forest: 5, grass: 0.75, hills: 4, mud: blocked}}
markers:
  start: {at: [6, 14], kind: spawn}
  exit: {at: [35, 15], kind: goal}
  bridge-town: {at: [17, 10]}
  high-pass: {at: [24, 7]}
  fen-village: {at: [15, 20]}
  silver-mine: {at: [21, 20]}
  east-farms: {at: [30, 22]}
doors:
  pass-gate: {cells: [[24, 7]]}
links:
  mine-tunnel: {from: [21, 20], to: [29, 21], cost: 16, two_way: true}
fields:
  to-east-castle: {goals: [exit]}
routes:
  border-patrol: {via: [start, bridge-town, silver-mine, fen-village], loop: true, agent: cavalry}
  supply-line: {via: [start, high-pass, exit]}
checks:
  cavalry-crosses: {expect: reachable, from: start, to: exit, agent: cavalry, max_cost: 30}
  pass-is-not-the-only-way: {expect: reachable, from: start, to: exit, closed: [pass-gate]}
tilesets:
  meadow: {image: "builtin:meadow-pointy", tile_size: [48, 56], terrains: {obstacle: [15, 16, 17, 18, 21, 22, 24, 32, 35]}}
cells:
  0: "ffffff.nn......nnnn^^^^^^^...fffff......"
  1: "ffffffffnnnn...nnnn^^^^^^...fffffffnnnn."
  2: "ffffffffnnnnn...nnn~^^^^^...fffffffnnnnn"
  3: ".......nnnnn....nn~nnn^^n...ffffnnnnnnnn"
  4: "........nnfff..nnn~nnnn^^.....=====nnnnn"
  5: ".......=.ffff..nn~nnn..^^nn..=....nnnn.f"
  6: ".......=.fffffffn~nnnno.^^no.=.....nnfff"
  7: ":......=.fffffffn~nn=========..~~~~..fff"
  8: "s:...www=.ffffff.~.==..n^^nnn=n~~~~~..ff"
  9: "s:..wwww=ffffff.~.=...nn^^nnn=.~~~~~.fff"
  10: "ss:..www.=f=====b==...nn^^^^^n=.....~~~~"
  11: "ss:..o...==....~......nn^^^^n=ww........"
  12: "ss:.....==....%~%%%%.o.nn^^^nn=ww......."
  13: "ss:....=.....%%%%%%%%.on.^^..=ww.....o.."
  14: "ss:..===....%%%%%%%%%%....^^..==........"
  15: "s:.....=....%%%%pp%%%...nnnnn..======..."
  16: "ss:.....==...%%%%p%%...o..^^...=...www.."
  17: "s:....oww=..%~%%%%%%....n^^...=...wwww.."
  18: "s:::...www=..~....%%...nnn^^..=..ff.ww.."
  19: "sss::....===b==.......nnn^^..=fffffff..."
  20: "sssss:......~..==..===onnn^^..=ffffff..."
  21: "sssss:....~~....===wnnnnn^^non=ffff....."
  22: "ssssss:..~~.......wwwnnnn^^nnn=.ffffffff"
  23: "ssssss:~~.......ffwwnnnn^^^^nn=...f.ffff"
  24: "sssssss~......fffff..nnn^^^^^nn.....ffff"
  25: "sssssss::....ffffff..nn^^^^^nn....ffffff"
  26: "sssssssss::..ffffff.....^^^^^.....ffffff"
  27: "ssssssssss:.....ff.......^^^......ffffff"
tile_layers:
  decor:
    tileset: meadow
    rows:
      0: ".*40"
      1: ".*27 0 .*12"
      2: ".*13 38 11 .*25"
      3: "3 .*3 3 .*22 0 .*12"
      4: ".*13 9 . 40 .*18 33 .*5"
      5: ". 14 .*4 8 33 .*32"
      6: ".*22 35 .*4 35 .*12"
      7: ".*40"
      8: ".*40"
      9: ".*15 3 . 14 .*22"
      10: ".*18 33 .*21"
      11: ".*5 32 . 37 .*13 11 .*13 11 .*4"
      12: ".*11 8 .*2 12 .*4 12 . 24 30 .*16 11"
      13: "26 .*9 40 .*2 12 .*3 12 .*4 24 .*10 40 .*3 32 .*2"
      14: ".*5 34 .*2 8 6 . 9 .*6 12 4 12 .*14 30 .*4"
      15: ".*5 9 .*6 12*2 .*5 4 .*16 34 .*3"
      16: ".*23 35 .*16"
      17: ".*3 14 .*2 32 .*11 12 .*2 6 .*6 11 .*4 11 37 .*5"
      18: ".*6 9 .*11 4 12 .*20"
      19: ".*9 33 .*5 11 .*24"
      20: ".*22 36 .*17"
      21: ".*16 33 .*11 36 .*8 0 .*2"
      22: ".*3 26 .*36"
      23: ".*10 6 . 9 0 .*6 37 .*9 33 3 .*8"
      24: ".*8 11 6 .*23 9 .*6"
      25: ".*11 9 .*7 0 .*12 14 .*7"
      26: ".*33 3 .*6"
      27: ".*15 3 .*24"
baked:
  format: 1
  inputs: "592ffbf5e927a40bc2fbe0f2507bea0a"
  contents: "2fa6e78ba965d317ae0f9d55215ee13d"
  routes:
    border-patrol:
      cost: 27
      cells: |
        6,14 7,14 7,13 8,12 9,12 9,11 10,11 11,10 12,10 13,10 14,10 15,10
        16,10 17,10 18,10 18,11 19,11 20,11 21,11 22,12 21,13 22,14 21,15 21,16
        20,17 20,18 20,19 21,20 20,20 19,20 18,20 17,20 16,20 15,20 14,19 13,19
        12,19 11,19 10,19 10,18 9,17 9,16 8,16 7,15 7,14 6,14
    supply-line:
      cost: 20
      cells: |
        6,14 7,14 7,13 8,12 9,12 9,11 10,11 11,10 12,10 13,10 14,10 15,10
        16,10 17,10 18,10 18,9 19,8 20,8 20,7 21,7 22,7 23,7 24,7 25,7
        26,7 27,7 28,7 29,8 29,9 30,10 29,11 30,12 29,13 30,14 31,14 31,15
        32,15 33,15 34,15 35,15
  fields:
    to-east-castle: |
      KLUv/WQQCBUVANKPHxbgaQ0mHAAALGoO91rk8irdYKeUUkoBSZIopSi1pmgrzJSRpKQtremX5DfWJX+nft32tZ5XZWtWEJe1vfrL
      3VZkX/q2kv91/Leunf/3ZzvJOSndyPKX1pbcc0Xcn3Db0m7TNpKTOOnaJimZjoCxSCRHYygCSLIkgySEguGACIFEqIGuIklSaTOh
      BIogkVLXAxFgLUOQ0TZpNwCjnJibV/uVX4x+YDKzVLn1HrOCLFo4pVbqVTQkxCoOS/t7jpLEkyN1Sp9mRxfUK0Y8bLkW2bI7RPWx
      +Q/CMfk9pD1DIttAo3tWcW6HgFb28Xm5kC5cL4SqRZE5WEgwB554L3wKKUgPtWhLQnZGR0+TnfCBoiy0Tc3KPH+BulqcGb3qnm1A
      XqLoYaxadBzeKDR8oliy8lTva+AI7Op/c0BKyiAWEXBVn/ldNWGpdDEr0TIW58AgZ6WkLRgEDAyRnyF/ZUnbVSJdJJYrnymXhmCW
      96aMdDk41K+TAFWA+JBkI8HrzFncCaKUmmdsoChGwpUI8RSWDK3CVjldmka6WO9UE3vyqR5zWDJ2dsOud10NVMjHhY3YS7e9ehs/
      g3ldLke00TbWnBLvOf9FCpq68mILEdtjabRpRxfWBuDafpKOCF18C3kDNqlm6W00AHwR6dJN2ornFC5Xj9hiabg5CoV2CHyFXmpZ
      pCiuCTFPpiklnX6I8gk+z8TWurRlJmG3gjFtGJm2M54HFcRl9j1EerNE3mOWG/u2Ic1UWwAM8GelnLIy3JKNV5+wXJlYFj+4xYwK
      WOxRFDTqKTO/cdeSCShcUwMjjjUlQPYwzLKQI5L2NpPSxg51bjBe40x9wZKjtdEVjmmInvFRIzIATGDBA1BpI8wCkpo+MO19ctGa
      /MkAD3eRZGKrRITETw==
