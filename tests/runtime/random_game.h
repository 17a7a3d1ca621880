#pragma once

#include <navkiln/runtime.hpp>

#include <array>
#include <limits>
#include <vector>

// C++11, and with no random numbers from the standard library, so that every toolchain plays the same game.
// NOLINTBEGIN(modernize-*)
namespace navkiln {
namespace test {

class Dice {
public:
    explicit Dice(uint64_t seed) : state_(seed) {}

    int below(int count) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<int>((state_ >> 33U) % static_cast<unsigned>(count));
    }

private:
    uint64_t state_;
};

/// A generated map, as a game would hold it.
struct GameMap {
    static const std::array<navkiln_terrain, 4>& terrains() {
        static const std::array<navkiln_terrain, 4> all{
            {{"grass", 1}, {"road", 0.5}, {"mud", 2.7}, {"wall", std::numeric_limits<double>::infinity()}}};
        return all;
    }

    GameMap(Dice& dice, int32_t chosen, int32_t cornerRule)
        : topology(chosen), corners(cornerRule), cells(static_cast<size_t>(width) * height), fences(cells.size()) {
        for (uint8_t& cell : cells) {
            cell = static_cast<uint8_t>(dice.below(2) == 0 ? dice.below(4) : 0);
        }
    }

    api::Cell anyCell(Dice& dice) const { return {dice.below(width), dice.below(height)}; }
    api::Cell innerCell(Dice& dice) const { return {1 + dice.below(width - 2), 1 + dice.below(height - 2)}; }

    api::Level build() const {
        navkiln_map map = api::sized<navkiln_map>();
        map.width = width;
        map.height = height;
        map.topology = topology;
        map.corners = corners;
        map.cells = cells.data();
        map.fences = fences.data();
        map.terrains = terrains().data();
        map.terrain_count = terrains().size();
        return *api::Level::create(map);
    }

    /// Paints a cell, sets a fence, or moves a link.
    void changeAtRandom(Dice& dice, api::Level& level) const {
        const api::Cell cell = innerCell(dice);
        const int kind = dice.below(8);
        const int choice = dice.below(4);
        if (kind < 5) {
            level.setCells({cell}, terrains()[choice].name);
        } else if (kind < 7) {
            level.setFence(cell, dice.below(4), choice);
        } else {
            level.setLink(choice < 2 ? "lift" : "rope", cell, anyCell(dice), 0.5 + choice, choice % 2 == 0);
        }
    }

    /// A new level that is as the other is now.
    api::Level copyOf(const api::Level& level) const {
        GameMap now = *this;
        for (size_t offset = 0; offset < cells.size(); ++offset) {
            const api::Cell cell{static_cast<int32_t>(offset) % width, static_cast<int32_t>(offset) / width};
            for (now.cells[offset] = 0; terrains()[now.cells[offset]].name != std::string(level.terrainAt(cell));) {
                ++now.cells[offset];
            }
            now.fences[offset] = static_cast<uint8_t>(level.fencesAt(cell));
        }
        api::Level copy = now.build();
        for (const char* name : level.names(NAVKILN_LINK)) {
            const navkiln_link link = *level.link(name);
            navkiln_set_link(copy.get(), name, &link);
        }
        return copy;
    }

    int32_t width = 40;
    int32_t height = 30;
    int32_t topology;
    int32_t corners;
    std::vector<uint8_t> cells;
    std::vector<uint8_t> fences;
};

} // namespace test
} // namespace navkiln
// NOLINTEND(modernize-*)
