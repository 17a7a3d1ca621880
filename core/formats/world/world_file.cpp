#include "core/formats/world/world_file.h"

#include "core/formats/yaml/level_reader.h"
#include "core/formats/yaml/parse.h"
#include "core/text/numbers.h"

namespace navkiln {
namespace {

using yaml::Node;
using yaml::Record;
using yaml::Value;

Node treeOf(const std::string& text) {
    const Lines lines = splitLines(withoutByteOrderMark(text));
    requireCleanText(lines);
    return yaml::parse(lines);
}

/// The entries as a level would have them, after `change` has taken out what only a world has.
Level sectionOf(const Node& root, Section section, const std::function<void(Node&)>& change = {}) {
    Node tree = yaml::blockMap();
    if (const Node* entries = root.find(nameOf(section))) {
        tree.add(yaml::word(nameOf(section)), *entries);
        for (Node& entry :
             change && entries->kind == yaml::Kind::Map ? std::span(tree.items.back().items) : std::span<Node>()) {
            change(entry);
        }
    }
    return yaml::readSectionAlone(tree, section);
}

/// A member of an entry, with the words that name it.
std::optional<Value> memberOf(const Value::Entry& entry, const char* key) {
    const Node* member = entry.value.node().find(key);
    return member != nullptr && member->kind != yaml::Kind::Null
               ? std::optional(Value(*member, "`" + std::string(key) + "` of " + entry.value.subject()))
               : std::nullopt;
}

std::vector<Value::Entry> entriesOf(const Record& top, const char* key, const std::string& noun) {
    return top.find(key) ? top[key].entries(noun) : std::vector<Value::Entry>();
}

Cell cornerOf(const Value& value) {
    if (value.node().items.size() != 2) {
        value.failAsNot("a cell such as [3, 4]");
    }
    return value.pair(-farthestCorner, farthestCorner);
}

Destination destinationOf(const Value& value) {
    if (value.node().isScalar()) {
        const std::optional<Destination> place = parsePlace({}, value.text());
        if (!place) {
            value.failAsNot("a level and a place on it, such as town:well or {level: town, at: [3, 4]}");
        }
        return *place;
    }
    const Record record(value, {"level", "at", "marker"});
    if (record.find("at").has_value() == record.find("marker").has_value()) {
        value.fail("needs either `at` or `marker`");
    }
    return record.find("at") ? Destination{record["level"].text(), cornerOf(record["at"])}
                             : Destination{record["level"].text(), std::nullopt, record["marker"].text()};
}

std::vector<WorldPortal> portalsOf(const Node& root, const Record& top, const QString& path) {
    const Level read = sectionOf(root, Section::Portals, [](Node& entry) { entry.remove("level"); });
    std::vector<WorldPortal> portals;
    for (const Value::Entry& entry : entriesOf(top, "portals", "portal")) {
        const std::optional<Value> level = memberOf(entry, "level");
        if (!level) {
            entry.value.fail("needs `level`: the level that it lies on");
        }
        portals.push_back({level->text(), read.portals[portals.size()], {path.toStdString(), entry.line}});
    }
    return portals;
}

std::vector<WorldCheck> checksOf(const Node& root, const Record& top) {
    for (const Value::Entry& entry : entriesOf(top, "checks", "check")) {
        if (const std::optional<Value> expect = memberOf(entry, "expect");
            expect && parseName<Expectation>(expect->text()) == Expectation::Fair) {
            expect->fail("cannot be `fair` in a world; put the check in the level that it is about");
        }
    }
    Level read = sectionOf(root, Section::Checks, [](Node& entry) {
        for (const char* end : {"from", "to"}) {
            entry.remove(end);
            if (entry.kind == yaml::Kind::Map) {
                entry.add(end, yaml::word(end));
            }
        }
    });
    std::vector<WorldCheck> checks;
    for (const Value::Entry& entry : entriesOf(top, "checks", "check")) {
        const std::optional<Value> from = memberOf(entry, "from");
        const std::optional<Value> to = memberOf(entry, "to");
        if (!to) {
            entry.value.fail("needs `to`");
        }
        Check& check = read.checks[checks.size()];
        check.from = check.to = {};
        checks.push_back({check, from ? std::optional(destinationOf(*from)) : std::nullopt, destinationOf(*to)});
    }
    return checks;
}

std::vector<WorldAcceptance> acceptancesOf(const Node& root, const Record& top) {
    const Level read = sectionOf(root, Section::Accepted, [](Node& entry) { entry.remove("level"); });
    std::vector<WorldAcceptance> accepted;
    for (const Value::Entry& entry : entriesOf(top, "accepted", "accepted finding")) {
        accepted.push_back({read.accepted[accepted.size()]});
        if (const std::optional<Value> levels = memberOf(entry, "level")) {
            std::ranges::transform(levels->list(), std::back_inserter(accepted.back().levels.emplace()), &Value::text);
        }
    }
    return accepted;
}

std::vector<WorldFile::Listed> listedIn(const std::optional<Value>& list) {
    std::vector<WorldFile::Listed> listed;
    for (const Value& item : list ? list->list() : std::vector<Value>()) {
        if (item.text().empty()) {
            item.failAsNot("the path of a file");
        }
        listed.push_back({QString::fromStdString(item.text()), item.node().line});
    }
    return listed;
}

void requireWorldVersion(const Node& root) {
    const Node* version = root.find("navkiln_world");
    if (version == nullptr) {
        throw TextError(std::max(root.line, 1), "this is not a Navkiln world: it has no `navkiln_world: 1` line");
    }
    if (parseNumber(version->text) > worldFormatVersion) {
        throw TextError(version->line, "the world is in format " + version->text + ", but this Navkiln reads format " +
                                           std::to_string(worldFormatVersion) + "; use a newer Navkiln");
    }
    Value(*version, "`navkiln_world`").integer(worldFormatVersion, worldFormatVersion);
}

} // namespace

QString WorldFile::shownPath(const QString& absolute) const {
    return QDir::isRelativePath(path) ? QDir::current().relativeFilePath(absolute) : absolute;
}

WorldFile parseWorldFile(const std::string& text, const QString& path) try {
    const Node root = treeOf(text);
    requireWorldVersion(root);
    const Record top({root, "the world"}, {"navkiln_world", "name", "levels", "start", "mapping", "agents", "layout",
                                           "joined", "portals", "include", "checks", "rules", "accepted"});
    WorldFile file{path, {}, listedIn(top["levels"]), listedIn(top.find("include"))};
    if (file.levels.empty()) {
        top["levels"].fail("needs at least one file or pattern");
    }
    if (const auto mapping = top.find("mapping")) {
        file.mapping = {QString::fromStdString(mapping->text()), mapping->node().line};
    }
    for (const auto& [name, line, corner] : entriesOf(top, "layout", "the place of level")) {
        file.layout[name] = cornerOf(corner);
        file.layoutLine = top["layout"].node().line;
    }
    World& world = file.world;
    world.name = top.find("name") ? top["name"].text() : "";
    world.start = destinationOf(top["start"]);
    world.agents =
        entriesOf(top, "agents", "agent").empty() ? std::vector<Agent>() : sectionOf(root, Section::Agents).agents;
    world.isJoined = top.find("joined") && top["joined"].boolean();
    world.portals = portalsOf(root, top, path);
    world.checks = checksOf(root, top);
    world.rules = sectionOf(root, Section::Rules).rules;
    world.accepted = acceptancesOf(root, top);
    world.file = path.toStdString();
    world.lines = {.entries = yaml::entryLines(root), .rest = top["start"].node().line};
    return file;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

std::vector<WorldPortal> parsePortalFile(const std::string& text, const QString& path) try {
    const Node root = treeOf(text);
    if (root.kind == yaml::Kind::Null) {
        throw TextError(1, "the file is empty; one with no portals says `portals: {}`");
    }
    return portalsOf(root, Record({root, "a file of portals"}, {"portals"}), path);
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

} // namespace navkiln
