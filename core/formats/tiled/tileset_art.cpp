#include "core/formats/tiled/tileset_art.h"

#include "core/formats/text.h"
#include "core/level/art/edge_marks.h"
#include "core/level/entries.h"

#include <QColor>
#include <QJsonArray>

namespace navkiln::tiled {
namespace {

std::vector<EdgeColor> colorsOf(const std::vector<Fields>& listed) {
    std::vector<EdgeColor> colors;
    for (const Fields& fields : std::span(listed).first(std::min<std::size_t>(listed.size(), maxTerrains))) {
        const QColor color(fields.object()["color"].toString());
        colors.push_back({freeNameAmong(colors, fields.text("name").empty() ? "colour" : fields.text("name")), "",
                          color.isValid() ? std::optional(color.rgb() & 0xFFFFFFU) : std::nullopt});
    }
    return colors;
}

/// Returns false, and adds nothing, for marks that the set cannot have.
bool addMarks(EdgeSet& set, int tile, std::vector<int> marks) {
    const bool isSound =
        marks.size() == edgePlaces && std::ranges::min(marks) >= 0 && std::ranges::max(marks) <= std::ssize(set.colors);
    if (isSound) {
        set.tiles[tile] = std::move(marks);
    }
    return isSound;
}

std::optional<EdgeSet> wangSetOf(const Fields& fields) {
    EdgeSet set{fields.text("name"), colorsOf(fields.list("colors"))};
    for (const Fields& tile : fields.list("wangtiles")) {
        std::vector<int> marks;
        std::ranges::transform(tile.object()["wangid"].toArray(), std::back_inserter(marks),
                               [](const QJsonValue& mark) { return mark.toInt(-1); });
        if (!addMarks(set, tile.whole("tileid", 0, maxTileIndex), std::move(marks))) {
            return std::nullopt;
        }
    }
    return set;
}

/// Before Tiled 1.5, a tile named the terrains of its NW, NE, SW and SE corners, with a gap or -1 for none.
EdgeSet oldTerrainsOf(const TilesetEntry& entry) {
    EdgeSet set{"Terrains", colorsOf(entry.tileset.list("terrains"))};
    for (const auto& [id, tile] : entry.tiles) {
        const QJsonArray corners = tile.object()["terrain"].toArray();
        const auto at = [&](int corner) { return std::min<int>(corners[corner].toInt(-1), maxTerrains) + 1; };
        if (corners.size() == 4) {
            addMarks(set, id, {0, at(1), 0, at(3), 0, at(2), 0, at(0)});
        }
    }
    return set;
}

Element& tileElement(Element& tileset, int id) {
    const auto found = std::ranges::find_if(
        tileset.children, [&](const Element& child) { return child.tag == "tile" && child.number(u"id") == id; });
    return found != tileset.children.end() ? *found : tileset.add({"tile", {{"id", QString::number(id)}}});
}

Element wangSetElement(const EdgeSet& set) {
    unsigned used = 0;
    Element element{"wangset", {{"name", QString::fromStdString(set.name)}, {"type", ""}, {"tile", "-1"}}};
    for (const EdgeColor& color : set.colors) {
        element.add(
            {"wangcolor",
             {{"name", QString::fromStdString(color.name)},
              {"color", (color.color ? QColor(*color.color)
                                     : QColor::fromHsv(static_cast<int>(element.children.size()) * 137 % 360, 255, 255))
                            .name()},
              {"tile", "-1"},
              {"probability", "1"}}});
        used |= placesUsedBy(set, static_cast<int>(element.children.size()));
    }
    element.set("type", used == edgeCorners ? "corner" : used == edgeSides ? "edge" : "mixed");
    for (const auto& [tile, marks] : set.tiles) {
        QStringList numbers;
        std::ranges::for_each(marks, [&](int mark) { numbers << QString::number(mark); });
        element.add({"wangtile", {{"tileid", QString::number(tile)}, {"wangid", numbers.join(',')}}});
    }
    return element;
}

} // namespace

void readTilesetArt(const TilesetEntry& entry, Tileset& tileset, SourceMap& source) {
    const auto add = [&](EdgeSet set) {
        set.name = freeNameAmong(tileset.edgeSets, set.name.empty() ? "edges" : set.name);
        tileset.edgeSets.resize(tileset.edgeSets.size() + (set.tiles.empty() ? 0 : 1), set);
    };
    for (const Fields& fields : entry.tileset.list("wangsets")) {
        if (std::optional<EdgeSet> set = wangSetOf(fields)) {
            add(std::move(*set));
        } else {
            source.remark("The terrain set " + shown(fields.text("name")) + " of " + shown(tileset.name) +
                          " is damaged or from before Tiled 1.5, and is left out.");
        }
    }
    add(oldTerrainsOf(entry));
    for (const auto& [id, tile] : entry.tiles) {
        if (const double weight = std::clamp(tile.number("probability", 1), 0.0, maxTileWeight); weight != 1) {
            tileset.weights[id] = weight;
        }
        for (const Fields& frame : tile.list("animation")) {
            Animation& animation = tileset.animations[id];
            animation.tiles.push_back(frame.whole("tileid", 0, maxTileIndex));
            animation.milliseconds.push_back(
                static_cast<int>(std::clamp<double>(frame.number("duration"), 1, longestFrame)));
        }
    }
}

void writeTilesetArt(const Tileset& tileset, Element& element) {
    for (const auto& [id, weight] : tileset.weights) {
        tileElement(element, id).setNumber("probability", weight);
    }
    for (const auto& [id, animation] : tileset.animations) {
        Element& frames = tileElement(element, id).add({"animation"});
        for (std::size_t frame = 0; frame < animation.tiles.size(); ++frame) {
            frames.add({"frame",
                        {{"tileid", QString::number(animation.tiles[frame])},
                         {"duration", QString::number(animation.lengthOf(frame))}}});
        }
    }
    if (!tileset.edgeSets.empty()) {
        std::ranges::transform(tileset.edgeSets, std::back_inserter(element.add({"wangsets"}).children),
                               wangSetElement);
    }
}

} // namespace navkiln::tiled
