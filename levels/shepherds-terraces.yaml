# A hillside of terraces. The ledges can be jumped down but not climbed, so the way back up winds along the track.
#
# Try this: the river needs the raft (`key` on its terrain), which lies in the boatyard. Take the fence tool (N), and
# close the gap where the track climbs the lower ledge. Whoever jumps down without the raft is now stuck, and `crossing`
# reports the softlock.
navkiln: 1
name: "Shepherd's Terraces"
grid: {topology: square8, width: 40, height: 24}
terrains:
  grass: {glyph: ".", cost: 1.5, color: "#9cc173", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
  track: {glyph: "-", cost: 1, color: "#d9b877", art: {tileset: meadow, tile: 176, pattern: blob, variants: [223, 224, 225, 226, 227, 228, 229], under: grass, joins: [paving]}}
  mud: {glyph: "%", cost: 4, color: "#8d7052", art: {tileset: meadow, tile: 240, pattern: blob, variants: [287, 288, 289, 290, 291, 292, 293], under: grass}}
  forest: {glyph: "f", cost: 3, color: "#4c8757", art: {tileset: meadow, tile: 304, pattern: blob, variants: [351, 352, 353, 354, 355, 356, 357], under: grass}}
  river: {glyph: "~", cost: 3, key: raft, color: "#5fa5cc", art: {tileset: meadow, tile: 368, pattern: blob, variants: [415, 416, 417, 418, 419, 420, 421], under: grass}}
  farmland: {glyph: "w", cost: 2.5, color: "#d6c04f", art: {tileset: meadow, tile: 704, pattern: blob, variants: [751, 752, 753, 754, 755, 756, 757], under: grass}}
  paving: {glyph: "_", cost: 1, color: "#bdbbb6", art: {tileset: meadow, tile: 624, variants: [625, 626, 627, 628, 629, 630, 631]}}
  rock: {glyph: "^", cost: blocked, color: "#8c857c", art: {tileset: meadow, tile: 496, pattern: blob, variants: [543, 544, 545, 546, 547, 548, 549], under: grass}}
  obstacle: {glyph: "o", cost: blocked, color: "#a5594b", art: {tileset: meadow, tile: 96, variants: [97, 98, 99, 100, 101, 102, 103]}}
agents:
  shepherd: {}
  crow: {ignores_fences: true}
search: {heuristic: octile, scale: 1}
markers:
  start: {at: [2, 1], size: [5, 3], kind: spawn}
  exit: {at: [32, 20], size: [4, 3], kind: goal}
  raft: {at: [36, 9], kind: key, reach: beside, key: raft}
  chest: {at: [1, 10], reach: beside}
  signpost: {at: [7, 13], reach: beside}
  fold: {at: [18, 9], size: [5, 3]}
  birdsong: {at: [15, 0], size: [7, 3], reach: none}
fields:
  to-exit: {goals: [exit]}
routes:
  down-and-up: {via: [start, signpost], loop: true}
checks:
  crossing: {expect: completable, from: start, to: exit}
  crow-flies-home: {expect: reachable, from: signpost, to: start, agent: crow, max_cost: 20}
tilesets:
  meadow: {image: "builtin:meadow", tile_size: [32, 32], terrains: {obstacle: [15, 21, 22, 23, 24, 28, 54, 55, 70, 71, 51, 52, 53, 67, 68, 69]}}
fences:
  6: "0>S 1>S 2>S 3>S 4>S 5>S 6>S 7>S 8>S 9>S 10>S 11>S 12>S 13>S 14>S 15>S 16>S 17>S 18>S 19>S 20>S 21>S 22>S 23>S 24>S 25>S 26>S 27>S 28>S 29>S 30>S 31>S 32>S 33>S 35>S 36>S 37>S 38>S 39>S"
  7: "32:S 33:S 35:S 36:S 37:S"
  8: "18:S 19:S 20:S 21:S 22:S 31:E 37:E"
  9: "17:E 22:E 31:E 37:E"
  10: "22:E 31:E 32:S 33:S 34:S 35:S 36:S 37:E 37:S"
  11: "17:E 18:S 19:S 20:S 21:S 22:E 22:S"
  12: "0>S 1>S 2>S 3>S 4>S 5>S 7>S 8>S 9>S 10>S 11>S 12>S 13>S 14>S 15>S 16>S 17>S 18>S 19>S 20>S 21>S 22>S 23>S 24>S 25>S 26>S 27>S 28>S 29>S 30>S 31>S 32>S 33>S 34>S 35>S 36>S 37>S 38>S"
cells:
  0: "^^............ffffffffff....^^^^^^^...f."
  1: "^^....o......fffffffffff.....^^^^^...fff"
  2: "^.o......wwww.fffffffff....o.........fff"
  3: ".........wwwwo.......................fff"
  4: "....-.....................---------...f."
  5: "....-----------------------.......-....."
  6: "..................................-....."
  7: "......-----------------------------....."
  8: "......-....%%%%%%.......wwwwww..______.."
  9: "......-...%%%%%%%%......wwwwww..______.."
  10: ".o....-....%%%%%%%%.....wwwwww..______.."
  11: "......-.......%%%%......................"
  12: "......-........%%%.....................^"
  13: "......-o.......%%%ffff.%%%%%..........^^"
  14: "..o...---------..fffff%%%%%%%.o.......^^"
  15: "..............-...fffff%%%%%...........^"
  16: "~~~~~......~~~~~~~~........~~~~~~~~~~~~~"
  17: "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
  18: "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
  19: "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
  20: ".......................fffff..-........."
  21: "ffff......ffff........fffff...-----.oo.."
  22: "fffffffffffffff......ffffff.........oo.."
  23: "ffffffffffffff........ffffff............"
tile_layers:
  decor:
    rows:
      0: ".*40"
      1: ".*6 meadow:24 .*33"
      2: ".*2 meadow:24 . meadow:25 .*20 meadow:40 . meadow:15 .*3 meadow:8 .*8"
      3: ".*13 meadow:21 .*9 meadow:8 .*16"
      4: ".*40"
      5: ".*40"
      6: "meadow:793*34 . meadow:793*5"
      7: ".*40"
      8: ". meadow:0 .*30 meadow:790 meadow:787 . meadow:787*2 meadow:791 .*2"
      9: ".*3 meadow:0 .*14 meadow:787*4 meadow:791 .*9 meadow:786 meadow:20 .*2 meadow:26 meadow:784 .*2"
      10: ". meadow:28 .*6 meadow:40 .*10 meadow:40 . meadow:40 meadow:784 .*9 meadow:789 meadow:785*4 meadow:788 .*2"
      11: ".*9 meadow:8 .*8 meadow:785*4 meadow:788 .*17"
      12: "meadow:793*6 . meadow:793*32 ."
      13: ".*7 meadow:23 .*28 meadow:0 .*3"
      14: ".*2 meadow:15 .*27 meadow:15 .*3 meadow:0 .*5"
      15: ".*11 meadow:8 .*28"
      16: ".*9 meadow:12 .*10 meadow:12 .*19"
      17: ".*40"
      18: ".*40"
      19: ".*40"
      20: ".*3 meadow:12 .*34 meadow:2 ."
      21: ".*17 meadow:0 .*2 meadow:8 .*7 meadow:2 .*7 meadow:54 meadow:55 .*2"
      22: ".*36 meadow:70 meadow:71 .*2"
      23: ".*40"
baked:
  format: 1
  inputs: "02515670134d25e488c7533a4f2d34e2"
  contents: "128a05d60621e657bd04e392de9176a4"
  routes:
    down-and-up:
      cost: 82.4350288425444
      cells: |
        4,2 4,3 4,4 5,5 5,6 6,7 6,8 6,9 6,10 6,11 6,12 6,13
        6,12 6,11 6,10 6,9 6,8 7,7 8,7 9,7 10,7 11,7 12,7 13,7
        14,7 15,7 16,7 17,7 18,7 19,7 20,7 21,7 22,7 23,7 24,7 25,7
        26,7 27,7 28,7 29,7 30,7 31,7 32,7 33,7 34,7 34,6 34,5 33,4
        32,4 31,4 30,4 29,4 28,4 27,4 26,5 25,5 24,5 23,5 22,5 21,5
        20,5 19,5 18,5 17,5 16,5 15,5 14,5 13,5 12,5 11,5 10,5 9,5
        8,5 7,5 6,4 5,3 4,2
  fields:
    to-exit: |
      KLUv/WTIBpUPALKMHx6wJ8MBhDBAGFZDYg5wQKEIcEpqAUKk5CZyp5RSSgHqZLVtO4nSTkSKzohhGIb/3/MvqxKRz9yaecYa2nzB
      bizaCuuiIlba7SNZSSyRpPl//j7528z7x95s2mzNjN9mnrVNmz2TADganEA86HBYUEBIIGDQJU1SgCSBgQKDg4DOqFE2Ik2SwjQG
      YAIyY2TdEqDEMMqkDLKRmiQp7LPfAUzG3ima1OAVdsiJHIEUxjFUmbFl1EWCkKGbmi7gmEV8iC0KstZEr21/RK1kMdQFhlByx0RY
      BDSXhlelJU4kSN8TWeV4kXQsRWFVTbKlsts7FnbLWKZqMbSgmsqzASyejCM5WKNRT4oJ/iXs9+Dx7HXYiaSXMmEH+SaiyhwNmCCA
      cdkUjHjgB5pQOyyHYhVLfxTlWbzhgcdZnQ+pA5xHY2qdzzC+66ydkN91QSEQEUk1dZhh2tLI0okF5+oUGLtQywx98TTCNDeDsLDT
      7yaOU2keOXJNYIv3bImDScTedjPbGyVITAvpu9uGhPI01HQ01d4IgPXhrgsszsZmo4zbjGh78XdY2gAIIHM+BpULacPprMGawpIm
      iVYqOC8VaNGj51NQVSu8Ao0uHUjsrmnjFL3UA1e8dVqrYAUxaGEMhgh53An7/yarymCuD7vfmMK9VZ5V8O0=
