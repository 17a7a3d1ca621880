# Tuxemon (github.com/Tuxemon/Tuxemon) moves on four ways. Its tiles and its collision objects say by which sides a cell
# may be entered and left. Being pushed on by a ledge or by ice is left out: only its first step is taken.
topology: square4
guess: false
terrains:
  water: {glyph: "~", cost: blocked, color: "#5fa5cc"}
rules:
  - {tile: "*", visible: true, where: {surfable: "0"}, terrain: water}

  # Sides win over water, which makes bridges. Of two tiles with sides, the upper one counts.
  - tile: "*"
    visible: true
    where: {"enter_from|exit_from|endure|key": "*"}
    terrain: floor
    cases: &sides
      - {where: {key: slide}, enter: any}
      - where: {enter_from: ".+"}
        enter: $enter_from
        cases: &exits
          - {where: {endure: '\w+'}, exit: $endure}   # It pushes one way.
          - {where: {endure: ".+"}, exit: any}
          - {where: {exit_from: ".+"}, exit: $exit_from}
          - {exit: any}
      - {where: {exit_from: ".+"}, no_enter: $exit_from, cases: *exits}
      - {where: {key: ".+"}, enter: any, door: $key}    # A script opens these gates.
      - {terrain: wall, enter: any}

  - {object: "*", class: collision-line, fence: true}
  - {object: "*", class: collision, cover: rounded, terrain: floor, cases: *sides}

  # An event teleports from its own cells only if it asks for the player to be there.
  - object: "*"
    class: event|init
    cover: truncated
    each: {"act*": 'transition_teleport (?<map>.+?)\.tmx\s*,\s*(?<x>-?\d+)\s*,\s*(?<y>-?\d+).*'}
    cases:
      - {where: {"cond*": is char_at player}, portal: {level: $map, at: [$x, $y]}}
      - {portal: {level: $map, at: [$x, $y], anywhere: true}}
