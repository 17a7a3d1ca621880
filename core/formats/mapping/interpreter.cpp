#include "core/formats/mapping/interpreter.h"

#include <cmath>

namespace navkiln {

SourceMap interpret(const SourceMap& source, const Mapping& mapping) {
    Interpretation work{source, mapping, {source, mapping.rules}, source};
    for (const Thing& thing : work.matches.things()) {
        for (const UnreadFeature& unread : thing.object == nullptr && !thing.isGroundDecided
                                               ? std::span(source.unread)
                                               : std::span<const UnreadFeature>()) {
            if (source.feature(thing.feature).key == unread.key && !mapping.features.contains(unread.key)) {
                throw TextError(unread.line, unread.cause);
            }
        }
    }
    layGround(work);
    makeEntries(work);
    noteDecisions(work);
    return std::move(work.result);
}

void Interpretation::complain(const Match& match, const std::string& complaint) {
    tally("The rule at line " + std::to_string(match.rule->line) + " " + complaint,
          matches.things()[match.thing].text());
}

std::optional<const FeatureLayer*> Interpretation::exceptedLayer(const Match& match) {
    if (!match.rule->effects.except) {
        return std::make_optional<const FeatureLayer*>(nullptr);
    }
    const QString name = matches.filled(*match.rule->effects.except, match).trimmed();
    for (const FeatureLayer& layer : source.featureLayers) {
        if (layer.background != 0 && layer.features.width() > 0 &&
            source.feature(layer.background).traits.name.compare(name, Qt::CaseInsensitive) == 0) {
            return &layer;
        }
    }
    return std::nullopt;
}

std::vector<Cell> Interpretation::cellsOf(const MapObject& object, Cover cover) const {
    const GridShape& grid = source.level.grid;
    std::vector<Cell> cells;
    const auto take = [&](Cell cell) { cells.push_back(cell); };
    if ((cover == Cover::Rounded || cover == Cover::Truncated) && !isHex(grid.topology)) {
        // Dividing the pixels may have left a hair less than a whole or a half.
        const auto line = [&](double at) {
            const double exact = std::round(std::clamp(at, -1e6, 1e6) * 1e6) / 1e6;
            return static_cast<int>(cover == Cover::Rounded ? std::nearbyint(exact) : std::floor(exact));
        };
        const QRectF& box = object.box;
        const Cell corner{line(box.left()), line(box.top())};
        const Cell end = cover == Cover::Rounded ? Cell{line(box.right()), line(box.bottom())}
                                                 : corner + Cell{line(box.width()), line(box.height())};
        forEachCell(CellRect{corner.x, corner.y, end.x, end.y}.intersected(grid.bounds()), take);
    } else if (object.outline.empty()) {
        const Cell cell = cellUnder(grid.topology, object.foot);
        forEachCell(CellRect::spanning(cell, cell).intersected(grid.bounds()), take);
    } else {
        const std::vector<Shape>& shapes =
            cover == Cover::Shapes && !object.collision.empty() ? object.collision : object.outline;
        cells = (cover == Cover::Touched ? cellsTouched : cellsUnder)(grid.topology, shapes, grid.bounds());
    }
    return cells;
}

} // namespace navkiln
