#include "core/search/prepared/jump_table.h"

#include "core/search/prepared/jump_search.h"

namespace navkiln {

LargeArray<JumpRow> makeJumpTable(const CostGrid& grid) {
    const Layout& layout = grid.layout();
    if (grid.shape().topology != Topology::Square8 || grid.hasLinks() || !whyNoJumpPoints(grid).empty() ||
        TickCosts(grid).maxStep > JumpSearch::maxStep) {
        return {};
    }
    const JumpScanner scanner(grid);
    const std::uint8_t* moves = grid.steps(Way::Out);
    LargeArray<JumpRow> table(layout.size());
    // A diagonal reads the straight lines that fan out from it, so those come first.
    for (int direction = 0; direction < 8; ++direction) {
        const CellIndex offset = layout.offsets(0)[direction];
        for (std::size_t done = 0; done < table.size(); ++done) {
            const std::size_t cell = offset > 0 ? table.size() - 1 - done : done;
            if ((moves[cell] >> direction & 1U) == 0) {
                continue;
            }
            const JumpRow& next = table[cell + offset];
            const bool isJumpPoint = scanner.forcedTurns(moves[cell], moves[cell + offset], direction) != 0 ||
                                     (direction >= 4 && (next[direction - 4] > 0 || next[(direction - 3) % 4] > 0));
            table[cell][direction] =
                static_cast<std::int16_t>(isJumpPoint ? 1 : next[direction] + (next[direction] > 0 ? 1 : -1));
        }
    }
    return table;
}

} // namespace navkiln
