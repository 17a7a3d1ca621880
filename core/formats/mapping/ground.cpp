#include "core/formats/mapping/interpreter.h"
#include "core/formats/mapping/sides.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/text/numbers.h"

namespace navkiln {
namespace {

constexpr int noTerrain = maxTerrains;

/// What a tile, value or object does to the cells that it takes. Sides are a bit each.
struct Paint {
    int terrain = noTerrain;
    bool isFirm = false; ///< A layer that blocks does so through all above it, so only another firm paint replaces it.
    bool goesByShapes = false;
    bool replacesSides = false;
    unsigned noEnter = 0;
    unsigned noExit = 0;
    unsigned fenced = 0;
    bool turns = false;
    Cover cover = Cover::Centres;
    const FeatureLayer* except = nullptr;
};

class GroundPainter {
public:
    explicit GroundPainter(Interpretation& work)
        : work_(work), level_(work.result.level), grid_(level_.grid), terrains_(grid_.cellCount(), noTerrain),
          isFirm_(grid_.cellCount()) {}

    void run() {
        paintAll(work_.matches.things(),
                 [this](const Thing& thing) { return std::pair(&thing, paintWithoutRules(thing)); });
        for (const std::vector<Match>& matches : work_.matches.byRule()) {
            paintAll(matches, [this](const Match& match) {
                return std::pair(&work_.matches.things()[match.thing], paintOfRule(match));
            });
        }
        raiseSides();
        if (work_.source.exported) {
            takeOwnAdditions(*work_.source.exported);
        }
        fillCells();
        // A game may place these while it runs, and a designer may paint them.
        for (const Terrain& terrain : work_.mapping.terrains) {
            if (level_.terrains.size() < maxTerrains) {
                indexOf(terrain.name);
            }
        }
    }

private:
    int indexOf(const std::string& wanted, const std::optional<Terrain>& suggested = {}) {
        if (wanted.empty()) {
            return noTerrain;
        }
        if (findNamed(level_.terrains, wanted) == nullptr) {
            const Terrain* defined = findNamed(work_.mapping.terrains, wanted);
            Terrain terrain = defined != nullptr                       ? *defined
                              : suggested && suggested->name == wanted ? *suggested
                                                                       : usualTerrain(wanted);
            terrain.glyph = freeGlyph(level_, terrain.glyph);
            terrain.art.reset();
            terrain.isShared = false;
            requireRoom(level_, Section::Terrains);
            level_.terrains.push_back(std::move(terrain));
        }
        return indexOfNamed(level_.terrains, wanted);
    }

    int indexOf(const Feature& feature) { return indexOf(terrainOf(feature, work_.mapping), feature.reading.terrain); }
    bool blocks(int terrain) const { return terrain != noTerrain && level_.terrains[terrain].cost == blockedCost; }
    bool isMapped(const Feature& feature) const { return work_.mapping.features.contains(feature.key); }

    /// An object's terrain is mapped as a value of that name.
    Feature featureOf(const Thing& thing) const {
        if (thing.object == nullptr) {
            return {work_.source.feature(thing.feature).key, work_.source.feature(thing.feature).reading};
        }
        const Reading& reading = thing.object->reading;
        return {{FeatureKind::Values, reading.terrain ? reading.terrain->name : std::string(1, '\0')}, reading};
    }

    /// Data beats a guess: a layer called "walls" is only art if its tiles say for themselves which of them collide.
    bool isOnlyArt(const FeatureLayer& layer, const Feature& own) {
        const auto [known, isNew] = onlyArt_.try_emplace(&layer);
        const auto saysCollision = [&](const Thing& thing) {
            const Reading* reading = thing.layer == &layer && thing.object == nullptr
                                         ? &work_.source.feature(thing.feature).reading
                                         : nullptr;
            return reading != nullptr && reading->terrain && !reading->isGuess && reading->terrain->cost == blockedCost;
        };
        if (isNew && own.reading.isGuess && !isMapped(own) && work_.mapping.guesses) {
            const auto isCollision = [](const QString& label) { return soundsLikeCollision(label.toStdString()); };
            known->second = !isCollision(own.traits.name) && std::ranges::none_of(own.traits.classes, isCollision) &&
                            std::ranges::any_of(work_.matches.things(), saysCollision);
            if (known->second) {
                work_.result.note("The layer " + shown(own.key.name) +
                                  " is not taken for walls by its name, since its tiles say which of them collide.");
            }
        }
        return known->second;
    }

    Paint paintWithoutRules(const Thing& thing) {
        if (thing.isGroundDecided) {
            return {};
        }
        const Feature own = featureOf(thing);
        static const Feature noLayer;
        const Feature& layer = thing.layerTraits != nullptr ? work_.source.feature(thing.layer->background) : noLayer;
        const bool isSolid = own.reading.terrain && own.reading.terrain->cost == blockedCost;
        const int itself = layer.reading.passes && isSolid && !isMapped(own) ? noTerrain : indexOf(own);
        int under = thing.layerTraits == nullptr || isOnlyArt(*thing.layer, layer) ? noTerrain : indexOf(layer);
        under = blocks(under) && own.reading.passes && !isMapped(layer) ? noTerrain : under;
        const Feature& decider = itself != noTerrain ? own : layer;
        const Paint paint{itself != noTerrain ? itself : under, blocks(under),
                          !isMapped(own) && !isMapped(layer) && isSolid && own.reading.terrain->name == "wall"};
        if (paint.terrain != noTerrain && decider.reading.isGuess && !isMapped(decider) &&
            (thing.object == nullptr || !thing.object->outline.empty())) {
            const std::string label = itself == noTerrain ? "the layer " + shown(layer.key.name)
                                      : thing.traits->classes.empty()
                                          ? thing.text()
                                          : shown(thing.traits->classes.front().toStdString());
            work_.tally(blocks(paint.terrain) ? "Taken for walls by name" : "Given a terrain by name", label,
                        thing.cellCount);
        }
        return paint;
    }

    int terrainOfRule(const Match& match) {
        const Effects& effects = match.rule->effects;
        const std::string name = work_.matches.filled(effects.terrain.value_or(""), match).trimmed().toStdString();
        std::optional<Terrain> suggested;
        if (effects.cost) {
            const std::string typed =
                work_.matches.filled(*effects.cost, match).trimmed().replace(',', '.').toStdString();
            const auto cost = sameIgnoringCase(typed, "blocked") ? 0 : parseNumber(typed);
            if (!cost || (*cost > 0 && (*cost < minTerrainCost || *cost > maxTerrainCost))) {
                work_.complain(match, "has " + shown(typed) + " for a cost, and gives no terrain to");
                return noTerrain;
            }
            suggested = terrainOfCost(*cost, 0, {});
            suggested->name = name.empty() ? suggested->name : name;
        } else if (effects.terrain && name.empty()) {
            work_.complain(match, "finds no name for the terrain of");
        } else if (effects.terrain && findNamed(work_.mapping.terrains, name) == nullptr && !isUsualTerrain(name)) {
            work_.tally("Not under the mapping's `terrains`, so costing 1", shown(name),
                        work_.matches.things()[match.thing].cellCount);
        }
        return suggested || !name.empty() ? indexOf({.reading = {suggested.value_or(usualTerrain(name))}}) : noTerrain;
    }

    unsigned sidesOf(const RuleText& words, const Match& match, unsigned otherwise) {
        QStringList missing;
        const QString typed = words ? work_.matches.filled(*words, match, &missing) : QString();
        const auto sides = sidesNamed(grid_.topology, typed);
        if (!sides) {
            work_.complain(match, "has " + shown(typed.toStdString()) + ", which are not sides of a " +
                                      nameOf(grid_.topology) + " cell, for");
        }
        // A property that is not there says nothing, but an empty one says "no side".
        return !words || (!missing.empty() && typed.trimmed().isEmpty()) ? otherwise : sides.value_or(otherwise);
    }

    Paint paintOfRule(const Match& match) {
        const Effects& effects = match.rule->effects;
        const unsigned all = allSides(grid_.topology);
        const auto except = work_.exceptedLayer(match);
        if (!except) {
            work_.complain(match, "finds no layer of cells " +
                                      shown(work_.matches.filled(*effects.except, match).toStdString()) +
                                      " for `except`, and takes no cell for");
            return {};
        }
        if (*except != nullptr) {
            work_.groundLayers.insert(*except);
        }
        return {terrainOfRule(match),
                true,
                effects.cover == Cover::Shapes,
                effects.enter || effects.exit,
                (all & ~sidesOf(effects.enter, match, all)) | sidesOf(effects.noEnter, match, 0),
                (all & ~sidesOf(effects.exit, match, all)) | sidesOf(effects.noExit, match, 0),
                sidesOf(effects.fence, match, 0),
                effects.turns,
                effects.cover,
                *except};
    }

    /// The items are in the order of their layers. Each layer's cells are walked once.
    template <typename Items, typename PaintOf>
    void paintAll(const Items& items, PaintOf paintOf) {
        std::vector<std::optional<Paint>> byFeature;
        const FeatureLayer* current = nullptr;
        const auto finishLayer = [&] {
            if (!byFeature.empty()) {
                paintLayer(*current, std::exchange(byFeature, {}));
            }
        };
        for (const auto& item : items) {
            const auto [thing, paint] = paintOf(item);
            if (paint.terrain == noTerrain && !paint.replacesSides &&
                (paint.noEnter | paint.noExit | paint.fenced) == 0) {
                continue;
            }
            if (thing->layer != current) {
                finishLayer();
            }
            work_.groundLayers.insert(current = thing->layer);
            if (thing->object != nullptr) {
                paintObject(*thing, paint);
                continue;
            }
            byFeature.resize(work_.source.features.size() + 1);
            std::optional<Paint>& known = byFeature[thing->feature];
            known = known ? combined(*known, paint) : paint;
        }
        finishLayer();
    }

    /// For a rule that applies to one tile several times.
    static Paint combined(const Paint& earlier, Paint later) {
        later.terrain = later.terrain != noTerrain ? later.terrain : earlier.terrain;
        later.noEnter |= later.replacesSides ? 0 : earlier.noEnter;
        later.noExit |= later.replacesSides ? 0 : earlier.noExit;
        later.fenced |= earlier.fenced;
        later.replacesSides |= earlier.replacesSides;
        return later;
    }

    void paintCell(Cell cell, const Paint& paint, Tile tile = {}) {
        if (paint.except != nullptr && paint.except->features.at(cell) != 0) {
            return;
        }
        const std::size_t offset = grid_.offsetOf(cell);
        if (paint.terrain != noTerrain && (paint.isFirm || !isFirm_[offset])) {
            terrains_[offset] = static_cast<std::uint8_t>(paint.terrain);
            isFirm_[offset] = paint.isFirm;
        }
        if (!paint.replacesSides && (paint.noEnter | paint.noExit | paint.fenced) == 0) {
            return;
        }
        const auto turned = [&](unsigned sides) {
            return paint.turns && !tile.empty() ? turnedSides(grid_.topology, sides, tile) : sides;
        };
        barred_.resize(grid_.cellCount());
        barred_[offset] = static_cast<std::uint16_t>((paint.replacesSides ? 0U : barred_[offset]) |
                                                     turned(paint.noExit) | turned(paint.noEnter) << 8U);
        for (int side = 0; paint.fenced != 0 && side < sideCount(grid_.topology); ++side) {
            if ((turned(paint.fenced) >> side & 1U) != 0) {
                level_.fences.add(grid_, {cell, side});
            }
        }
    }

    void obstruct(const Obstruction& obstruction, const Motion& motion, const Paint& paint) {
        for (const Cell cell : obstruction.cells) {
            if (grid_.contains(motion(cell))) {
                paintCell(motion(cell), paint);
            }
        }
        for (const Fence& fence : blocks(paint.terrain) ? std::span(obstruction.fences) : std::span<const Fence>()) {
            level_.fences.add(grid_, moved(fence, motion));
        }
    }

    void paintLayer(const FeatureLayer& layer, const std::vector<std::optional<Paint>>& byFeature) {
        std::set<FeatureId> isShaped;
        std::map<std::pair<int, int>, Paint> shapedTiles;
        for (FeatureId id = 1; !layer.shapes.empty() && id < byFeature.size(); ++id) {
            if (const Tile tile = work_.source.feature(id).tile;
                byFeature[id] && byFeature[id]->goesByShapes && layer.shapes.contains(tile.bits())) {
                shapedTiles[{tile.tileset(), tile.index()}] = *byFeature[id];
                isShaped.insert(id);
            }
        }
        std::vector<FeatureId> row(grid_.width);
        for (int y = 0; y < grid_.height; ++y) {
            layer.features.read({0, y}, row);
            for (int x = 0; x < grid_.width; ++x) {
                if (const std::optional<Paint>& paint = byFeature[row[x]]; paint && !isShaped.contains(row[x])) {
                    paintCell({x, y}, *paint,
                              paint->turns && layer.tiles.width() > 0 ? layer.tiles.at({x, y}) : Tile());
                }
            }
        }
        paintShapes(layer, shapedTiles);
    }

    void paintShapes(const FeatureLayer& layer, const std::map<std::pair<int, int>, Paint>& paints) {
        std::map<std::uint32_t, Obstruction> known;
        forEachCell(paints.empty() ? CellRect() : grid_.bounds(), [&](Cell cell) {
            const Tile tile = layer.tiles.at(cell);
            const auto paint = paints.find({tile.tileset(), tile.index()});
            if (paint == paints.end()) {
                return;
            }
            const auto [obstruction, isNew] = known.try_emplace(tile.bits());
            if (constexpr int farthest = 256; isNew) {
                obstruction->second = obstructionOf(grid_.topology, layer.shapes.at(tile.bits()),
                                                    CellRect{0, 0, 1, 1}.grown(farthest), OnEdge::Always);
            }
            if (obstruction->second.cells.empty() && obstruction->second.fences.empty()) {
                work_.tally(tooSmall, shown(level_.tilesets[tile.tileset()].name + ":" + std::to_string(tile.index())));
            }
            obstruct(obstruction->second, Motion::taking(grid_.topology, {}, cell), paint->second);
        });
    }

    void paintObject(const Thing& thing, Paint paint) {
        const MapObject& object = *thing.object;
        if (object.outline.empty() && !thing.isGroundDecided) {
            return;
        }
        const bool hasOwnShapes = paint.goesByShapes && !object.collision.empty();
        const std::vector<Shape>& shapes = hasOwnShapes ? object.collision : object.outline;
        if (paint.fenced == allSides(grid_.topology) && !shapes.empty()) {
            paint.fenced = 0;
            for (const Shape& shape : shapes) {
                std::ranges::for_each(sidesCrossed(grid_.topology, shape, grid_.bounds()),
                                      [&](const Fence& fence) { level_.fences.add(grid_, fence); });
            }
        }
        if (blocks(paint.terrain)) {
            work_.solidObjects.insert(&object);
        }
        if (blocks(paint.terrain) && !shapes.empty() &&
            (paint.cover == Cover::Centres || paint.cover == Cover::Shapes)) {
            const Obstruction obstruction = obstructionOf(grid_.topology, shapes, grid_.bounds(),
                                                          hasOwnShapes ? OnEdge::Always : OnEdge::TopAndLeft);
            if (obstruction.cells.empty() && obstruction.fences.empty()) {
                work_.tally(tooSmall, thing.text());
            }
            return obstruct(obstruction, {grid_.topology}, paint);
        }
        std::ranges::for_each(work_.cellsOf(object, paint.cover), [&](Cell cell) { paintCell(cell, paint); });
    }

    void raiseSides() {
        forEachCell(barred_.empty() ? CellRect() : grid_.bounds(), [&](Cell cell) {
            const unsigned bits = barred_[grid_.offsetOf(cell)];
            for (int side = 0; bits != 0 && side < sideCount(grid_.topology); ++side) {
                const Bar bar = united((bits >> side & 1U) != 0 ? Bar::Leaving : Bar::Nothing,
                                       (bits >> (side + 8) & 1U) != 0 ? Bar::Entering : Bar::Nothing);
                level_.fences.add(grid_, {cell, side, bar});
            }
        });
    }

    void takeOwnAdditions(const OwnAdditions& own) {
        forEachCell(own.terrains.bounds(), [&](Cell cell) {
            if (const FeatureId id = own.terrains.at(cell); id != 0) {
                paintCell(cell, {indexOf(work_.source.feature(id)), true});
                work_.tally("Painted in Navkiln over what the map says", shown(work_.source.feature(id).key.name));
            }
        });
        for (const Fence& fence : own.fences) {
            level_.fences.set(grid_, fence);
        }
    }

    void fillCells() {
        if (std::ranges::count(terrains_, noTerrain) > 0) {
            const Feature floor{restFeature, {usualTerrain("floor")}};
            const int rest = indexOf(floor);
            std::ranges::replace(terrains_, noTerrain,
                                 static_cast<std::uint8_t>(rest != noTerrain ? rest : indexOf("floor")));
        }
        level_.cells = {grid_.width, grid_.height};
        for (int y = 0; y < grid_.height; ++y) {
            level_.cells.write({0, y}, std::span(terrains_).subspan(grid_.offsetOf({0, y}), grid_.width));
        }
    }

    static constexpr auto tooSmall = "Solid, but too small to block a cell or a side, or off the map";

    Interpretation& work_;
    Level& level_;
    GridShape grid_;
    std::vector<std::uint8_t> terrains_;
    std::vector<bool> isFirm_;
    std::vector<std::uint16_t>
        barred_; ///< Sides that may not be left by, and above those eight, entered by. Empty until needed.
    std::map<const FeatureLayer*, bool> onlyArt_;
};

} // namespace

void layGround(Interpretation& work) {
    GroundPainter(work).run();
}

} // namespace navkiln
