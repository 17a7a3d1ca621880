#include "core/search/queries/state_search.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class StateSearchTest : public QObject {
    Q_OBJECT

    using Search = StateSearch<std::string>;
    static constexpr std::string_view solved = "12345678 ";

    static int stepsApart(std::size_t a, std::size_t b) {
        return std::abs(static_cast<int>(a % 3) - static_cast<int>(b % 3)) +
               std::abs(static_cast<int>(a / 3) - static_cast<int>(b / 3));
    }

    static std::vector<std::string> slides(const std::string& board) {
        std::vector<std::string> boards;
        for (std::size_t place = 0; place < board.size(); ++place) {
            if (stepsApart(place, board.find(' ')) == 1) {
                std::string& next = boards.emplace_back(board);
                std::swap(next[place], next[board.find(' ')]);
            }
        }
        return boards;
    }

    /// Each tile is estimated by its steps from home, counting at most `most`: 0 is uniform and 1 counts the misplaced.
    static Search::Problem eightPuzzle(const std::string& start, int most) {
        return {.start = start,
                .isGoal = [](const std::string& board) { return board == solved; },
                .expand =
                    [](const std::string& board, const Search::Offer& offer) {
                        for (const std::string& next : slides(board)) {
                            offer(next, 1);
                        }
                    },
                .estimate =
                    [most](const std::string& board) {
                        double total = 0;
                        for (std::size_t place = 0; place < board.size(); ++place) {
                            total +=
                                board[place] == ' ' ? 0 : std::min(most, stepsApart(place, solved.find(board[place])));
                        }
                        return total;
                    }};
    }

private slots:
    void betterEstimatesSolveTheEightPuzzleAsShortlyWithLessWork() {
        std::mt19937 random(1);
        for (int round = 0; round < 5; ++round) {
            std::vector<std::string> shuffle{std::string(solved)};
            while (shuffle.size() <= 15) {
                const std::vector<std::string> boards = slides(shuffle.back());
                const std::string& next = boards[randomBelow(random, static_cast<int>(boards.size()))];
                if (std::ranges::count(shuffle, next) == 0) {
                    shuffle.push_back(next);
                }
            }
            const Search uniform(eightPuzzle(shuffle.back(), 0));
            const Search misplaced(eightPuzzle(shuffle.back(), 1));
            const Search manhattan(eightPuzzle(shuffle.back(), 4));
            QVERIFY(uniform.found() && uniform.path().size() <= shuffle.size());
            QCOMPARE(misplaced.path().size(), uniform.path().size());
            QCOMPARE(manhattan.path().size(), uniform.path().size());
            QVERIFY(uniform.expanded() > misplaced.expanded() && misplaced.expanded() > manhattan.expanded());
            const std::vector<std::string> path = manhattan.path();
            for (std::size_t step = 1; step < path.size(); ++step) {
                QCOMPARE(std::ranges::count(slides(path[step - 1]), path[step]), 1);
            }
        }
    }

    void oneOfTheHardestBoardsTakes31Moves() { QCOMPARE(Search(eightPuzzle("8672543 1", 4)).path().size(), 32U); }

    void givingUpIsNotTheSameAsFindingNothing() {
        Search::Problem problem = eightPuzzle("21345678 ", 4);
        problem.mostStates = 1000;
        QVERIFY(Search(problem).outcome() == Search::Outcome::GaveUp);
        problem.expand = [](const std::string&, const Search::Offer&) {};
        QVERIFY(Search(problem).outcome() == Search::Outcome::Exhausted);
    }
};

NAVKILN_TEST_SUITE(StateSearchTest)

} // namespace navkiln::test

#include "state_search_test.moc"
