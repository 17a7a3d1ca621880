# Tower defence: three waves follow one flow field to the keep, past the towers on their lanes.
# The gates are doors, so the second field shows where the waves go once the main gate is shut.
navkiln: 1
name: "Bastion Defence"
grid: {topology: square4, width: 48, height: 30}
terrains:
  grass: {glyph: ".", cost: 2, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  road: {glyph: "=", cost: 0.75, color: "#e0d5bd", art: {tileset: meadow, tile: 112, pattern: blob, variants: [159, 160, 161, 162, 163, 164, 165], under: grass, joins: [track, bridge, paving]}}
  track: {glyph: "-", cost: 1, color: "#d9b877", art: {tileset: meadow, tile: 176, pattern: blob, variants: [223, 224, 225, 226, 227, 228, 229], under: grass, joins: [road, bridge, paving]}}
  mud: {glyph: "%", cost: 4, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: grass}}
  forest: {glyph: "f", cost: 6, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  water: {glyph: "~", cost: blocked, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: grass, joins: [bridge]}}
  wall: {glyph: "#", cost: blocked, color: "#5d6270", art: {tileset: meadow, tile: 432, pattern: blob, variants: [479, 480, 481, 482, 483, 484, 485], under: grass}}
  bridge: {glyph: "b", cost: 1, color: "#c4925a", art: {tileset: meadow, tile: 560, pattern: blob, variants: [607, 608, 609, 610, 611, 612, 613], under: water, joins: [grass, road, track, mud, forest, paving, farmland]}}
  paving: {glyph: "_", cost: 0.75, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: grass}}
  farmland: {glyph: "w", cost: 3, color: "#d6c04f", art: {tileset: meadow, tile: 704, pattern: blob, variants: [751, 752, 753, 754, 755, 756, 757], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  stores: {glyph: "x", cost: blocked, color: "#8a5a6b", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
agents:
  raider: {}
  siege-ram: {size: 2, costs: {forest: blocked, mud: blocked}}
markers:
  start: {at: [0, 14], kind: spawn}
  north-wave: {at: [12, 0], kind: spawn}
  south-wave: {at: [0, 25], kind: spawn}
  exit: {at: [43, 15], kind: goal}
  west-post: {at: [33, 14]}
  north-post: {at: [37, 10]}
  south-post: {at: [36, 19]}
doors:
  main-gate: {cells: [[30, 14], [30, 15]]}
  south-gate: {cells: [[35, 21], [36, 21]]}
  postern: {cells: [[37, 8]]}
links:
  cellar-stairs: {from: [41, 9], to: [42, 17], cost: 12, two_way: true}
fields:
  to-keep: {goals: [exit]}
  main-gate-shut: {goals: [exit], closed: [main-gate]}
routes:
  ram-approach: {via: [start, exit], agent: siege-ram}
  guard-round: {via: [west-post, north-post, south-post], loop: true}
checks:
  ram-has-a-second-way: {expect: reachable, from: start, to: exit, agent: siege-ram, closed: [main-gate]}
  walls-hold: {expect: unreachable, from: start, to: exit, closed: [main-gate, south-gate, postern]}
  waves-arrive-together: {expect: fair, sides: [start, north-wave, south-wave], to: exit}
accepted:
  behind-the-keep: {rule: island, at: [40, 19], reason: "A yard that the keep shuts off"}
  east-bank: {rule: island, at: [46, 12], reason: "A strip of bank behind a tower"}
  north-footing: {rule: island, at: [29, 10], reason: "Grass at the foot of the wall"}
  south-footing: {rule: island, at: [29, 18], reason: "Grass at the foot of the wall"}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [0, 3, 15, 16, 17, 18, 21, 22, 24, 32, 35, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 88, 89, 90, 91, 92, 93]}}
cells:
  0: "ffffffffffff--.offffffff..^^^^^^^^......-fffffff"
  1: "fffffffffff.--..ffffffff.oo^^^^^........-o.o.fff"
  2: "fffffffff..o--......fff..oo....wwwww....-..o...o"
  3: "fffffffff..%%%%..........oo....wwwww.----......."
  4: "^fffffffo..%%%%......................-.........."
  5: "^^.o..oo....--..=========..~~~~~~~~~~b~~~~~~~~~~"
  6: "^^^.........--..=========..~~~~~~~~~~b~~~~~~~~~~"
  7: "^^^^...===========..oo.==..~~###.....-.......###"
  8: "^^^^...===========..oo.==..~~########_##########"
  9: ".^^^...==oo.........oo.==..~~###xxxx_______xx###"
  10: ".......==ooffo.........==..~~.#_xxx____________#"
  11: "....o..==oofff.........==..~~.#_________########"
  12: "..o....==..fff.....%%%%==..~~###____x___#___xx_#"
  13: ".......==.offf..%%%%%%%==..~~###________#___xx_#"
  14: "=========..ffff.%%%%%%%====bb=______________xx_#"
  15: "=========..ffffo%%%%%%%====bb=________________x#"
  16: "...........o.o..%%%%%%%.=..~~###________#______#"
  17: "...o.o...........%%%%%%.=..~~###__x_____#_____x#"
  18: "ff................%%%%%.=..~~.#_________########"
  19: "ffff....................=..~~.#_xx____xx_______#"
  20: "ffff....................=..~~###xx____xx__xx_###"
  21: "fff.....%%%........~~~..=..~~######__###########"
  22: "ffoo...%%%%%...oo.~~~~..=..~~###...--........###"
  23: "ff.....%%%%%...oo.~~~...=..~~~~~~~~bb~~~~~~~~~~~"
  24: "ff.............oo.......=..~~~~~~~~bb~~~~~~~~~~~"
  25: "---------------.........=..........--..........."
  26: "---------------==========------------.wwwwo....."
  27: ".........ooo.------------------------.wwww.fffff"
  28: "^^^^^.....fffffff.oo.......^^^^^...........fffff"
  29: "^^^^^..offfffffffff.......^^^^^^^^^........fffff"
ground:
  9: "9-10:="
  10: "9-10:="
  11: "9-10:="
  27: "9-11:-"
tile_layers:
  decor:
    tileset: meadow
    rows:
      0: ".*15 3 .*8 11 .*9 6 .*13"
      1: ".*25 60 61 .*6 14 .*7 0 . 3 .*4"
      2: ".*11 3 .*13 76 77 . 14 .*14 24 .*3 3"
      3: ".*14 11 .*10 92 93 . 8 .*13 25 .*5"
      4: ".*8 3 . 10 .*9 10 11 .*7 11 .*18"
      5: ".*3 3 .*2 3*2 .*7 6 .*25 13 .*6"
      6: ".*3 14 6 .*43"
      7: ".*5 5 .*14 60 61 .*10 6 .*15"
      8: ".*4 14 . 11 .*13 76 77 .*8 30 .*15 30 ."
      9: ".*4 14 .*4 60 61 .*8 8 92 93 .*3 11 .*6 51 52 53 20 .*5 29 . 19*2 .*3"
      10: "14*2 . 6 . 10 .*3 76 77 .*2 3 .*18 67 68 69 .*13"
      11: ".*4 24 . 5 .*2 92 93 .*37"
      12: ".*2 24 .*33 22 .*4 30 .*2 60 61 .*2"
      13: ".*4 25 6 .*4 0 .*5 4 .*5 12 .*3 27 .*12 27 .*4 76 77 .*2"
      14: ".*17 11 .*2 12 .*23 92 93 .*2"
      15: ".*15 0 12 11 . 12 . 11 .*24 28 ."
      16: ".*11 0 . 3 .*12 27 .*12 27 .*8"
      17: ".*3 24 . 31 .*11 11 . 12 . 12 .*6 13 .*5 39 .*7 29 .*3 20 ."
      18: ".*20 12 .*7 13 .*19"
      19: ".*23 5 . 11 .*6 54 55 .*4 54 55 .*8"
      20: ".*6 5 .*6 10 .*18 70 71 .*4 70 71 .*2 20 19 .*4"
      21: ".*30 30 .*15 30 ."
      22: ".*2 0 3 .*3 4 .*2 12 .*4 60 61 .*15 6 .*8 14 . 11 .*4"
      23: ".*15 76 77 .*25 13*2 .*4"
      24: ".*15 92 93 .*2 11 .*28"
      25: ".*26 5 . 8 .*5 27 .*2 27 .*7 11 .*2"
      26: ".*42 21 .*5"
      27: ".*9 0*2 3 .*36"
      28: ".*5 14 .*3 14 .*8 3 0 .*6 14 .*7 14 .*13"
      29: ".*5 14 . 3 .*17 14 .*22"
baked:
  format: 1
  inputs: "cf640c706d8c2d58f035a9ebb4b5102f"
  contents: "43cb7fff28d6b3ccc854215ca2d1f029"
  routes:
    guard-round:
      cost: 19.5
      cells: |
        33,14 33,13 34,13 34,12 35,12 35,11 36,11 36,10 37,10 37,11 37,12 37,13
        37,14 36,14 36,15 36,16 36,17 36,18 36,19 36,18 35,18 35,17 35,16 34,16
        34,15 33,15 33,14
    ram-approach:
      cost: 47.25
      cells: |
        0,14 1,14 2,14 3,14 4,14 5,14 6,14 7,14 7,13 7,12 7,11 7,10
        7,9 7,8 7,7 8,7 9,7 10,7 11,7 12,7 13,7 14,7 15,7 16,7
        16,6 16,5 17,5 18,5 19,5 20,5 21,5 22,5 23,5 23,6 23,7 23,8
        23,9 23,10 23,11 23,12 23,13 23,14 24,14 25,14 26,14 27,14 28,14 29,14
        30,14 31,14 32,14 33,14 34,14 35,14 36,14 37,14 38,14 39,14 40,14 41,14
        41,15 42,15 43,15
  fields:
    main-gate-shut: |
      KLUv/WSQCu0SAPKKGBqwpzAcwJIkSZIk8UMRoAZeEDShYtjuLVOSAUmS4/khPjrGGP/wsRBC/PuR9kaT4qQ94wScMbqR9q9MWZuW
      lOnctJlpe6d19/PN7GabOPXAMIAQkCAQ5NAQgBQkMThIUFgIgSuo0TZKmgNBBYwoyxx6EgDjJMgEHVVoiESiSEGSJPsc4MWjmgSz
      mIu0G7X7UKyvR1gMFSnOnmtMcD6YpnGpFmIZxMAciGnskJLrczV0enbzldU59kIvTglhVJKUs02Zw52BlJUjguHyOL2ISh+m8SfT
      wh7mqDAIOHnHRG4Suu86tdnuml0AvaiJM8VktOZ82BTnZAk+kDxOjB2TUKuW/BvO9he5wkOSARA74ROUx/IZivnWYsyyRQ0zHnCx
      Q14TyCAkaObKOmcqZn7azXJZ/4oNovaWyBMdYXU650AAPwpGVelDx+EeisJJ70MfKdcPodH9kvcJQN5AejbkNBVnUF+udQWro4Gd
      Oekyf+m3IBYmrMd4dNrxlJUaHb8u+hGMY9mzo6PqP/W6hfmWn+EP02Ojg5YFSi4rrbI3A1l9k02CgHt57Ylka07wP2Ubuq31t01i
      pzZ+Rp0Puylr8Gzc7C90vWgelEEr82yG/h+qLFFfgkJ6oZpioz14CCX0o3l31WaoAMvMDHge9w0eS6K2CotkZVM6jYVCRJ6jjxaE
      cG2R4ZMOdp1f3UjsBPw+0yoUEbKxN6nekxISgCcUeiUx+bAUgyGyIN62LDVLoViwDvGUk6GToadPo565XAZlnabzXbvjGhrnJ3pX
      hNHwpMksszEqTRMyla4q/hceZQ==
    to-keep: |
      KLUv/WSQClUTAHJKGBygJUkH56qqqqqqqs6gL8ZheIhG+eKRrLCb7CRTqu56OPNDacafGT2PMcbrvf5XmbYkRRW3HaRsvThRkrKJ
      iEzTNjnZXpOltZeek2u5pZokAgGgMGgRIJFgQQF1gKDA4CCBLajRsk2yHAEFzCgN4XUS4BIhiOSYVMjQiEggIiKSJKmR5cDGo6qs
      m20XETVu96GbgmKrdZ9kRUpwzzUyw7m5zIf0zr/FHa9jHRJxoWuoIiWjp+pDJr6UdjquZkIdopBXnBT5qKtep0NJ5s5apuN5GuZs
      xVbxl8P5xsujy0KGFGpzdc8xv7upTcvRnD7v9Kb8txYxGl1W3xTHp2ACYnEKoDm6pmY0zWdyhPBCk4a44kBLKu3uNjomtQUu27EN
      CTX+eOA2+4145aoZQfR2gj+73Hka68yjpJO2yrDWQkHfKimETPEkwJuvJBZU0ocJHBszz1p/4WSRYE5eaGOHfE5OoZJLxJOy0uak
      ewS1JJwULMGcR78tvT+rWKAaFxY29V56MgFmJtktb3yROGCo4O9LO7D38a1QAFkk091IFzMfcDZp+k8tU4hnBzowNAg6UZpyAjG4
      lv8vIYtka3ihPihXFNpC5iAPm0RIUaZ0P4mqnIi6LjhymtEZ3Cue4BXdKJyCcbTnAewPAO+pEpPwnaPtplJdmnOwEaNRyUlb2dxp
      w2Tn8MI+UyMVVWt5m82cE7nM1ApJ1pOIb8aGLylDL1Y1w6WAzeNLhzdU7cEyU8yJ+Dc2M6GBac3vAZMJlj8i1Qmn8kvMI0/nMSbH
      Gig6Tgjgkp1tN8UbUoF7U4BAxZlqygRMJurBqi7z90I=
