#include "core/formats/yaml/level_reader.h"

#include "core/formats/files.h"
#include "core/formats/yaml/properties.h"
#include "core/formats/yaml/rows.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/sharing.h"
#include "core/level/entries.h"
#include "core/level/schema/key.h"
#include "core/level/schema/validation.h"
#include "core/text/numbers.h"

#include <set>
#include <utility>

namespace navkiln::yaml {
namespace {

using schema::Key;
using schema::KeyValue;
using schema::Type;

/// Comes before any other check, since a later format may have keys that this one does not.
void requireKnownVersion(const Node& root) {
    if (root.kind == Kind::Null) {
        throw TextError(1, "the file is empty; a level starts with `navkiln: 1`");
    }
    const Node* version = root.find("navkiln");
    if (!version && root.find("navkiln_world") != nullptr) {
        throw TextError(root.line, "this is a world, where one level is needed");
    }
    if (!version && root.find(definitionsKey) != nullptr) {
        throw TextError(root.line,
                        "these are a game's shared definitions, and not a level; any level beside them shows them");
    }
    if (!version && (root.find("maps") != nullptr || root.find("patterns") != nullptr)) {
        throw TextError(root.line,
                        "this is a Tiled world; list it under `levels` in a world file, as `navkiln init` does");
    }
    if (!version) {
        throw TextError(root.line, "this is not a Navkiln level: it has no `navkiln: 1` line");
    }
    const auto number = parseNumber(version->text);
    if (number > formatVersion) {
        throw TextError(version->line, "the level is in format " + version->text + ", but this Navkiln reads format " +
                                           std::to_string(formatVersion) + "; use a newer Navkiln");
    }
    if (number != formatVersion) {
        Value(*version, "`navkiln`").failAsNot("the format's number, " + std::to_string(formatVersion));
    }
}

EntryRef entryRefOf(const Value& value) {
    const std::size_t slash = value.text().find('/');
    const auto section = parseName<Section>(value.text().substr(0, slash));
    if (!section || slash == std::string::npos || slash + 1 == value.text().size()) {
        value.failAsNot("a section and a name, such as doors/gate");
    }
    return {*section, value.text().substr(slash + 1)};
}

class LevelReader {
public:
    LevelReader(const Node& root, const QDir& folder, const Level* definitions = nullptr)
        : root_(root), folder_(folder), definitions_(definitions) {
        for (const Section section :
             definitions != nullptr ? std::span<const Section>(sharedSections) : std::span<const Section>()) {
            std::ranges::move(entryNames(*definitions, section), std::inserter(names_[section], names_[section].end()));
        }
        for (const Section section : allSections) {
            if (const Node* entries = root.find(nameOf(section))) {
                for (std::size_t index = 0; index < entries->keys.size(); ++index) {
                    if (!standsForShared(entries->items[index])) {
                        names_[section].insert(entries->keys[index].text);
                    }
                }
            }
        }
        if (names_[Section::Agents].empty()) {
            names_[Section::Agents].insert(schema::sectionKey(Section::Agents).fallback.items.front().name);
        }
    }

    LevelReader& withoutLevel() {
        resolves_ = false;
        level_.grid.width = level_.grid.height = maxGridSide;
        return *this;
    }

    Level readShared(Topology topology) {
        level_.grid = {topology, maxGridSide, maxGridSide};
        std::ranges::for_each(sharedSections, [this](Section section) { readSection(section); });
        if (const Node* agents = root_.find("agents"); agents == nullptr || agents->keys.empty()) {
            level_.agents.clear();
        }
        setAllShared(level_, true);
        return std::move(level_);
    }

    Level read(bool withCells) {
        const Record top({root_, "the level"}, schema::levelKeys().names);
        if (const auto baked = top.find("baked")) {
            baked->fail("must be the last section, with `baked:` on a line of its own");
        }
        for (const Key& key : schema::levelKeys().keys) {
            if (key.isMap) {
                readSection(*key.section);
                if (key.has(schema::Required) && entryCount(level_, *key.section) == 0) {
                    top[key.name].fail("needs at least one " + entryNoun(*key.section));
                }
            } else if (const auto given =
                           key.has(schema::Required) && key.record ? top[key.name] : top.find(key.name)) {
                const Value value = key.record ? Value(given->node(), "`" + std::string(key.name) + "`") : *given;
                key.set(&level_, readValue(key, value));
                requireValid(key, 0, value);
            }
        }
        level_.cells = withCells ? readCells({top["cells"].node(), "`cells`"}, level_)
                                 : SharedGrid<std::uint8_t>(level_.grid.width, level_.grid.height);
        if (const auto ground = top.find("ground")) {
            level_.ground = readGround({ground->node(), "`ground`"}, level_);
        }
        return std::move(level_);
    }

    const Level& readSection(Section section) {
        const Key& key = schema::sectionKey(section);
        const Node* node = root_.find(key.name);
        const std::string noun = entryNoun(section);
        auto found = node ? Value(*node, "`" + nameOf(section) + "`").entries(noun) : std::vector<Value::Entry>();
        if (const int most = schema::mostEntries(level_, section); std::ssize(found) > most) {
            throw TextError(found[most].line, "the level has " + counted(found.size(), noun) + ", but the limit is " +
                                                  std::to_string(most));
        }
        const bool shares = definitions_ != nullptr && std::ranges::count(sharedSections, section) > 0;
        const KeyValue shared = shares ? key.get(definitions_) : KeyValue();
        std::erase_if(found, [&](const Value::Entry& entry) { return shares && isLeftOver(key, entry, shared); });
        KeyValue entries;
        for (const Value::Entry& entry : found) {
            entries.items.push_back(shares && standsForShared(entry.value.node())
                                        ? sharedRecord(key, entry, shared)
                                        : readRecord(*key.record, entry.value));
            entries.items.back().name = entry.name;
        }
        std::ranges::copy_if(shared.items, std::back_inserter(entries.items),
                             [&](const KeyValue& item) { return findNamed(found, item.name) == nullptr; });
        key.set(&level_, entries.items.empty() ? key.fallback : entries);
        if (entries.items.size() > found.size()) {
            fitUnlisted(section, found.size());
        }
        // From the end, so that of two entries that clash the later one is blamed.
        for (int index = static_cast<int>(found.size()) - 1; index >= 0; --index) {
            requireValid(key, index, found[index].value);
        }
        for (std::size_t index = 0; section == Section::TileLayers && index < found.size(); ++index) {
            level_.tileLayers[index].tiles = readLayer(Record(found[index].value, key.record->names));
        }
        return level_;
    }

    KeyValue readValue(const Key& key, const Value& value) {
        return key.isMap ? readMap(key, value) : key.isList ? readList(key, value) : readSingle(key, value);
    }

private:
    bool standsForShared(const Node& entry) const {
        const Node* flag = definitions_ != nullptr ? entry.find("shared") : nullptr;
        return flag != nullptr && flag->kind != Kind::Null && Value(*flag, "`shared`").boolean();
    }

    /// Whether it stands for a definition that is gone, and that the level can do without.
    bool isLeftOver(const Key& key, const Value::Entry& entry, const KeyValue& shared) const {
        if (!standsForShared(entry.value.node()) || findNamed(shared.items, entry.name) != nullptr) {
            return false;
        }
        const Node* glyph = entry.value.node().find("glyph");
        const auto isIn = [&](const Node& rows) {
            const auto has = [&](const Node& row) { return row.text.find(glyph->text) != std::string::npos; };
            return has(rows) || std::ranges::any_of(rows.items, has);
        };
        const bool isPainted = key.section == Section::Terrains &&
                               (glyph == nullptr || root_.find("cells") == nullptr || isIn(*root_.find("cells")));
        const auto isBlank = [this](Section section) { return entryCount(*definitions_, section) == 0; };
        if (isPainted || std::ranges::all_of(sharedSections, isBlank)) {
            entry.value.fail(std::string("is shared, but no ") + definitionsFileName +
                             " in this folder or above it defines it");
        }
        return true;
    }

    static KeyValue sharedRecord(const Key& key, const Value::Entry& entry, const KeyValue& shared) {
        KeyValue record = *findNamed(shared.items, entry.name);
        const Record given(entry.value, key.record->names);
        for (std::size_t index = 0; index < key.record->names.size(); ++index) {
            const std::string_view name = key.record->names[index];
            if (const auto value = given.find(name); value && name == "glyph") {
                record.items[index] = {value->text()};
            } else if (value && name != "shared") {
                value->fail(std::string("cannot go with `shared`: change it in ") + definitionsFileName +
                            ", or remove `shared` and give the level a whole " + entryNoun(*key.section) +
                            " of its own");
            }
        }
        return record;
    }

    /// For the shared entries that the level does not list, from that index on.
    void fitUnlisted(Section section, std::size_t first) {
        if (const int most = schema::mostEntries(level_, section); entryCount(level_, section) > most) {
            throw TextError(root_.line,
                            "with the shared ones, the level has more than " + counted(most, entryNoun(section)));
        }
        const std::span unlisted =
            section == Section::Terrains ? std::span(level_.terrains).subspan(first) : std::span<Terrain>();
        std::vector<std::string> glyphs;
        std::ranges::transform(unlisted, std::back_inserter(glyphs),
                               [](Terrain& terrain) { return std::exchange(terrain.glyph, {}); });
        // Those that can keep their glyphs take them first.
        for (const bool mayChange : {false, true}) {
            for (std::size_t index = 0; index < unlisted.size(); ++index) {
                if (const std::string glyph = freeGlyph(level_, glyphs[index]);
                    unlisted[index].glyph.empty() && (mayChange || glyph == glyphs[index])) {
                    unlisted[index].glyph = glyph;
                }
            }
        }
    }

    void requireValid(const Key& key, int index, const Value& entry) const {
        if (const auto fault = key.section ? schema::faultIn(level_, *key.section, index) : std::nullopt) {
            if (standsForShared(entry.node()) && entry.node().find(fault->key) == nullptr) {
                entry.fail("is shared, and its `" + fault->key + "` " + fault->complaint);
            }
            Record(entry, key.record->names)[fault->key].fail(fault->complaint);
        }
    }

    std::string resolve(Section section, const std::string& name, int line, const std::string& subject) {
        if (const auto& names = names_[section]; resolves_ && !names.contains(name)) {
            const std::vector<std::string_view> known(names.begin(), names.end());
            throw TextError(line, subject + " names " + shown(name) + ", but there is no such " + entryNoun(section) +
                                      suggestion(name, known));
        }
        return name;
    }

    SharedGrid<Tile> readLayer(const Record& layer) {
        int tileset = -1;
        if (const auto name = layer.find("tileset")) {
            tileset = indexOfNamed(level_.tilesets,
                                   resolve(Section::Tilesets, name->text(), name->node().line, name->subject()));
        }
        const auto rows = layer.find("rows");
        return rows ? readTiles(*rows, level_, tileset) : SharedGrid<Tile>(level_.grid.width, level_.grid.height);
    }

    KeyValue readRecord(const schema::Description& description, const Value& value) {
        const std::vector<Key>& keys = description.keys;
        KeyValue result{.shape = KeyValue::Shape::Record};
        std::ranges::transform(keys, std::back_inserter(result.items), &Key::fallback);
        if (keys.front().has(schema::Shorthand) && value.node().isScalar()) {
            result.items.front() = readValue(keys.front(), value);
            return result;
        }
        const Record record(value, description.names);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Key& key = keys[index];
            const bool hasAlternative = index + 1 < keys.size() && keys[index + 1].has(schema::Alternative);
            if (const auto other = hasAlternative ? record.find(keys[index + 1].name) : std::nullopt) {
                if (record.find(key.name)) {
                    other->fail("cannot go with `" + std::string(key.name) + "`; give one or the other");
                }
                continue;
            }
            const bool isNeeded =
                key.has(schema::Required) || (key.has(schema::NeverNull) && value.node().find(key.name));
            if (const auto given = isNeeded ? record[key.name] : record.find(key.name)) {
                result.items[index] = readValue(key, *given);
            }
        }
        return result;
    }

    KeyValue readMap(const Key& key, const Value& value) {
        KeyValue map{.shape = KeyValue::Shape::Map};
        std::map<int, std::string> owners;
        for (const auto& [name, line, found] : value.entries(key.refersTo     ? entryNoun(*key.refersTo)
                                                             : key.isNumbered ? "tile"
                                                                              : "entry")) {
            if (key.refersTo) {
                resolve(*key.refersTo, name, line, value.subject());
            }
            if (const int tile = parseInteger(name).value_or(-1); key.isNumbered && (tile < 0 || tile > maxTileIndex)) {
                throw TextError(line, value.subject() + " has " + shown(name) + ", which is not a tile's number");
            }
            const Value item(found.node(), found.subject() + " in " + value.subject());
            const bool isBlank = key.type == Type::Text && item.node().kind == Kind::Null;
            map.items.push_back(key.isList ? readList(key, item)
                                : isBlank  ? KeyValue{std::string()}
                                           : readSingle(key, item));
            map.items.back().name = name;
            // Lists of numbers under names sort those numbers into groups.
            for (const KeyValue& number :
                 key.type == Type::Integer && key.refersTo ? map.items.back().items : std::span<KeyValue>()) {
                if (const std::string& owner = owners.emplace(number.as<int>(), name).first->second; owner != name) {
                    item.fail("has " + std::to_string(number.as<int>()) + ", which is under " + shown(owner) + " too");
                }
            }
        }
        return map;
    }

    KeyValue readList(const Key& key, const Value& value) {
        KeyValue list{.shape = KeyValue::Shape::List};
        for (const Value& item : value.list()) {
            if (key.type == Type::Cell && item.node().isScalar()) {
                item.fail("must be a list of cells, such as [[3, 4], [3, 5]]");
            }
            list.items.push_back(readSingle(key, item));
        }
        if (std::ssize(list.items) < key.fewest) {
            value.fail("needs at least " + counted(key.fewest, key.refersTo ? entryNoun(*key.refersTo) : "item"));
        }
        return list;
    }

    KeyValue readSingle(const Key& key, const Value& value) {
        switch (key.type) {
        case Type::Flag:
            return {value.boolean()};
        case Type::Integer:
            return {value.integer(static_cast<int>(key.lowest), static_cast<int>(key.highest))};
        case Type::Number:
            return !key.word.empty() && value.is(key.word) ? key.wordValue()
                                                           : KeyValue{value.number(key.lowest, key.highest, key.word)};
        case Type::Text:
            return {key.refersTo && !key.isMap
                        ? resolve(*key.refersTo, value.text(), value.node().line, value.subject())
                        : value.text()};
        case Type::Path:
            return {absolutePath(value)};
        case Type::Choice:
            return {value.choice(key.choices)};
        case Type::Color:
            return {value.color()};
        case Type::Cell:
            return {value.cell(level_.grid)};
        case Type::Pair:
            return {value.pair(static_cast<int>(key.lowest), static_cast<int>(key.highest))};
        case Type::Entry:
            return {entryRefOf(value)};
        case Type::Properties:
            return {propertyOf(value.node())};
        case Type::Fences:
            return {readFences({value.node(), "`fences`"}, level_.grid)};
        case Type::Record:
            return readRecord(*key.record, value);
        default: // Rows, and the keys that only the file has, are read apart.
            return key.fallback;
        }
    }

    std::string absolutePath(const Value& value) const {
        if (value.text().empty()) {
            value.failAsNot("the path of a file");
        }
        return value.text().starts_with(builtinImagePrefix)
                   ? value.text()
                   : resolvedPath(folder_, QString::fromStdString(value.text())).toStdString();
    }

    const Node& root_;
    QDir folder_;
    const Level* definitions_;
    Level level_;
    bool resolves_ = true;
    std::map<Section, std::set<std::string>> names_;
};

} // namespace

Level readLevel(const Node& root, const QDir& folder, const Level* definitions) {
    requireKnownVersion(root);
    return LevelReader(root, folder, definitions).read(true);
}

Level readDefinitions(const Node& root, const QDir& folder) {
    const Node* version = root.find(definitionsKey);
    if (version == nullptr) {
        throw TextError(std::max(1, root.line),
                        std::string("shared definitions start with `") + definitionsKey + ": 1`");
    }
    if (parseNumber(version->text) != formatVersion) {
        throw TextError(version->line, "the definitions are in format " + shown(version->text) +
                                           ", but this Navkiln reads format " + std::to_string(formatVersion));
    }
    std::vector<std::string_view> keys{definitionsKey};
    std::ranges::transform(sharedSections, std::back_inserter(keys),
                           [](Section section) { return schema::sectionKey(section).name; });
    const Record known({root, "the definitions"}, keys);
    // They have no grid, and a tile's fences may be spelt for any.
    for (const Topology topology : {Topology::HexOddR, Topology::HexOddQ}) {
        try {
            return LevelReader(root, folder).readShared(topology);
        } catch (const TextError&) {
            continue;
        }
    }
    return LevelReader(root, folder).readShared(Topology::Square8);
}

Level readEntries(const Node& root, const QDir& folder) {
    requireKnownVersion(root);
    return LevelReader(root, folder).read(false);
}

std::vector<Terrain> readTerrains(const Node& root) {
    return LevelReader(root, {}).readSection(Section::Terrains).terrains;
}

Level readSectionAlone(const Node& root, Section section) {
    return LevelReader(root, {}).withoutLevel().readSection(section);
}

FeatureTerrains readFeatureTerrains(const Value& value) {
    const Key& key = (*schema::sectionKey(Section::Source).record)["mapping"];
    Source source;
    key.set(&source, LevelReader(value.node(), {}).readValue(key, value));
    return source.mapping;
}

std::map<EntryRef, int> entryLines(const Node& root) {
    std::map<EntryRef, int> lines;
    for (std::size_t index = 0; index < root.keys.size(); ++index) {
        const auto section = parseName<Section>(root.keys[index].text);
        if (!section) {
            continue;
        }
        lines[{*section, ""}] = root.keys[index].line;
        for (const Node& key : *section != Section::Source ? root.items[index].keys : std::span<const Node>()) {
            lines[{*section, key.text}] = key.line;
        }
    }
    return lines;
}

} // namespace navkiln::yaml
