#include "core/bake/hashes.h"
#include "core/check/level_diff.h"
#include "core/level/edits/edits.h"
#include "core/level/schema/baked_keys.h"
#include "core/level/schema/describe.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/suite.h"

#include <QDir>

#include <set>

namespace navkiln::test {
namespace {

using schema::KeyValue;
using schema::Type;
using ValuePath = std::vector<std::size_t>;

/// It has every record, and the first entry of each section is used by something baked. Each key can take another
/// value.
const std::string everyKeyText = R"(navkiln: 1
grid: {topology: square8, width: 6, height: 3}
view: {tile_size: [16, 16]}
terrains:
  sand: {glyph: ".", cost: 1, art: {tileset: sheet, tile: 4}}
  rock: {glyph: "#", cost: 9}
agents: {first: {}, second: {size: 2}}
markers: {a: {at: [0, 0]}, b: {at: [3, 1]}, c: {at: [2, 2], object: {id: "7"}, sprite: {tileset: sheet}}}
doors: {gate: {cells: [[4, 1]]}, hatch: {cells: [[4, 0]]}}
links: {chute: {from: [0, 1], to: [3, 0], cost: 2}}
portals: {stairs: {to: {level: cellar, at: [9, 9]}}}
fields: {home: {goals: [a], closed: [gate]}}
routes: {round: {via: [a, b]}}
checks: {open: {expect: reachable, from: a, to: b}, even: {expect: fair, sides: [a, b]}}
rules: {bake-missing: note}
accepted: {fine: {rule: marker-blocked, reason: "It flies"}}
source: {file: "map.tmx"}
tilesets:
  sheet:
    image: "sheet.png"
    tile_size: [8, 8]
    edge_sets: {shore: {colors: {wet: {}}}}
    animations: {3: {tiles: [3, 4], ms: 90}}
  props: {images: {0: "tree.png"}, tile_size: [8, 8]}
cells: [".....#", "......", "......"]
tile_layers: {ground: {}}
classes: {chest: {sprite: {tileset: sheet, tile: 1}, fields: {gold: number}}}
object_layers: {things: {}}
pictures: {sky: {image: "sky.png"}, bush: {sprite: {tileset: sheet}}}
stamps: {dot: {size: [1, 1], layers: {ground: {tilesets: [0], tiles: [0]}}}}
)";

struct DescribedKey {
    const schema::Key* key;
    ValuePath path; ///< Through the items of the level's value.
};

void collectKeys(const schema::Description& description, const KeyValue& record, const std::string& prefix,
                 const ValuePath& path, std::map<std::string, DescribedKey>& found) {
    for (std::size_t index = 0; index < description.keys.size(); ++index) {
        const schema::Key& key = description.keys[index];
        const KeyValue& value = record.items.at(index);
        const std::string name = prefix + std::string(key.name);
        ValuePath inner = path;
        inner.push_back(index);
        if (!key.record) {
            const bool needsLastEntry = name == "checks/sides" || name == "checks/class" || name == "checks/tolerance";
            if (needsLastEntry) {
                found.erase(name);
            }
            found.emplace(name, DescribedKey{&key, inner});
        } else if (!key.isMap && !value.absent()) {
            collectKeys(*key.record, value, name + "/", inner, found);
        }
        for (std::size_t item = 0; key.record && key.isMap && item < value.items.size(); ++item) {
            ValuePath entry = inner;
            entry.push_back(item);
            collectKeys(*key.record, value.items[item], name + "/", entry, found);
        }
    }
}

void forEachDescription(const schema::Description& description, const std::string& prefix,
                        const std::function<void(const schema::Description&, const std::string&)>& visit) {
    visit(description, prefix);
    for (const schema::Key& key : description.keys) {
        if (key.record) {
            forEachDescription(*key.record, prefix + std::string(key.name) + "/", visit);
        }
    }
}

KeyValue otherSingle(const Level& level, const schema::Key& key, KeyValue value) {
    const auto old = [&]<typename T>(T absent) { return value.absent() ? absent : value.as<T>(); };
    switch (key.type) {
    case Type::Flag:
        return {!value.as<bool>()};
    case Type::Integer:
    case Type::Color:
        return {old(0) + 1};
    case Type::Number:
        return {old(1.0) == 0 ? 1 : std::max(key.lowest, old(1.0) * 0.75)};
    case Type::Text:
        if (key.name == "fences") {
            return {std::string(":S")};
        }
        return {key.refersTo && !key.isMap ? entryNames(level, *key.refersTo).back() : "é"};
    case Type::Path:
        return {QDir().absoluteFilePath("other/file").toStdString()};
    case Type::Choice:
        return {std::string(key.choices[key.choices[0] == value.as<std::string>() ? 1 : 0])};
    case Type::Cell:
    case Type::Pair:
        return {old(Cell()) + Cell{1, 1}};
    case Type::Entry:
        return {EntryRef{Section::Doors, "gate"}};
    case Type::Properties:
        return {Property{Property::Kind::Quoted, "", "bells"}};
    case Type::Cells:
        std::get<SharedGrid<std::uint8_t>>(value.single).set({1, 1}, 1);
        return value;
    case Type::Tiles:
        std::get<SharedGrid<Tile>>(value.single).set({1, 1}, Tile(0, 3));
        return value;
    case Type::Fences:
        std::get<FenceLayer>(value.single).set(level.grid, {{1, 1}, 0});
        return value;
    default:
        throw std::logic_error("the test cannot change a key of this type");
    }
}

/// For the lists whose lengths must fit each other, and the values that must fit a type.
bool takesFittingValue(const schema::Key& key, KeyValue& value) {
    const auto listOf = [](int length) {
        return KeyValue{.shape = KeyValue::Shape::List, .items = std::vector(length, KeyValue{1})};
    };
    if (key.name == "default") {
        value = {Property{Property::Kind::Plain, "", "5"}};
    } else if (key.name == "type") {
        value = {std::string("flag")};
    } else if (key.isMap && key.isList && !key.refersTo) {
        value.items.emplace_back(listOf(edgePlaces)).name = "7";
    } else if (key.isList && !key.isMap && key.type == Type::Integer) {
        value = listOf(1);
    } else {
        return false;
    }
    return true;
}

Level withKeyChanged(const Level& level, const DescribedKey& described) {
    const schema::Key& key = *described.key;
    KeyValue whole = schema::levelKeys().get(&level);
    KeyValue* value = &whole;
    for (const std::size_t index : described.path) {
        value = &value->items[index];
    }
    if (takesFittingValue(key, *value)) {
        // It needs nothing more.
    } else if (key.isMap) {
        const KeyValue item = otherSingle(level, key, {});
        value->items.push_back(key.isList ? KeyValue{.shape = KeyValue::Shape::List, .items = {item}} : item);
        value->items.back().name = key.refersTo ? entryNames(level, *key.refersTo).front() : "7";
    } else if (key.isList) {
        value->items.push_back(otherSingle(level, key, {}));
    } else {
        *value = otherSingle(level, key, *value);
    }
    Level changed;
    schema::levelKeys().set(&changed, whole);
    if (SavedStamp& stamp = changed.stamps.front(); stamp.size != Cell{1, 1}) {
        stamp.layers.clear();
    }
    if (Destination& to = changed.portals.front().to; !to.marker.empty()) {
        to.at.reset();
    }

    if (changed.grid.bounds() != level.grid.bounds()) {
        changed.cells = {changed.grid.width, changed.grid.height};
        changed.cells.set({5, 0}, 1);
        changed.tileLayers.front().tiles = {changed.grid.width, changed.grid.height};
    }
    return changed;
}

int describedMembers(const schema::Description& description) {
    int count = 0;
    std::ranges::for_each(description.keys, [&](const schema::Key& key) { count += key.memberCount; });
    return count;
}

struct Crate {
    std::string name;
    Pixels size{1, 1};
    std::optional<double> weight;
    std::string label;
    SharedGrid<std::uint8_t> slats;
};

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

    const Level level_ = parsedLevel(everyKeyText).level;

    std::map<std::string, DescribedKey> sampleKeys() const {
        std::map<std::string, DescribedKey> keys;
        collectKeys(schema::levelKeys(), schema::levelKeys().get(&level_), "", {}, keys);
        return keys;
    }

private slots:
    void everyMemberIsDescribed() {
        forEachDescription(schema::levelKeys(), "", [](const schema::Description& keys, const std::string& name) {
            QVERIFY2(describedMembers(keys) == keys.memberCount, ("a member has no key in /" + name).c_str());
        });
    }

    void anUndescribedMemberIsNoticed() {
        const schema::Description keys = schema::describe<Crate>({{"size", &Crate::size}, {"weight", &Crate::weight}});
        QCOMPARE(describedMembers(keys), 2);
        QCOMPARE(keys.memberCount, 4);
    }

    void sectionsAreListedInOneOrder() {
        for (const Section section : allSections) {
            QCOMPARE(schema::sectionKey(section).section, section);
            if (schema::sectionKey(section).isMap) {
                QCOMPARE(entryName(level_, section, 0), schema::sectionKey(section).get(&level_).items.at(0).name);
            }
        }
    }

    void everyKeyIsSavedAndStalesTheBakeAsDescribed_data() {
        QTest::addColumn<QString>("name");
        forEachDescription(schema::levelKeys(), "", [](const schema::Description& keys, const std::string& prefix) {
            for (const schema::Key& key : keys.keys) {
                if (!key.record && key.type != Type::None) {
                    const std::string name = prefix + std::string(key.name);
                    QTest::newRow(name.c_str()) << QString::fromStdString(name);
                }
            }
        });
    }

    void everyKeyIsSavedAndStalesTheBakeAsDescribed() {
        QFETCH(QString, name);
        const auto keys = sampleKeys();
        const auto described = keys.find(name.toStdString());
        QVERIFY2(described != keys.end(), "everyKeyText needs an entry that has this key");
        const Level changed = withKeyChanged(level_, described->second);
        QVERIFY(changed != level_);
        QVERIFY(parseSelfContained(selfContainedText(changed, nullptr, "harbour.yaml"), "harbour.yaml").level ==
                changed);
        QCOMPARE(inputsHash(changed) != inputsHash(level_),
                 described->second.key->has(schema::Baked | schema::BakedByHand));
    }

    void diffReportsEveryKey_data() { everyKeyIsSavedAndStalesTheBakeAsDescribed_data(); }

    void diffReportsEveryKey() {
        QFETCH(QString, name);
        const DescribedKey described = sampleKeys().at(name.toStdString());
        const LevelDiff diff = diffLevels(level_, withKeyChanged(level_, described));
        QVERIFY(!diff.empty());
        if (described.key->type != Type::Cells && described.key->type != Type::Tiles &&
            described.key->type != Type::Fences) {
            QCOMPARE(std::ssize(diff.entries), 1);
            const Difference& found = diff.entries.front();
            const std::string path =
                std::string(found.owner->name) + (found.keys.empty() ? "" : "/" + std::string(found.keys[0]->name));
            QCOMPARE(QString::fromStdString(path), name.section('/', 0, 1));
        }
    }

    void diffReportsTheOrderOfEverySection() {
        for (const Section section : allSections) {
            if (entryCount(level_, section) > 1) {
                Level moved = level_;
                moveEntry(moved, {section, entryName(level_, section, 0)}, 1);
                const LevelDiff diff = diffLevels(level_, moved);
                QCOMPARE(diff.reordered, std::vector{section});
                QVERIFY(diff.repainted.empty());
            }
        }
    }

    void aBakedKeyIsHashedExceptAtItsDefault() {
        const schema::Description keys = schema::describe<Crate>({{"size", &Crate::size, schema::Baked},
                                                                  {"weight", &Crate::weight, schema::Baked},
                                                                  {"label", &Crate::label},
                                                                  {"slats", &Crate::slats, schema::Baked}});
        Crate crate{.label = "fragile", .slats = {4, 4}};
        QCOMPARE(bakedKeysText(keys, &crate), "");
        std::set<std::string> seen{""};
        const auto isNew = [&, owner = static_cast<const void*>(&crate)] {
            return seen.insert(bakedKeysText(keys, owner)).second;
        };
        crate.size = {1, 2};
        QVERIFY(isNew());
        crate.size = {2, 1};
        QVERIFY(isNew());
        crate.weight = 0;
        QVERIFY(isNew());
        crate.slats.set({1, 1}, 3);
        QVERIFY(isNew());
    }

    void renamingRewritesEveryReference() {
        const Level harbour = parsedLevel(harbourText).level;
        for (const Section section :
             {Section::Terrains, Section::Agents, Section::Markers, Section::Doors, Section::Tilesets}) {
            for (const std::string& name : entryNames(harbour, section)) {
                Level level = harbour;
                renameEntry(level, {section, name}, "renamed");
                // The reader refuses a reference that does not resolve.
                QVERIFY2(parsedLevel(levelText(level, nullptr, "harbour.yaml", nullptr).text).level == level,
                         name.c_str());
                renameEntry(level, {section, "renamed"}, name);
                QVERIFY2(level == harbour, name.c_str());
            }
        }
    }
};

NAVKILN_TEST_SUITE(SchemaTest)

} // namespace navkiln::test

#include "schema_test.moc"
