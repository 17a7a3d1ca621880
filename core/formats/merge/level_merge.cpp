#include "core/formats/merge/level_merge.h"

#include "core/formats/merge/alignment.h"
#include "core/formats/text.h"
#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/member_index.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/entries.h"
#include "core/level/objects.h"
#include "core/level/versions/cell_layers.h"

#include <list>

namespace navkiln {
namespace {

using yaml::MemberIndex;
using yaml::Node;

/// Whether the keys that both maps have are in another order.
bool isReordered(const MemberIndex& first, const MemberIndex& second) {
    std::vector<int> indices;
    for (const Node& key : second.keys()) {
        indices.push_back(first.indexOf(key));
    }
    std::erase(indices, -1);
    return !std::ranges::is_sorted(indices);
}

/// The leader's keys, with the follower's new ones after the ones that they followed.
std::list<const Node*> interleavedKeys(const MemberIndex& leader, const MemberIndex& follower) {
    std::list<const Node*> keys;
    std::vector<std::list<const Node*>::iterator> positions;
    for (const Node& key : leader.keys()) {
        positions.push_back(keys.insert(keys.end(), &key));
    }
    auto position = keys.begin();
    for (const Node& key : follower.keys()) {
        if (const int known = leader.indexOf(key); known >= 0) {
            position = std::next(positions[known]);
        } else {
            position =
                std::find_if(position, keys.end(), [&](const Node* next) { return follower.indexOf(*next) >= 0; });
            keys.insert(position, &key);
        }
    }
    return keys;
}

/// One three-way merge, which takes one side wherever the two conflict.
class Merger {
public:
    Merger(const Level* base, const Level& ours, const Level& theirs, bool takesTheirs)
        : base_(base), ours_(ours), theirs_(theirs), takesTheirs_(takesTheirs) {}

    /// Throws TextError or EditRefused when the changes do not make a level together.
    Level merge(const QDir& folder) {
        const Node baseTree = base_ != nullptr ? treeOf(*base_, folder) : yaml::blockMap();
        const Node ourTree = treeOf(ours_, folder);
        const Node theirTree = treeOf(theirs_, folder);
        Level level = yaml::readEntries(*mergeNodes(&baseTree, &ourTree, &theirTree, "", 0), folder);
        for (const CellLayer& layer : cellLayers(level)) {
            layer.kind == CellLayer::Kind::Fences ? mergeFences(level) : mergeLayer(level, layer);
        }
        requireKeptLayers(level);
        requireKeptTargets(level);
        return level;
    }

    std::vector<MergeConflict> conflicts;

private:
    static Node treeOf(Level level, const QDir& folder) {
        level.fences = {};
        level.ground = {};
        return yaml::entriesTree(level, folder);
    }

    static bool same(const Node* a, const Node* b) { return a == nullptr || b == nullptr ? a == b : *a == *b; }

    /// In the order of whichever side changed it.
    std::list<const Node*> mergedKeys(const MemberIndex& base, const MemberIndex& ours, const MemberIndex& theirs,
                                      const std::string& path) {
        bool leadsTheirs = isReordered(base, theirs);
        if (leadsTheirs && isReordered(base, ours)) {
            leadsTheirs = takesTheirs_;
            if (isReordered(ours, theirs)) {
                conflicts.push_back({"both sides changed the order of " + shown(path)});
            }
        }
        return leadsTheirs ? interleavedKeys(theirs, ours) : interleavedKeys(ours, theirs);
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
        const MemberIndex inBase(base);
        const MemberIndex inOurs(ours);
        const MemberIndex inTheirs(theirs);
        Node map = yaml::flowMap();
        for (const Node* key : mergedKeys(inBase, inOurs, inTheirs, path)) {
            if (auto value = mergeNodes(inBase.valueOf(*key), inOurs.valueOf(*key), inTheirs.valueOf(*key),
                                        path.empty() ? key->text : path + "/" + key->text, depth + 1)) {
                map.add(*key, *std::move(value));
            }
        }
        return map.items.empty() && !isEntry ? std::nullopt : std::optional(map);
    }

    std::array<const Level*, 3> sides() const { return {base_ != nullptr ? base_ : &ours_, &ours_, &theirs_}; }

    void mergeLayer(Level& level, const CellLayer& layer) {
        CellCodes codes;
        std::array<CellCodes::Reader, 3> readers;
        std::ranges::transform(sides(), readers.begin(), [&](const Level* side) { return codes.reader(*side, layer); });
        const CellCodes::Writer write = codes.writer(level, layer);
        std::vector<CellCode> old(level.grid.width);
        std::vector<CellCode> our = old;
        std::vector<CellCode> their = old;
        std::vector<Cell> clashes;
        for (int y = 0; y < level.grid.height; ++y) {
            readers[0]({0, y}, old);
            readers[1]({0, y}, our);
            readers[2]({0, y}, their);
            for (int x = 0; x < level.grid.width; ++x) {
                if (our[x] == their[x] || (base_ != nullptr && their[x] == old[x])) {
                    continue;
                }
                const bool isClash = base_ == nullptr || our[x] != old[x];
                if (isClash) {
                    clashes.push_back({x, y});
                }
                our[x] = isClash && !takesTheirs_ ? our[x] : their[x];
            }
            write({0, y}, our);
        }
        if (!clashes.empty()) {
            conflicts.push_back(
                {"both sides painted " + counted(clashes.size(), "cell") + layer.phrase() + " differently", clashes});
        }
    }

    void mergeFences(Level& level) {
        const Level& base = *sides()[0];
        const auto hasOtherSides = [&](const Level& side) {
            return side.grid.topology != level.grid.topology &&
                   (isHex(side.grid.topology) || isHex(level.grid.topology));
        };
        if (hasOtherSides(ours_) || hasOtherSides(theirs_)) {
            const bool followsOurs = !hasOtherSides(ours_);
            if ((followsOurs ? theirs_ : ours_).fences != base.fences) {
                throw EditRefused("one side changed the kind of grid and the other changed fences");
            }
            level.fences = (followsOurs ? ours_ : theirs_).fences;
            return;
        }
        FenceLayer old = base.fences;
        if (hasOtherSides(base)) {
            Level refitted{.grid = level.grid, .fences = old};
            refitFences(refitted, base.grid);
            old = refitted.fences;
        }
        level.fences = ours_.fences;
        std::vector<Cell> clashes;
        for (const Fence& their : changedFences(base, theirs_)) {
            const Bar our = ours_.fences.at(their.cell, their.side);
            const bool isClash = our != their.bar && (base_ == nullptr || our != old.at(their.cell, their.side));
            if (isClash) {
                clashes.push_back(their.cell);
            }
            if (!isClash || takesTheirs_) {
                level.fences.set(level.grid, their);
            }
        }
        if (!clashes.empty()) {
            conflicts.push_back({"both sides changed " + counted(clashes.size(), "fence") + " differently", clashes});
        }
    }

    /// For the markers and doors that fields name.
    void requireKeptTargets(const Level& level) const {
        std::set<EntryRef> gone;
        for (const Level* side : {&ours_, &theirs_}) {
            std::ranges::move(level.classes.empty() ? std::vector<EntryRef>() : entriesGone(*side, level),
                              std::inserter(gone, gone.end()));
        }
        for (Marker marker : std::span(level.markers).first(gone.empty() ? 0 : level.markers.size())) {
            for (const auto& [type, section] :
                 {std::pair(FieldType::Object, Section::Markers), {FieldType::Door, Section::Doors}}) {
                editFieldItems(level, marker, type, [&, within = section](const Property& item) {
                    if (gone.contains({within, item.text})) {
                        throw TextError(0, "one side removed " + shown(item.text) + ", which a field of " +
                                               shown(marker.name) + " names");
                    }
                    return true;
                });
            }
        }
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
            alignVersions(*old, merged.ours, merged.theirs);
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
