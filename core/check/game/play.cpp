#include "core/check/game/play.h"

namespace navkiln {

GameVerdict playGame(const Board& board, bool wantsWinningWalk, StopToken stop) {
    using Kind = GameVerdict::Kind;
    GameSolver solver(board, {.harmless = harmlessItems(board), .stop = stop});
    Kind ifUndecided = Kind::TooLarge;
    try {
        if (!couldWinWithLastingKeys(board, {}) || !solver.canWin(GameState())) {
            const bool hasGoal = std::ranges::any_of(board.zones(), &Board::Zone::isGoal);
            return {.kind = Kind::Unwinnable, .lockout = hasGoal ? std::optional(findLockout(board)) : std::nullopt};
        }
        if (const auto loss = solver.findLoss()) {
            return {Kind::CanBeLost, losingWalk(board, solver, *loss, stop)};
        }
        ifUndecided = Kind::Sound;
        return {.played = wantsWinningWalk ? std::optional(winningWalk(board, stop)) : std::nullopt};
    } catch (const Undecided& limit) {
        return {.kind = ifUndecided, .limit = limit.what()};
    }
}

void labelEvents(Playthrough& played, std::span<const GameItem> items) {
    for (std::size_t index = 0; index < played.order.size(); ++index) {
        played.walk.events[index].label = items[played.order[index]].deedText();
    }
}

const GameItem* spenderAtEnd(const Playthrough& played, std::span<const GameItem> items) {
    const std::vector<Walk::Event>& events = played.walk.events;
    return !events.empty() && events.back().step + 1 == played.walk.cells.size() && items[played.order.back()].spends
               ? &items[played.order.back()]
               : nullptr;
}

} // namespace navkiln
