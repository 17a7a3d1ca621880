#include "app/editor/world/game_edits.h"

#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/splice.h"

#include <algorithm>
#include <functional>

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

} // namespace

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

} // namespace navkiln
