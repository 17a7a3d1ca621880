#include "core/level/schema/describe.h"

// Every key of a level file. docs/architecture.md says how to add one.

namespace navkiln::schema {
namespace {

constexpr int farthestCell = 1 << 29;
constexpr Details terrainCost{.lowest = minTerrainCost, .highest = maxTerrainCost, .word = "blocked"};
constexpr Details agentCosts{
    .refersTo = Section::Terrains, .lowest = minTerrainCost, .highest = maxTerrainCost, .word = "blocked"};
constexpr Details diagonalRange{.lowest = 1, .highest = 2, .label = "Diagonal", .hint = "√2"};
constexpr Details terrainTiles{.refersTo = Section::Terrains, .highest = maxTileIndex};
constexpr Details tileOffset{.lowest = -maxTilePixels, .highest = maxTilePixels};
constexpr Details keyToHold{.hint = "none"};
constexpr Details abilityKey{.label = "Needs key", .hint = "none"};
constexpr Details queryAgent{.refersTo = Section::Agents, .hint = "(the first)"};
constexpr Details closedDoors{.refersTo = Section::Doors};
constexpr Details filePath{.type = Type::Path};
constexpr Details markerSize{
    .type = Type::Pair, .lowest = 1, .highest = maxGridSide, .label = "Width", .secondLabel = "Height"};
constexpr Details pixelPlace{.lowest = -farthestPixel, .highest = farthestPixel};
constexpr Details fieldBound{.lowest = -largestFieldBound, .highest = largestFieldBound, .hint = "any"};
constexpr Details stampNumbers{.highest = maxTileIndex};
constexpr unsigned sharedFlag = NoRow | NotExported;

template <typename Owner>
Member<Owner> tileSize(std::string_view widthLabel, std::string_view heightLabel) {
    const auto read = [](const Owner& owner) { return Pixels{owner.tileWidth, owner.tileHeight}; };
    const auto write = [](Owner& owner, Pixels size) {
        owner.tileWidth = size.x;
        owner.tileHeight = size.y;
    };
    const Details details{.lowest = 1, .highest = maxTilePixels, .label = widthLabel, .secondLabel = heightLabel};
    return {"tile_size", 2, read, write, Required, details};
}

const Description gridKeys = describe<GridShape>({
    {"topology", &GridShape::topology, Required | BakedByHand | NoRow},
    {"width", &GridShape::width, Required | BakedByHand | NoRow, {.lowest = 1, .highest = maxGridSide}},
    {"height", &GridShape::height, Required | BakedByHand | NoRow, {.lowest = 1, .highest = maxGridSide}},
    {"corners", &GridShape::corners, BakedByHand},
    {"diagonal_cost", &GridShape::diagonalCost, BakedByHand, diagonalRange},
});

const Description viewKeys = describe<View>({
    tileSize<View>("Cell width", "Cell height"),
    {"hex_side", &View::hexSide, NoRow, {.highest = maxTilePixels}},
    {"isometric", &View::isometric},
});

const Description artKeys = describe<TerrainArt>({
    {"tileset", &TerrainArt::tileset, Required | NoRow, {.refersTo = Section::Tilesets}},
    {"tile", &TerrainArt::tile, AlwaysWritten, {.highest = maxTileIndex, .label = "First tile"}},
    {"pattern", &TerrainArt::pattern},
    {"variants", &TerrainArt::variants, Optional, {.highest = maxTileIndex, .hint = "none"}},
    {"under", &TerrainArt::under, Optional, {.refersTo = Section::Terrains, .hint = "(nothing)"}},
    {"joins", &TerrainArt::joins, Optional, {.refersTo = Section::Terrains}},
});

const Description terrainKeys = describe<Terrain>({
    {"glyph", &Terrain::glyph, Required | Quoted},
    {"cost", &Terrain::cost, AlwaysWritten | NeverNull | BakedByHand, terrainCost},
    {"key", &Terrain::key, Optional, abilityKey},
    {"color", &Terrain::color, NotExported},
    {"art", &Terrain::art, NotExported, {.record = &artKeys}},
    {"properties", &Terrain::properties},
    {"shared", &Terrain::isShared, sharedFlag},
});

const Description agentKeys = describe<Agent>({
    {"size", &Agent::size, BakedByHand, {.lowest = 1, .highest = maxAgentSize}},
    {"costs", &Agent::costs, BakedByHand, agentCosts},
    {"ignores_fences", &Agent::ignoresFences, Baked},
    {"shared", &Agent::isShared, sharedFlag},
});

const Description searchKeys = describe<SearchSettings>({
    {"heuristic", &SearchSettings::heuristic},
    {"scale", &SearchSettings::scale, Optional, {.highest = maxScale, .word = "auto", .hint = "auto"}},
    {"weight", &SearchSettings::weight, Optional, {.highest = maxWeight}},
});

const Description markerObjectKeys = describe<MarkerObject>({
    {"id", &MarkerObject::id, Quoted},
    {"layer", &MarkerObject::layer},
    {"points", &MarkerObject::points, Quoted},
});

const Description spriteKeys = describe<TileSprite>({
    {"tileset", &TileSprite::tileset, Required, {.refersTo = Section::Tilesets}},
    {"tile", &TileSprite::tile, AlwaysWritten, {.highest = maxTileIndex}},
    {"block", &TileSprite::block, Optional, {.type = Type::Pair, .lowest = 1, .highest = maxSpriteBlock}},
    {"offset", &TileSprite::offset, Optional, pixelPlace},
    {"size", &TileSprite::size, Optional, {.highest = 1 << 16}},
    {"flip_x", &TileSprite::flipsAcross},
    {"flip_y", &TileSprite::flipsDown},
    {"rotation", &TileSprite::rotation, Optional, {.lowest = -360, .highest = 360}},
});

const Description classFieldKeys = describe<ClassField>({
    {"type", &ClassField::type, Required | Shorthand | WrittenShort},
    {"list", &ClassField::isList},
    {"default", &ClassField::fallback},
    {"choices", &ClassField::choices},
    {"min", &ClassField::lowest, Optional, fieldBound},
    {"max", &ClassField::highest, Optional, fieldBound},
});

const Description classKeys = describe<ObjectClass>({
    {"sprite", &ObjectClass::sprite, Optional, {.record = &spriteKeys}},
    {"icon", &ObjectClass::icon},
    {"color", &ObjectClass::color},
    {"kind", &ObjectClass::kind},
    {"size", &ObjectClass::size, Optional, markerSize},
    {"reach", &ObjectClass::reach},
    {"fields", &ObjectClass::fields, Block, {.record = &classFieldKeys}},
    {"shared", &ObjectClass::isShared, sharedFlag},
});

const Description objectLayerKeys = describe<ObjectLayer>({
    {"visible", &ObjectLayer::visible},
    {"locked", &ObjectLayer::locked},
    {"below",
     &ObjectLayer::below,
     Optional,
     {.refersTo = Section::TileLayers, .label = "Drawn under", .hint = "(over all layers)"}},
    {"properties", &ObjectLayer::properties},
});

const Description markerKeys = describe<Marker>({
    {"at", &Marker::at, Required | BakedByHand},
    {"size", &Marker::size, Baked, markerSize},
    {"class", &Marker::className, Optional, {.refersTo = Section::Classes, .hint = "(none)"}},
    {"layer", &Marker::layer, Optional, {.refersTo = Section::ObjectLayers, .hint = "(none)"}},
    {"kind", &Marker::kind},
    {"reach", &Marker::reach, Baked},
    {"key", &Marker::key, Optional, keyToHold},
    {"object", &Marker::object, Optional, {.record = &markerObjectKeys}},
    {"sprite", &Marker::sprite, Optional, {.record = &spriteKeys}},
    {"properties", &Marker::properties},
});

const Description doorKeys = describe<Door>({
    {"cells", &Door::cells, Required | BakedByHand},
    {"key", &Door::key, Optional, keyToHold},
    {"spends_key", &Door::spendsKey},
    {"properties", &Door::properties},
});

const Description linkKeys = describe<Link>({
    {"from", &Link::from, Required | BakedByHand},
    {"to", &Link::to, Required | BakedByHand},
    {"cost", &Link::cost, Required | BakedByHand, {.highest = maxLinkCost}},
    {"two_way", &Link::twoWay, BakedByHand, {.label = "Two-way"}},
    {"key", &Link::key, Optional, abilityKey},
    {"properties", &Link::properties},
});

const Description destinationKeys = describe<Destination>({
    {"level", &Destination::level, Required, {.label = "To level"}},
    {"at",
     &Destination::at,
     Optional,
     {.type = Type::Pair,
      .lowest = -farthestCell,
      .highest = farthestCell,
      .label = "To cell",
      .hint = "(its marker)"}},
    {"marker", &Destination::marker, Optional, {.label = "To marker", .hint = "(its cell)"}},
});

const Description portalKeys = describe<Portal>({
    {"cells", &Portal::cells, Optional, {.hint = "none"}},
    {"anywhere", &Portal::anywhere},
    {"to", &Portal::to, Required, {.record = &destinationKeys}},
    {"forced", &Portal::forced},
    {"cost", &Portal::cost, Optional, {.highest = maxLinkCost}},
    {"key", &Portal::key, Optional, abilityKey},
    {"properties", &Portal::properties},
});

const Description fieldKeys = describe<Field>({
    {"goals", &Field::goals, Required | BakedByHand, {.refersTo = Section::Markers, .fewest = 1}},
    {"agent", &Field::agent, BakedByHand, queryAgent},
    {"closed", &Field::closed, BakedByHand, closedDoors},
});

const Description routeKeys = describe<Route>({
    {"via", &Route::via, Required | BakedByHand, {.refersTo = Section::Markers, .fewest = 2}},
    {"loop", &Route::loop, BakedByHand},
    {"agent", &Route::agent, BakedByHand, queryAgent},
    {"closed", &Route::closed, BakedByHand, closedDoors},
    {"smooth", &Route::smooth, BakedByHand},
});

const Description checkKeys = describe<Check>({
    {"expect", &Check::expect, Required},
    {"from", &Check::from, Essential, {.refersTo = Section::Markers}},
    {"sides", &Check::sides, Optional, {.refersTo = Section::Markers, .fewest = 2}},
    {"to", &Check::to, Essential, {.refersTo = Section::Markers}},
    {"class", &Check::className, Essential, {.refersTo = Section::Classes}},
    {"tolerance", &Check::tolerance, Optional, {.label = "Tolerance, %", .hint = "10"}},
    {"agent", &Check::agent, Optional, queryAgent},
    {"closed", &Check::closed, Optional, closedDoors},
    {"min_cost", &Check::minCost, Optional, {.hint = "any"}},
    {"max_cost", &Check::maxCost, Optional, {.hint = "any"}},
});

const Description ruleKeys = describe<RuleSetting>({
    {"severity", &RuleSetting::severity, Required | Shorthand},
    {"reason", &RuleSetting::reason},
});

const Description acceptanceKeys = describe<Acceptance>({
    {"rule", &Acceptance::rule, Required | NoRow},
    {"about", &Acceptance::about},
    {"at", &Acceptance::at, NoRow},
    {"reason", &Acceptance::reason, Required | Quoted},
});

using Renames = std::map<std::string, std::string>;

Member<FeatureTerrains> features(FeatureKind kind) {
    const auto read = [kind](const FeatureTerrains& mapping) {
        Renames ofKind;
        for (const auto& [feature, terrain] : mapping) {
            if (feature.kind == kind) {
                ofKind[feature.name] = terrain;
            }
        }
        return ofKind;
    };
    const auto write = [kind](FeatureTerrains& mapping, const Renames& ofKind) {
        const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
        for (const auto& [name, terrain] : ofKind) {
            FeatureKey feature{kind, name};
            if (kind == FeatureKind::Colors) {
                std::ranges::transform(name, feature.name.begin(), lower);
            }
            mapping[feature] = terrain;
        }
    };
    return {Spelling<FeatureKind>::names.at(static_cast<std::size_t>(kind)), 0, read, write, Block, {}};
}

const Description mappingKeys =
    describe<FeatureTerrains>({features(FeatureKind::Layers), features(FeatureKind::Tiles),
                               features(FeatureKind::Values), features(FeatureKind::Colors)});

const Description sourceKeys = describe<Source>({
    {"file", &Source::file, Required, {.type = Type::Path, .label = "Source"}},
    {"level", &Source::level, Quoted},
    {"grid_layer", &Source::gridLayer, Quoted},
    {"hash", &Source::hash, Quoted},
    {"painted", &Source::painted, Quoted},
    {"origin", &Source::origin, Optional, {.type = Type::Pair, .lowest = -farthestCell, .highest = farthestCell}},
    {"uses", &Source::uses, Optional, filePath},
    {"rules", &Source::rules, Optional, filePath},
    {"fenced", &Source::isFenced},
    {"mapping", &Source::mapping, Block, {.record = &mappingKeys}},
    {"terrains", &Source::renamedTerrains, Block},
    {"markers", &Source::markers, Block},
    {"doors", &Source::doors, Block},
    {"portals", &Source::portals, Block},
    {"tile_layers", &Source::layers, Block},

});

const Description tileImageKeys = describe<TileImage>({
    {"image", &TileImage::file, Required | Shorthand | WrittenShort, filePath},
    {"at", &TileImage::corner, AlwaysWritten, {.highest = 1 << 16}},
    {"size", &TileImage::size, AlwaysWritten, {.highest = 1 << 16}},
});

using TilesByTerrain = std::map<std::string, std::vector<int>>;

TilesByTerrain tilesByTerrain(const Tileset& tileset) {
    TilesByTerrain tiles;
    for (const auto& [tile, terrain] : tileset.terrains) {
        tiles[terrain].push_back(tile);
    }
    return tiles;
}

void setTilesByTerrain(Tileset& tileset, const TilesByTerrain& tilesOf) {
    tileset.terrains.clear();
    for (const auto& [terrain, tiles] : tilesOf) {
        for (const int tile : tiles) {
            tileset.terrains[tile] = terrain;
        }
    }
}

const Description edgeColorKeys = describe<EdgeColor>({
    {"terrain", &EdgeColor::terrain, Optional, {.refersTo = Section::Terrains}},
    {"color", &EdgeColor::color},
});

const Description edgeSetKeys = describe<EdgeSet>({
    {"colors", &EdgeSet::colors, Optional, {.record = &edgeColorKeys}},
    {"tiles", &EdgeSet::tiles, Block, {.highest = maxTerrains}},
});

const Description animationKeys = describe<Animation>({
    {"tiles", &Animation::tiles, Required, {.highest = maxTileIndex, .fewest = 1}},
    {"ms", &Animation::milliseconds, Required, {.lowest = 1, .highest = longestFrame, .fewest = 1}},
});

const Description tilesetKeys = describe<Tileset>({
    {"image", &Tileset::image, Required, filePath},
    {"images", &Tileset::images, Alternative | Block, {.record = &tileImageKeys}},
    tileSize<Tileset>("Tile width", "Tile height"),
    {"margin", &Tileset::margin, Optional, {.highest = maxTilePixels}},
    {"spacing", &Tileset::spacing, Optional, {.highest = maxTilePixels}},
    {"offset", &Tileset::offset, Optional, tileOffset},
    {"transparent", &Tileset::transparent},
    {"stretched", &Tileset::stretched, Optional, {.label = "Fill cells"}},
    {"terrains", 1, tilesByTerrain, setTilesByTerrain, Optional, terrainTiles},
    {"fences", &Tileset::fences, Quoted | NoRow},
    {"edge_sets", &Tileset::edgeSets, Block, {.record = &edgeSetKeys}},
    {"weights", &Tileset::weights, Optional, {.highest = maxTileWeight}},
    {"animations", &Tileset::animations, Block, {.record = &animationKeys}},
    {"shared", &Tileset::isShared, sharedFlag},
});

const Description tileLayerKeys = describe<TileLayer>({
    {"visible", &TileLayer::visible},
    {"locked", &TileLayer::locked},
    {"opacity", &TileLayer::opacity, Optional, {.highest = 1}},
    {"offset", &TileLayer::offset, Optional, tileOffset},
    {"above_player", &TileLayer::abovePlayer},
    {"properties", &TileLayer::properties},
    Member<TileLayer>("tileset"),
    {"rows", &TileLayer::tiles, AlwaysWritten | Block | NotExported},
});

const Description pictureKeys = describe<Picture>({
    {"image", &Picture::image, Required, filePath},
    {"sprite", &Picture::sprite, Alternative, {.record = &spriteKeys}},
    {"at",
     &Picture::corner,
     Optional,
     {.lowest = -farthestPixel, .highest = farthestPixel, .label = "Left", .secondLabel = "Top"}},
    {"above", &Picture::above, Optional, {.refersTo = Section::TileLayers, .hint = "(under all layers)"}},
    {"visible", &Picture::visible},
    {"opacity", &Picture::opacity, Optional, {.highest = 1}},
    {"repeat_x", &Picture::repeatsAcross, Optional, {.label = "Repeat across"}},
    {"repeat_y", &Picture::repeatsDown, Optional, {.label = "Repeat down"}},
    {"imported", &Picture::isImported, NoRow},
});

const Description stampLayerKeys = describe<StampLayer>({
    {"tilesets", &StampLayer::tilesets, Required, stampNumbers},
    {"tiles", &StampLayer::tiles, Required, stampNumbers},
    {"flips", &StampLayer::flips, Optional, {.highest = 15}},
});

const Description stampKeys = describe<SavedStamp>({
    {"size", &SavedStamp::size, Required | NoRow, {.type = Type::Pair, .lowest = 1, .highest = maxStampSide}},
    {"terrains",
     &SavedStamp::terrains,
     Optional,
     {.refersTo = Section::Terrains, .lowest = 1, .highest = maxTileIndex}},
    {"tilesets",
     &SavedStamp::tilesets,
     Optional,
     {.refersTo = Section::Tilesets, .lowest = 1, .highest = maxTileIndex}},
    {"cells", &SavedStamp::cells, NoRow, stampNumbers},
    {"ground", &SavedStamp::ground, NoRow, stampNumbers},
    {"fences", &SavedStamp::fences, NoRow, stampNumbers},
    {"layers", &SavedStamp::layers, Block, {.record = &stampLayerKeys}},
    {"shared", &SavedStamp::isShared, sharedFlag},
});

const Description topKeys = describe<Level>({
    Member<Level>("navkiln"),
    {"name", &Level::name, Quoted, {.hint = "Untitled"}},
    {"grid", &Level::grid, Required, {.record = &gridKeys}},
    {"view", &Level::view, NoRow, {.record = &viewKeys}},
    {"terrains",
     &Level::terrains,
     Required | BakedByHand | Exported,
     {.record = &terrainKeys, .fewest = 1, .most = maxTerrains}},
    {"agents", &Level::agents, BakedByHand | Exported, {.record = &agentKeys, .fewest = 1}},
    {"search", &Level::search, NoRow, {.record = &searchKeys}},
    {"classes", &Level::classes, Exported, {.record = &classKeys}},
    {"object_layers", &Level::objectLayers, Exported, {.record = &objectLayerKeys}},
    {"markers", &Level::markers, BakedByHand | Exported, {.record = &markerKeys}},
    {"doors", &Level::doors, BakedByHand | Exported, {.record = &doorKeys}},
    {"links", &Level::links, BakedByHand | Exported, {.record = &linkKeys}},
    {"portals", &Level::portals, Exported, {.record = &portalKeys}},
    {"fields", &Level::fields, BakedByHand, {.record = &fieldKeys, .most = maxFields}},
    {"routes", &Level::routes, BakedByHand, {.record = &routeKeys}},
    {"checks", &Level::checks, Optional, {.record = &checkKeys}},
    {"rules", &Level::rules, Optional, {.record = &ruleKeys}},
    {"accepted", &Level::accepted, Optional, {.record = &acceptanceKeys}},
    {"properties", &Level::properties},
    {"source", &Level::source, Block, {.record = &sourceKeys}},
    {"tilesets", &Level::tilesets, Optional, {.record = &tilesetKeys, .most = maxTilesets}},
    {"stamps", &Level::stamps, Optional, {.record = &stampKeys}},
    {"pictures", &Level::pictures, Optional, {.record = &pictureKeys}},
    {"fences", &Level::fences, BakedByHand | Block},
    {"cells", &Level::cells, Required | BakedByHand | Block},
    Member<Level>("ground", 1),
    {"tile_layers", &Level::tileLayers, Exported, {.record = &tileLayerKeys}},
    Member<Level>("baked"),
});

} // namespace

const Description& levelKeys() {
    return topKeys;
}

} // namespace navkiln::schema
