# Four levels, joined by an edge and two pairs of portals. The key in the mine opens the lighthouse yard.
#
# Try this: open the mine, and wall off the chest. The check `light-the-lamp` fails as you paint.
navkiln_world: 1
name: "Lantern Isle"
levels: ["*.yaml"]
start: {level: harbour, marker: landing}
joined: true
layout:
  harbour: [0, 0]
  headland: [24, 0]
  mine: [18, -16]
  lighthouse: [41, -15]
checks:
  light-the-lamp: {expect: completable, to: "lighthouse:lamp"}
  the-gate-matters: {expect: unreachable, to: "lighthouse:lamp", closed: ["headland:yard-gate"]}
