#include "core/formats/world/world_edits.h"

#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/level_tree.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/splice.h"
#include "core/level/edits/edits.h"

namespace navkiln {
namespace {

using yaml::Node;

std::string editedText(const std::string& text, const std::function<void(Node&)>& edit) {
    const yaml::FileParts parts = yaml::splitLevelText(text);
    const Node written = yaml::parse(parts.level);
    Node after = written;
    edit(after);
    if (after == written) {
        return text;
    }
    const auto whole = [&](const std::string& body) {
        return std::string(parts.byteOrderMark) + body + yaml::joined(parts.ending);
    };
    for (const yaml::Rewrite rewrite : {yaml::Rewrite::Edits, yaml::Rewrite::Aliases, yaml::Rewrite::Sections}) {
        try {
            const std::string body =
                written.block ? yaml::splice({parts.level, written}, {&written, &written, &after}, rewrite, parts.eol)
                              : "";
            if (yaml::parse(splitLines(body)) == after) {
                return whole(body);
            }
        } catch (const TextError&) {
            continue;
        }
    }
    return whole(yaml::membersText(after, parts.indent, parts.eol));
}

Node* memberNode(Node& map, std::string_view key) {
    const auto found = std::ranges::find(map.keys, key, &Node::text);
    return found != map.keys.end() ? &map.items[found - map.keys.begin()] : nullptr;
}

void put(Node& map, const std::string& key, Node value) {
    if (Node* known = memberNode(map, key)) {
        *known = std::move(value);
    } else {
        map.add(yaml::word(key), std::move(value));
    }
}

Node& sectionNode(Node& root, const std::string& key) {
    if (const Node* known = memberNode(root, key); known == nullptr || known->keys.empty()) {
        put(root, key, yaml::blockMap());
    }
    return *memberNode(root, key);
}

/// Puts a level's one entry of that section into the world's, with `level` as its first key.
std::string withEntry(const std::string& text, const Level& holder, Section section, const std::string& level = {}) {
    const Node entries = *yaml::entriesTree(holder, {}).find(nameOf(section));
    Node entry = entries.items.front();
    if (!level.empty()) {
        entry.keys.insert(entry.keys.begin(), yaml::plain("level"));
        entry.items.insert(entry.items.begin(), yaml::word(level));
    }
    return editedText(text,
                      [&](Node& root) { put(sectionNode(root, nameOf(section)), entries.keys.front().text, entry); });
}

Node placeNode(const Destination& place) {
    Node node = yaml::flowMap();
    node.add("level", yaml::word(place.level));
    if (place.at) {
        node.add("at",
                 yaml::flowList({yaml::plain(std::to_string(place.at->x)), yaml::plain(std::to_string(place.at->y))}));
    } else {
        node.add("marker", yaml::word(place.marker));
    }
    return node;
}

std::span<Node> itemsOf(Node* node) {
    return node == nullptr ? std::span<Node>() : node->isScalar() ? std::span(node, 1) : std::span(node->items);
}

bool reads(const Node* node, const std::string& text) {
    return node != nullptr && node->isScalar() && node->text == text;
}

void renamePlace(Node* place, const Rename& rename) {
    if (place != nullptr && place->isScalar()) {
        if (std::optional<Destination> read = parsePlace({}, place->text); read && rename.affects(*read)) {
            rename.apply(*read);
            *place = yaml::word(placeText(*read));
        }
    } else if (place != nullptr && reads(memberNode(*place, "level"), rename.level) &&
               (rename.marker.empty() || reads(memberNode(*place, "marker"), rename.marker))) {
        put(*place, rename.marker.empty() ? "level" : "marker", yaml::word(rename.to));
    }
}

void renameInAcceptance(Node& accepted, const Rename& rename) {
    for (Node& level : itemsOf(memberNode(accepted, "level"))) {
        if (reads(&level, rename.level) && rename.marker.empty()) {
            level = yaml::word(rename.to);
        } else if (reads(&level, rename.level) && reads(memberNode(accepted, "about"), "markers/" + rename.marker)) {
            put(accepted, "about", yaml::word("markers/" + rename.to));
        }
    }
}

/// Makes `levels` list the file under its new name.
void relist(Node& levels, const QDir& folder, const QString& from, const QString& to) {
    bool isLost = false;
    const Node path = yaml::word(folder.relativeFilePath(to).toStdString());
    for (Node& entry : itemsOf(&levels)) {
        const QString typed = QString::fromStdString(entry.text);
        const auto matches = [name = QFileInfo(typed).fileName()](const QString& file) {
            return QDir::match(QStringList(name), QFileInfo(file).fileName());
        };
        if (resolvedPath(folder, typed) == from) {
            entry = path;
        } else {
            isLost = isLost || (matches(from) && !matches(to));
        }
    }
    if (isLost) {
        levels = levels.isScalar() ? yaml::flowList({levels}) : levels;
        levels.items.push_back(path);
    }
}

} // namespace

std::string withLayout(const std::string& text, const std::string& level, std::optional<Cell> corner) {
    return editedText(text, [&](Node& root) {
        if (corner) {
            put(sectionNode(root, "layout"), level,
                yaml::flowList({yaml::plain(std::to_string(corner->x)), yaml::plain(std::to_string(corner->y))}));
        } else if (Node* layout = memberNode(root, "layout")) {
            layout->remove(level);
            if (layout->keys.empty()) {
                root.remove("layout");
            }
        }
    });
}

std::string withStart(const std::string& text, const Destination& start) {
    return editedText(text, [&](Node& root) { put(root, "start", placeNode(start)); });
}

std::string withJoinedEdges(const std::string& text, bool isJoined) {
    return editedText(text, [&](Node& root) { put(root, "joined", yaml::plain(isJoined ? "true" : "false")); });
}

std::string withGoal(const std::string& text, const std::string& check, const Destination& goal) {
    return editedText(text, [&](Node& root) {
        Node& checks = sectionNode(root, "checks");
        const Node* known = checks.find(check);
        Node entry = known != nullptr ? *known : yaml::flowMap();
        if (known == nullptr) {
            entry.add("expect", yaml::plain("completable"));
        }
        put(entry, "to", placeNode(goal));
        put(checks, check, entry);
    });
}

std::string withoutCheck(const std::string& text, const std::string& check) {
    return editedText(text, [&](Node& root) {
        if (Node* checks = memberNode(root, "checks")) {
            checks->remove(check);
            if (checks->keys.empty()) {
                root.remove("checks");
            }
        }
    });
}

std::string withAcceptance(const std::string& text, const WorldAcceptance& accepted) {
    return withEntry(text, {.accepted = {accepted.acceptance}}, Section::Accepted,
                     accepted.levels ? accepted.levels->front() : "");
}

std::string withRuleSetting(const std::string& text, const RuleSetting& setting) {
    return withEntry(text, {.rules = {setting}}, Section::Rules);
}

std::string withPortal(const std::string& text, const std::string& level, const Portal& portal) {
    return withEntry(text, {.portals = {portal}}, Section::Portals, level);
}

std::string withRename(const std::string& text, const Rename& rename) {
    return editedText(text, [&](Node& root) {
        renamePlace(memberNode(root, "start"), rename);
        for (Node& portal : itemsOf(memberNode(root, "portals"))) {
            renamePlace(&portal, rename);
            renamePlace(memberNode(portal, "to"), rename);
        }
        for (Node& check : itemsOf(memberNode(root, "checks"))) {
            renamePlace(memberNode(check, "from"), rename);
            renamePlace(memberNode(check, "to"), rename);
            for (Node& door : itemsOf(rename.marker.empty() ? memberNode(check, "closed") : nullptr)) {
                renamePlace(&door, rename);
            }
        }
        for (Node& accepted : itemsOf(memberNode(root, "accepted"))) {
            renameInAcceptance(accepted, rename);
        }
        if (Node* layout = rename.marker.empty() ? memberNode(root, "layout") : nullptr) {
            layout->keysAre = yaml::Keys::Names;
            std::ranges::replace_if(
                layout->keys, [&](const Node& key) { return key.text == rename.level; }, yaml::word(rename.to));
        }
    });
}

FileChanges levelRenaming(const WorldReading& reading, const Rename& rename) try {
    const World& world = reading.world;
    const auto absolute = [](const std::string& path) {
        return QDir::cleanPath(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
    };
    const WorldLevel& renamed = world.levels[world.levelNamed(rename.level)];
    const QFileInfo from(absolute(renamed.file));
    const QString name = QString::fromStdString(rename.to);
    const QString to = from.dir().filePath(name + '.' + from.suffix());
    if (renamed.isInPlace) {
        throw EditRefused("The map is read in place. Rename it in the tool that made it.");
    }
    if (name.isEmpty() || name.startsWith('.') || name.contains(QRegularExpression(R"([/\\:*?"<>|\[\p{Cc}])"))) {
        throw EditRefused(
            R"(A level is named by its file, so its name cannot start with a dot or hold / \ : * ? " < > | or [.)");
    }
    if (world.indexOf(rename.to) >= 0 || QFileInfo::exists(to)) {
        throw EditRefused("There is a level or a file named " + inQuotes(rename.to) + " already.");
    }
    FileChanges changes{.removed = {from.filePath()}};
    for (const WorldLevel& member : world.levels) {
        if (!member.isInPlace && (&member == &renamed || rename.affects(*member.own))) {
            const LevelFile file = readLevelFile(absolute(member.file));
            Level level = file.level;
            rename.apply(level);
            changes.texts[&member == &renamed ? to : file.path] =
                levelText(level, file.bake.get(), file.path, &file).text;
        }
    }
    const QString own = absolute(world.file);
    for (const QString& path : reading.includes + QStringList(own)) {
        const std::string text = readFile(path);
        std::string edited = withRename(text, rename);
        if (path == own) {
            edited = editedText(edited, [&](Node& root) {
                relist(*memberNode(root, "levels"), QFileInfo(own).dir(), from.filePath(), to);
            });
        }
        if (edited != text) {
            changes.texts[path] = edited;
        }
    }
    return changes;
} catch (const TextError& error) {
    throw FileError(QString::fromStdString(reading.world.file), 0, error.what());
}

} // namespace navkiln
