navkiln: 1
name: "The Ford"
grid: {topology: square8, width: 16, height: 7}
terrains:
  grass: {glyph: ".", cost: 1}
  road: {glyph: "=", cost: 0.5}
  shallows: {glyph: "~", cost: 4}
  water: {glyph: "#", cost: blocked}
  tower: {glyph: "T", cost: blocked}
markers:
  camp: {at: [1, 1], kind: spawn, properties: {raiders: 12}}
  village: {at: [14, 1], kind: goal}
  tower: {at: [11, 5]}
doors:
  drawbridge: {cells: [[7, 1]]}
fields:
  raid: {goals: [village]}
routes:
  watch: {via: [village, tower], loop: true, smooth: true}
cells:
  0: ".......##......."
  1: ".==============."
  2: ".......##......."
  3: "......###......."
  4: "......##........"
  5: "......~~........"
  6: ".....###........"
