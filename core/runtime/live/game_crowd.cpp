#include "core/runtime/live/game_crowd.h"

#include "core/crowd/steering.h"

namespace navkiln::runtime {

void GameCrowd::place(Unit& unit, Point position) {
    unit.placeAt(level_.placement().topology, cellAt(level_.placement().topology, position));
    unit.position = position;
    unit.leastToGo = blockedCost;
    leaveWall(level_.maps(agent_).lease()->grid(), unit);
}

void GameCrowd::remove(Unit& unit) {
    stop(unit);
    inLinks_.erase(unit.id);
    solver_.remove(unit);
}

void GameCrowd::stop(Unit& unit) {
    if (unit.group == onPath) {
        paths_.erase(unit.id);
    } else if (unit.group >= firstField && --guides_[unit.group - firstField].followers == 0) {
        guides_[unit.group - firstField] = {};
    }
    unit.group = standing;
    unit.wanted = {};
    unit.headedSides = 0;
    unit.stranded = false;
    unit.toGo = unit.leastToGo = blockedCost;
    unit.patience = 1;
}

void GameCrowd::follow(Unit& unit, const GameField& field) {
    if (unit.group >= firstField && guides_[unit.group - firstField].field == &field) {
        return;
    }
    stop(unit);
    auto guide = std::ranges::find(guides_, &field, &Guide::field);
    if (guide == guides_.end()) {
        guide = std::ranges::find(guides_, nullptr, &Guide::field);
        guide = guide != guides_.end() ? guide : guides_.emplace(guide);
        *guide = {&field, 0, field.revision()};
    }
    ++guide->followers;
    unit.group = firstField + static_cast<std::uint32_t>(guide - guides_.begin());
}

void GameCrowd::follow(Unit& unit, std::span<const Cell> cells) {
    stop(unit);
    paths_.emplace(unit.id, cells);
    unit.group = onPath;
}

void GameCrowd::advance(double seconds) {
    events_.clear();
    solver_.tidy();
    const Lease map = level_.maps(agent_).lease();
    takeUpChanges(map);
    const int steps = solver_.stepsFor(seconds);
    for (int done = 0; done < steps; ++done) {
        step(map, seconds / steps);
    }
}

void GameCrowd::takeUpChanges(const Lease& map) {
    bool isMeasureNew = std::exchange(version_, map->version()) != map->version();
    if (isMeasureNew) {
        std::ranges::for_each(solver_.units(), [&](Unit& unit) { leaveWall(map->grid(), unit); });
        for (auto& [id, path] : paths_) {
            path.noteMapChange();
        }
        std::ranges::for_each(guides_, [](Guide& guide) { guide.aroundJams.reset(); });
    }
    for (Guide& guide : guides_) {
        isMeasureNew = (guide.field != nullptr &&
                        std::exchange(guide.revision, guide.field->revision()) != guide.field->revision()) ||
                       isMeasureNew;
    }
    if (isMeasureNew) {
        measureAgain();
    }
}

void GameCrowd::measureAgain() {
    for (Unit& unit : solver_.units()) {
        if (unit.group >= firstField) {
            unit.measureBy(guides_[unit.group - firstField]);
        }
    }
}

void GameCrowd::step(const Lease& map, double seconds) {
    const CostGrid& grid = map->grid();
    const std::span units = solver_.units();
    outcomes_.assign(units.size(), Outcome::Nothing);
    solver_.plan(grid.shape().topology, seconds,
                 [&](Unit& unit) { outcomes_[&unit - units.data()] = steer(grid, seconds, unit); });
    reportLinksLeft();
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (outcomes_[index] != Outcome::Nothing) {
            report(map, seconds, units[index], outcomes_[index]);
        }
    }
    solver_.move(grid, seconds);
    if (routing_ == Routing::Congestion && congestion_.note(grid.layout(), units, seconds)) {
        routeAroundJams(grid);
    }
}

GameCrowd::Outcome GameCrowd::steer(const CostGrid& grid, double seconds, Unit& unit) {
    if (unit.group == standing) {
        return Outcome::Nothing;
    }
    const std::optional<Signpost> signpost = unit.group == onPath ? paths_.find(unit.id)->second.from(grid, unit.cell)
                                                                  : guides_[unit.group - firstField].at(unit.cell);
    if (!signpost || hasArrived(grid.shape().topology, *signpost, unit)) {
        return signpost ? Outcome::Arrived : Outcome::NeedsWay;
    }
    const bool wasStranded = unit.stranded;
    navkiln::follow(grid, *signpost, seconds, unit);
    return unit.transit                    ? Outcome::EnteredTransit
           : unit.stranded && !wasStranded ? Outcome::Stranded
                                           : Outcome::Nothing;
}

void GameCrowd::report(const Lease& map, double seconds, Unit& unit, Outcome outcome) {
    if (outcome == Outcome::NeedsWay) {
        if (paths_.find(unit.id)->second.findWay(unit.cell, finder_.on(map), map->reach(), reachScratch_)) {
            unit.leastToGo = blockedCost;
        }
        outcome = steer(map->grid(), seconds, unit);
    }
    if (outcome == Outcome::Arrived) {
        events_.push_back({unit.id, NAVKILN_UNIT_ARRIVED});
        stop(unit);
    } else if (outcome == Outcome::Stranded) {
        events_.push_back({unit.id, NAVKILN_UNIT_STRANDED});
    } else if (outcome == Outcome::EnteredTransit && unit.transit->link != noLink) {
        const char* link = terminated(map->linkName(unit.transit->link));
        if (const auto last = inLinks_.find(unit.id); last != inLinks_.end()) {
            events_.push_back({unit.id, NAVKILN_UNIT_LEFT_LINK, last->second});
        }
        events_.push_back({unit.id, NAVKILN_UNIT_ENTERED_LINK, inLinks_[unit.id] = link});
    }
}

void GameCrowd::reportLinksLeft() {
    std::erase_if(inLinks_, [&](const auto& entry) {
        const bool hasLeft = !solver_.find(entry.first)->transit;
        if (hasLeft) {
            events_.push_back({entry.first, NAVKILN_UNIT_LEFT_LINK, entry.second});
        }
        return hasLeft;
    });
}

void GameCrowd::routeAroundJams(const CostGrid& grid) {
    for (Guide& guide : guides_) {
        if (guide.field != nullptr && !guide.field->flees()) {
            // The field may count some doors as closed.
            const nav::Recipe& recipe = guide.field->recipe();
            const Lease own = recipe.closedDoors.empty() ? Lease() : level_.maps(agent_, recipe.closedDoors).lease();
            guide.aroundJams.emplace(congestion_.priced(recipe.closedDoors.empty() ? grid : own->grid()), recipe.cells);
        }
    }
    measureAgain();
}

} // namespace navkiln::runtime
