# The Mana World (github.com/themanaworld/tmwa-client-data) keeps its walls on one layer, and its warps as objects.
# Its objects of the class `spawn` are where monsters appear, so nothing is guessed from names.
topology: square8
guess: false
rules:
  # The first tile of the collision tileset means "free".
  - layer: "collision*"
    tile: "*"
    cases:
      - {tile: "*:0", nothing: true}
      - {terrain: wall}

  - object: "*"
    class: warp
    unless: {ignore: "*"}
    cover: truncated
    portal: {level: $dest_map, at: [$dest_x, $dest_y], forced: true}
