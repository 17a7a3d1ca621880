#include "core/bake/field_codec.h"
#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"
#include "core/search/fields/live_field.h"
#include "core/search/kernels/instructions.h"
#include "core/search/queries/path_finder.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

/// The quick methods against the plain ones, which other suites hold to a naive Dijkstra.
class FastSearchTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{8};
    std::vector<LinkSpec> links_; ///< Of the last ground.

    int below(int end) { return static_cast<int>(random_() % end); }

    void dab(Ground& ground, int side) {
        const Cell corner = randomCell(random_, ground.shape);
        const auto terrain = static_cast<std::uint8_t>(below(static_cast<int>(ground.terrainCosts.size())));
        forEachCell({Topology::Square4, side, side}, [&](Cell offset, std::size_t) {
            if (ground.shape.contains(corner + offset)) {
                ground.terrain[ground.shape.offsetOf(corner + offset)] = terrain;
            }
        });
    }

    /// Large enough that `auto` gives up on the heap.
    Ground randomGround(const GridShape& shape, std::vector<double> costs, int links) {
        Ground ground{shape, std::vector<std::uint8_t>(shape.cellCount()), std::move(costs)};
        for (int count = below(300); count > 0; --count) {
            dab(ground, 1 + below(below(4) + 1) * 2);
        }
        links_.clear();
        for (int count = 0; count < links; ++count) {
            links_.push_back({randomCell(random_, shape), randomCell(random_, shape), 0.5 * (1 + below(60))});
            links_.push_back({links_.back().from, randomCell(random_, shape), 0.5 * (1 + below(4))});
        }
        ground.links = std::make_shared<LinkTable>(shape, links_);
        return ground;
    }

    Ground variedGround(int trial) {
        // Coarse ticks, fine ones, and ones that overflow 32 bits on the way.
        const std::array<std::vector<double>, 4> costs{{{1, blockedCost, 0.5, 3},
                                                        {1, blockedCost},
                                                        {1.2345678, blockedCost, 0.7654321},
                                                        {90, blockedCost, 0.1, 1000}}};
        Ground ground =
            randomGround({everyTopology[trial % 6], 30 + below(30), 30 + below(30), static_cast<Corners>(below(3))},
                         costs[trial / 6 % 4], below(2) * 4);
        ground.agentSize = below(4) == 0 ? 2 : 1;
        return ground;
    }

    void compareWithDijkstra(const CostGrid& grid, const Preprocessing& preprocessing) {
        PathFinder plain(grid);
        PathFinder quick(grid, preprocessing);
        for (int query = 0; query < 12; ++query) {
            const Cell start = randomCell(random_, grid.shape());
            const Cell goal = query == 0 ? start : randomCell(random_, grid.shape());
            const Path wanted = plain.find(start, goal, Algorithm::Dijkstra);
            const Path path = quick.find(start, goal);
            QCOMPARE(path.found, wanted.found);
            double walked = 0;
            for (std::size_t step = 1; step < path.cells.size(); ++step) {
                walked += grid.moveBetween(path.cells[step - 1], path.cells[step]).cost;
            }
            QVERIFY(std::abs(path.cost - wanted.cost) <= 1e-6 * wanted.cost &&
                    std::abs(walked - path.cost) <= 1e-9 * path.cost);
            QVERIFY(!path.found || (path.cells.front() == start && path.cells.back() == goal));

            quick.begin(start, goal, Algorithm::Auto, {});
            std::size_t slices = 1;
            for (; quick.advance(9) == nullptr; ++slices) {
            }
            QVERIFY(quick.advance(0)->cells == path.cells && 9 * slices >= quick.advance(0)->expanded);
        }
    }

private slots:
    void cleanup() { limitInstructions(bestInstructions()); }

    void autoIsExactWithAndWithoutPreprocessingAndBehindDoors() {
        for (int trial = 0; trial < 72 && !QTest::currentTestFailed(); ++trial) {
            Ground ground = variedGround(trial);
            const CostGrid grid(ground);
            const ExactPreprocessing prepared(grid);
            compareWithDijkstra(grid, {});
            compareWithDijkstra(grid, prepared.preprocessing());
            ground.closedCells.resize(80);
            std::ranges::generate(ground.closedCells, [&] { return randomCell(random_, ground.shape); });
            compareWithDijkstra(CostGrid(ground), prepared.preprocessing().afterCostsRose());
        }
    }

    void jumpTablesAreExactUnderEveryCornerRule() {
        for (int trial = 0; trial < 120 && !QTest::currentTestFailed(); ++trial) {
            const GridShape shape{Topology::Square8, 8 + below(50), 8 + below(50), static_cast<Corners>(trial % 3),
                                  std::array{std::numbers::sqrt2, 1.0, 1.5, 2.0}[trial % 4]};
            const CostGrid grid(randomGround(shape, {3, blockedCost, 3}, 0));
            const ExactPreprocessing prepared(grid);
            QVERIFY(!prepared.preprocessing().jumps.empty());
            compareWithDijkstra(grid, prepared.preprocessing());
        }
    }

    void landmarksSaveWork() {
        const CostGrid grid(randomGround({Topology::HexOddR, 120, 120}, {2, 0.5, 3}, 0));
        const ExactPreprocessing prepared(grid);
        const Path plain = PathFinder(grid).find({20, 20}, {110, 90});
        const Path guided = PathFinder(grid, prepared.preprocessing()).find({20, 20}, {110, 90});
        QVERIFY(guided.cells == plain.cells && guided.expanded < plain.expanded / 3);
    }

    void landmarksAreChosenAlikeOnAnyThreads() {

        const CostGrid grid(randomGround({Topology::Square8, 120, 90}, {2, 0.5, blockedCost}, 2));
        const ExactPreprocessing alone(grid);
        const ExactPreprocessing shared(grid, [](std::size_t count, const auto& work) {
            parallelFor(count, 2, [&](std::size_t index) { work(count - 1 - index); });
        });
        QVERIFY(std::ranges::equal(alone.preprocessing().landmarks.costs, shared.preprocessing().landmarks.costs));
        compareWithDijkstra(grid, shared.preprocessing());
    }

    void jumpsAreExactAlongAWayFarLongerThanTheHeuristicSays() {
        // Costs then outgrow the queue's buckets. The landmarks all go to the larger, open part.
        Ground ground{{Topology::Square8, 60, 130}, std::vector<std::uint8_t>(60UL * 130), {1, blockedCost}};
        forEachCell(CellRect{0, 0, 60, 60}, [&](Cell cell) {
            const bool isGap = cell.y < 59 && cell.x == (cell.y % 4 == 1 ? 0 : 59);
            ground.terrain[ground.shape.offsetOf(cell)] = cell.y % 2 == 1 && !isGap ? 1 : 0;
        });
        const CostGrid grid(ground);
        const ExactPreprocessing prepared(grid);
        const Path path = PathFinder(grid, prepared.preprocessing()).find({59, 0}, {59, 58});
        QCOMPARE(path.cost, 30 * 59 + 58);
        compareWithDijkstra(grid, prepared.preprocessing());
    }

    void preparingDoesNotSlowAQueryAcrossOpenGround() {
        const CostGrid grid(Ground{{Topology::Square4, 90, 90}, std::vector<std::uint8_t>(90UL * 90), {1}});
        const ExactPreprocessing prepared(grid);
        QCOMPARE(PathFinder(grid, prepared.preprocessing()).find({3, 3}, {83, 73}).expanded, 151U);
    }

    void everyInstructionSetGivesTheSameBytes() {
        for (int trial = 0; trial < 24; ++trial) {
            const CostGrid grid(variedGround(trial));
            const std::array ends{randomCell(random_, grid.shape()), randomCell(random_, grid.shape())};
            const auto resultsWith = [&](Instructions form) {
                limitInstructions(form);
                return std::pair(encodeField(FlowField(grid, ends), grid),
                                 PathFinder(grid).find(ends[0], ends[1]).cells);
            };
            const auto portable = resultsWith(Instructions::Portable);
            QVERIFY(instructionsInUse() == Instructions::Portable);
            QVERIFY(resultsWith(Instructions::Vectors) == portable && resultsWith(Instructions::Avx2) == portable);
        }
    }

    /// An expensive step queues its cell early, so a label can be nearer to overflowing than its bucket says.
    void fieldsAreExactWhereTheirCostsJustOutgrowNarrowLabels() {
        for (int trial = 0; trial < 300; ++trial) {
            const GridShape shape{everyTopology[trial % 6], 4 + below(40), 2};
            Ground ground{shape, std::vector<std::uint8_t>(shape.cellCount()), {100.0 + below(900), 0.1, 90}};
            std::ranges::generate(ground.terrain, [&] { return std::array<std::uint8_t, 5>{0, 0, 1, 2, 2}[below(5)]; });
            const CostGrid grid(ground);
            const std::array goals{Cell{0, 0}};
            const FlowField field(grid, goals);
            PathFinder plain(grid);
            forEachCell(shape.bounds(), [&](Cell cell) {
                const double wanted = plain.find(cell, goals[0], Algorithm::Dijkstra).cost;
                QVERIFY2(std::abs(field.costAt(cell) - wanted) < 0.01, qPrintable(QString::number(trial)));
            });
        }
    }

    void aRepairedFieldIsTheSameBytesAsANewOne() {
        std::size_t repairs = 0;
        for (int trial = 0; trial < 48; ++trial) {
            Ground ground = variedGround(trial);
            const std::vector goals{randomCell(random_, ground.shape), randomCell(random_, ground.shape)};
            LiveField live;
            for (int edit = 0; edit < 25; ++edit) {
                dab(ground, 1 + below(4));
                ground.closedCells.assign(edit % 5 == 3 ? 1 : 0, links_.empty() || edit == 3 ? goals[0] : links_[0].to);
                if (edit % 10 == 9) {
                    links_.push_back({randomCell(random_, ground.shape), goals[1], 2});
                    ground.links = std::make_shared<LinkTable>(ground.shape, links_);
                    ground.terrainCosts[0] += 1;
                }
                const CostGrid grid(ground);
                QVERIFY(encodeField(live.update(grid, goals), grid) == encodeField(FlowField(grid, goals), grid));
            }
            repairs += live.repairs();
        }
        QVERIFY(repairs > 900);
    }
};

NAVKILN_TEST_SUITE(FastSearchTest)

} // namespace navkiln::test

#include "fast_search_test.moc"
