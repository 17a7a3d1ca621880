#include "core/formats/merge/level_merge.h"

#include "core/formats/merge/alignment.h"
#include "core/formats/text.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/level/edits/edits.h"

namespace navkiln {
namespace {

using yaml::Node;

/// One three-way merge, which takes one side wherever the two conflict.
class Merger {
public:
    Merger(const Level* base, const Level& ours, const Level& theirs, bool takesTheirs)
        : base_(base), ours_(ours), theirs_(theirs), takesTheirs_(takesTheirs) {}

    /// Throws TextError when the changes do not make a level together.
    Level merge(const QDir& folder) {
        const Node baseTree = base_ != nullptr ? yaml::entriesTree(*base_, folder) : yaml::blockMap();
        const Node ourTree = yaml::entriesTree(ours_, folder);
        const Node theirTree = yaml::entriesTree(theirs_, folder);
        Level level = yaml::readEntries(*mergeNodes(&baseTree, &ourTree, &theirTree, "", 0), folder);
        mergeCells(level);
        for (TileLayer& layer : level.tileLayers) {
            mergeTiles(level, layer);
        }
        requireKeptLayers(level);
        return level;
    }

    std::vector<MergeConflict> conflicts;

private:
    static bool same(const Node* a, const Node* b) { return a == nullptr || b == nullptr ? a == b : *a == *b; }

    /// The order of whichever side changed it, with the other's new keys after the ones that they followed.
    static std::vector<Node> mergedKeys(const Node& base, const Node& ours, const Node& theirs) {
        const auto orderOf = [](const Node& map, const Node& among) {
            std::vector<Node> keys = map.keys;
            std::erase_if(keys, [&](const Node& key) { return among.find(key.text) == nullptr; });
            return keys;
        };
        const bool leadsTheirs =
            orderOf(ours, base) == orderOf(base, ours) && orderOf(theirs, base) != orderOf(base, theirs);
        std::vector<Node> keys = (leadsTheirs ? theirs : ours).keys;
        auto position = keys.begin();
        for (const Node& key : (leadsTheirs ? ours : theirs).keys) {
            const auto known = std::ranges::find(keys, key.text, &Node::text);
            if (known == keys.end()) {
                const Node& follower = leadsTheirs ? ours : theirs;
                position = std::find_if(position, keys.end(),
                                        [&](const Node& next) { return follower.find(next.text) != nullptr; });
            }
            position = (known != keys.end() ? known : keys.insert(position, key)) + 1;
        }
        return keys;
    }

    std::optional<Node> mergeNodes(const Node* base, const Node* ours, const Node* theirs, const std::string& path,
                                   int depth) {
        const auto copy = [](const Node* node) { return node != nullptr ? std::optional(*node) : std::nullopt; };
        if (same(ours, theirs) || same(base, theirs) || same(base, ours)) {
            return copy(same(base, ours) ? theirs : ours);
        }
        // A section or a list of properties is left out when it is empty; an entry that is left out is gone.
        const bool isEntry = depth == 2 && !path.starts_with("properties/");
        const auto isMap = [&](const Node* node) { return node != nullptr ? node->kind == yaml::Kind::Map : !isEntry; };
        if (!isMap(base) || !isMap(ours) || !isMap(theirs)) {
            conflicts.push_back({ours == nullptr || theirs == nullptr
                                     ? "one side removed " + shown(path) + " and the other changed it"
                                 : base == nullptr ? "both sides added " + shown(path)
                                                   : "both sides changed " + shown(path)});
            return copy(takesTheirs_ ? theirs : ours);
        }
        const Node none = yaml::flowMap();
        const auto orNone = [&](const Node* node) -> const Node& { return node != nullptr ? *node : none; };
        Node map = yaml::flowMap();
        for (const Node& key : mergedKeys(orNone(base), orNone(ours), orNone(theirs))) {
            if (auto value =
                    mergeNodes(orNone(base).find(key.text), orNone(ours).find(key.text), orNone(theirs).find(key.text),
                               path.empty() ? key.text : path + "/" + key.text, depth + 1)) {
                map.add(key, *std::move(value));
            }
        }
        return map.items.empty() && !isEntry ? std::nullopt : std::optional(map);
    }

    /// Each of a side's entries as an index in the merged level, or past its end for those that it has lost.
    template <typename Entry>
    static std::vector<int> indicesIn(std::vector<std::string>& names, const std::vector<Entry>& entries) {
        std::vector<int> indices;
        for (const Entry& entry : entries) {
            indices.push_back(static_cast<int>(std::ranges::find(names, entry.name) - names.begin()));
            names.resize(std::max<std::size_t>(names.size(), indices.back() + 1), entry.name);
        }
        return indices;
    }

    /// `valueOf(side, cell)` is comparable across the sides 0 (base), 1 (ours) and 2 (theirs).
    template <typename ValueOf, typename Set>
    void mergeGrid(const std::string& what, ValueOf valueOf, Set set) {
        std::vector<Cell> clashes;
        forEachCell(ours_.grid, [&](Cell cell, std::size_t) {
            const auto our = valueOf(1, cell);
            const auto their = valueOf(2, cell);
            const bool isOursChanged = our != their && (base_ == nullptr || our != valueOf(0, cell));
            const bool isTheirsChanged = our != their && (base_ == nullptr || their != valueOf(0, cell));
            if (isOursChanged && isTheirsChanged) {
                clashes.push_back(cell);
            }
            set(cell, isTheirsChanged && (takesTheirs_ || !isOursChanged) ? their : our);
        });
        if (!clashes.empty()) {
            conflicts.push_back(
                {"both sides painted " + counted(clashes.size(), "cell") + what + " differently", clashes});
        }
    }

    std::array<const Level*, 3> sides() const { return {base_ != nullptr ? base_ : &ours_, &ours_, &theirs_}; }

    void mergeCells(Level& level) {
        std::vector<std::string> names;
        indicesIn(names, level.terrains);
        std::array<std::vector<int>, 3> indices;
        std::ranges::transform(sides(), indices.begin(),
                               [&](const Level* side) { return indicesIn(names, side->terrains); });
        mergeGrid(
            "", [&, all = sides()](int side, Cell cell) { return indices[side][all[side]->cells.at(cell)]; },
            [&](Cell cell, int terrain) {
                if (terrain >= std::ssize(level.terrains)) {
                    throw TextError(0, cellText(cell) + " has terrain " + shown(names[terrain]) +
                                           ", which one side removed");
                }
                level.cells.set(cell, static_cast<std::uint8_t>(terrain));
            });
    }

    void mergeTiles(const Level& level, TileLayer& layer) {
        std::vector<std::string> names;
        indicesIn(names, level.tilesets);
        std::array<std::vector<int>, 3> indices;
        std::array<const TileLayer*, 3> layers{};
        for (std::size_t side = 0; side < layers.size(); ++side) {
            indices[side] = indicesIn(names, sides()[side]->tilesets);
            layers[side] = findNamed(sides()[side]->tileLayers, layer.name);
        }
        using Placed = std::tuple<int, int, unsigned>;
        mergeGrid(
            " of tile layer " + shown(layer.name),
            [&](int side, Cell cell) {
                const Tile tile = layers[side] != nullptr ? layers[side]->tiles.at(cell) : Tile();
                return tile.empty() ? Placed(-1, 0, 0)
                                    : Placed(indices[side][tile.tileset()], tile.index(), tile.flips());
            },
            [&](Cell cell, Placed placed) {
                const auto [tileset, index, flips] = placed;
                if (tileset >= std::ssize(level.tilesets)) {
                    throw TextError(0, cellText(cell) + " has a tile of " + shown(names[tileset]) +
                                           ", which one side removed");
                }
                layer.tiles.set(cell, tileset < 0 ? Tile() : Tile(tileset, index, flips));
            });
    }

    void requireKeptLayers(const Level& level) const {
        for (const TileLayer& old : sides()[0]->tileLayers) {
            for (const Level* side : {&ours_, &theirs_}) {
                const TileLayer* layer = findNamed(side->tileLayers, old.name);
                if (layer != nullptr && findNamed(level.tileLayers, old.name) == nullptr && layer->tiles != old.tiles) {
                    throw TextError(0,
                                    "one side removed tile layer " + shown(old.name) + " and the other painted on it");
                }
            }
        }
    }

    const Level* base_;
    const Level& ours_;
    const Level& theirs_;
    bool takesTheirs_;
};

} // namespace

MergedLevels mergeLevels(const std::optional<Level>& base, const Level& ours, const Level& theirs, const QDir& folder) {
    std::optional<Level> old = base;
    MergedLevels merged{ours, theirs};
    try {
        if (old) {
            followSide(merged.ours, *old, merged.theirs);
            followSide(merged.theirs, *old, merged.ours);
        } else if (ours.grid.bounds() != theirs.grid.bounds()) {
            throw EditRefused("the two maps differ in size");
        }
        separateGlyphs(old.value_or(Level()), merged.ours, merged.theirs);
        const auto merger = [&](bool takesTheirs) {
            return Merger(old ? &*old : nullptr, merged.ours, merged.theirs, takesTheirs);
        };
        Merger first = merger(false);
        const Level level = first.merge(folder);
        return {level, first.conflicts.empty() ? level : merger(true).merge(folder), first.conflicts};
    } catch (const EditRefused& refusal) {
        return {ours, theirs, {{refusal.what()}}};
    } catch (const TextError& error) {
        return {ours, theirs, {{std::string("the changes do not fit together: ") + error.what()}}};
    }
}

} // namespace navkiln
