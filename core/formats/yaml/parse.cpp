#include "core/formats/yaml/parse.h"

#include "core/formats/yaml/abridged_text.h"
#include "core/formats/yaml/file_parts.h"
#include "core/formats/yaml/node_count.h"
#include "core/formats/yaml/syntax_errors.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace navkiln::yaml {
namespace {

constexpr std::size_t maxAliasedBytes = std::size_t{256} << 20;

[[noreturn]] void failAsTooManyNodes(int line) {
    throw TextError(line, "the file has more than " + std::to_string(maxNodes) +
                              " keys and values, which is the limit; a marker takes 6 or more, and a link 12 or more");
}

void requireDistinctKeys(const Node& map) {
    std::unordered_map<std::string_view, int> seen;
    for (const Node& key : map.keys) {
        if (const auto [first, fresh] = seen.emplace(key.text, key.line); !fresh) {
            throw TextError(key.line, "duplicate key " + shown(key.text) + ", first given on line " +
                                          std::to_string(first->second) + "; rename or delete one of the two");
        }
    }
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(const Lines& lines, std::map<int, AbridgedText::Cut>& cuts) : lines_(lines), cuts_(cuts) {}

    Node takeRoot() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (documents_ > 1 && open_.empty() && !sourceAt(mark).starts_with(',')) {
            return; // A closing `---` with nothing after it.
        }
        Node node = start(Kind::Null, mark, "");
        // A value that was left out has the mark of whatever follows it.
        if (const Node* key = pendingKey(); key && key->line != node.line) {
            node.line = key->line;
            node.column = key->column;
            node.swallowed = endsInSwallowedValue(lines_[key->line - 1]);
        } else {
            for (const std::string_view spelling : {"~", "null", "Null", "NULL"}) {
                node.text = sourceAt(mark).starts_with(spelling) ? spelling : node.text;
            }
        }
        finish(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end()) {
            throw TextError(mark.line + 1, "this alias is inside the value that it stands for, so it would never end");
        }
        charge(anchored->second, open_.size(), mark.line + 1);
        Node node = anchored->second;
        node.anchorLine = node.line;
        node.line = mark.line + 1;
        node.column = mark.column;
        finish(std::move(node), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::string_view source = sourceAt(mark);
        const bool block = tag != "?" && (source.starts_with('|') || source.starts_with('>'));
        const bool isQuoted = tag == "!" || block || source.starts_with('"') || source.starts_with('\'');
        Node node = start(isQuoted ? Kind::Quoted : Kind::Plain, mark, tag);
        node.block = block;
        node.text = value;
        if (!isUtf8(value)) {
            throw TextError(node.line, "an escape in this text is not supported; write \\u and four hex digits");
        }
        const auto cut = cuts_.find(node.line);
        if (cut != cuts_.end() && cut->second.column == mark.column && cut->second.stub == value) {
            node.text = std::move(cut->second.value);
            cuts_.erase(cut);
        }
        finish(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(start(Kind::List, mark, tag), anchor, style);
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(start(Kind::Map, mark, tag), anchor, style);
    }
    void OnMapEnd() override { close(); }

private:
    struct Collection {
        Node node;
        YAML::anchor_t anchor;
    };

    std::string_view sourceAt(const YAML::Mark& mark) const {
        const std::string_view line = mark.line >= 0 && mark.line < std::ssize(lines_) ? lines_[mark.line] : "";
        return line.substr(valueColumn(line, mark.column));
    }

    /// The key whose value comes next, if one does.
    const Node* pendingKey() const {
        const Node* map = open_.empty() ? nullptr : &open_.back().node;
        return map && map->keys.size() > map->items.size() ? &map->keys.back() : nullptr;
    }

    Node start(Kind kind, const YAML::Mark& mark, const std::string& tag) {
        const int line = std::clamp(mark.line + 1, 1, static_cast<int>(lines_.size()));
        if (documents_ > 1) {
            throw TextError(line, "more follows the end of the first YAML document; look for a stray `---`, "
                                  "a stray comma, or a line that is indented less than the first");
        }
        if (++nodes_ > maxNodes) {
            failAsTooManyNodes(line);
        }
        return {.kind = kind, .tag = tag == "?" || tag == "!" ? "" : tag, .line = line, .column = mark.column};
    }

    static void requireDepth(std::size_t depth, int line) {
        if (depth >= maxDepth) {
            throw TextError(line, "lists and maps are nested more than " + std::to_string(maxDepth) + " deep");
        }
    }

    /// Counts a copy of the node against the limits, before it is made.
    void charge(const Node& node, std::size_t depth, int line) {
        aliasedBytes_ += node.text.size();
        if (++nodes_ > maxNodes || aliasedBytes_ > maxAliasedBytes) {
            throw TextError(line, "the aliases in this file repeat too much: the limit is " + std::to_string(maxNodes) +
                                      " keys and values, and 256 MiB of text");
        }
        for (const auto* children : {&node.keys, &node.items}) {
            for (const Node& child : *children) {
                requireDepth(depth, line);
                charge(child, depth + 1, line);
            }
        }
    }

    void open(Node node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        requireDepth(open_.size(), node.line);
        node.block = style == YAML::EmitterStyle::Block;
        open_.push_back({std::move(node), anchor});
    }

    void close() {
        Collection done = std::move(open_.back());
        open_.pop_back();
        finish(std::move(done.node), done.anchor);
    }

    void finish(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            charge(node, open_.size(), node.line);
            anchors_[anchor] = node;
        }
        if (open_.empty()) {
            root_ = std::move(node);
        } else if (Node& parent = open_.back().node; parent.kind == Kind::List || pendingKey()) {
            parent.items.push_back(std::move(node));
        } else if (node.kind == Kind::List || node.kind == Kind::Map) {
            throw TextError(node.line, "a key must be a name, not a list or a map; put quotes around it");
        } else {
            parent.keys.push_back(std::move(node));
        }
    }

    const Lines& lines_;
    std::map<int, AbridgedText::Cut>& cuts_;
    Node root_;
    std::vector<Collection> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    int documents_ = 0;
    std::size_t nodes_ = 0;
    std::size_t aliasedBytes_ = 0;
};

/// Takes the cuts that it finds out of `abridged`.
Node buildTree(const Lines& lines, AbridgedText& abridged) {
    std::istringstream stream(abridged.text);
    TreeBuilder builder(lines, abridged.cuts);
    try {
        YAML::Parser parser(stream);
        // Each document takes a line at least; the parser can find endless empty ones at a token that it cannot use.
        for (std::size_t count = 0; parser.HandleNextDocument(builder); ++count) {
            if (count > lines.size()) {
                throw TextError(static_cast<int>(lines.size()), "stray punctuation follows the end of the level");
            }
        }
    } catch (const YAML::Exception& error) {
        throw explainSyntaxError(lines, error.mark.line + 1, error.msg);
    }
    return builder.takeRoot();
}

/// `{cost: 0,5}` is a cost of 0 and a key 5 to YAML, and two of them in one map would pass for duplicates.
void requireNoDecimalComma(const Node& map) {
    for (std::size_t index = 1; index < map.keys.size() && !map.block; ++index) {
        const Node& whole = map.items[index - 1];
        const Node& fraction = map.keys[index];
        if (whole.kind == Kind::Plain && parseInteger(whole.text) && parseInteger(fraction.text) &&
            map.items[index].kind == Kind::Null && fraction.column == whole.column + std::ssize(whole.text) + 1) {
            throw TextError(whole.line, shown(map.keys[index - 1].text) + " is " + whole.text + "," + fraction.text +
                                            ", but a number takes a decimal point and no commas");
        }
    }
}

void requireSoundMaps(const Node& node) {
    requireNoDecimalComma(node);
    requireDistinctKeys(node);
    std::ranges::for_each(node.items, requireSoundMaps);
}

} // namespace

Node parse(const Lines& lines) {
    requireCleanText(lines);
    if (const int line = linePastNodeCount(lines, maxNodes); line > 0) {
        failAsTooManyNodes(line);
    }
    AbridgedText abridged = abridge(lines);
    Node root = buildTree(lines, abridged);
    if (!abridged.cuts.empty()) {
        // Something that looked like a row was part of another value.
        AbridgedText whole{joined(lines)};
        root = buildTree(lines, whole);
    }
    requireSoundMaps(root);
    return root;
}

std::size_t valueColumn(std::string_view line, std::size_t column) {
    while (column < line.size() && (line[column] == '&' || line[column] == '!')) {
        column = line.find_first_not_of(" \t", line.find_first_of(" \t", column));
    }
    return std::min(column, line.size());
}

} // namespace navkiln::yaml
