#include "core/formats/yaml/value.h"

#include "core/text/numbers.h"

#include <cmath>
#include <numeric>

namespace navkiln::yaml {
namespace {

/// The characters to add, drop, change or swap with their neighbour, in any letter case.
std::size_t typingDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(edits[0].begin(), edits[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        edits[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = sameIgnoringCase(a.substr(i - 1, 1), b.substr(j - 1, 1)) ? 0 : 1;
            edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits.back().back();
}

} // namespace

void Value::fail(const std::string& complaint) const {
    throw TextError(node_->line, subject_ + " " + complaint);
}

void Value::failAsNot(const std::string& expected) const {
    if (node_->swallowed) {
        fail("is empty, because a # starts a comment; put quotes around it");
    }
    if (node_->kind == Kind::List || node_->kind == Kind::Map) {
        fail("must be " + expected + ", not " +
             (node_->kind == Kind::Map ? "a map" : "a list of " + std::to_string(node_->items.size())));
    }
    fail("must be " + expected + (node_->text.empty() ? ", but is empty" : ", not " + shown(node_->text)));
}

bool Value::is(std::string_view word) const {
    return sameIgnoringCase(node_->text, word);
}

const std::string& Value::text() const {
    if (!node_->isScalar() && node_->text.empty()) {
        failAsNot("text");
    }
    return node_->text;
}

bool Value::boolean() const {
    const bool yes = is("true") || is("yes") || is("on");
    if (!yes && !is("false") && !is("no") && !is("off")) {
        failAsNot("true or false");
    }
    return yes;
}

int Value::integer(int lowest, int highest) const {
    const auto value = parseNumber(node_->text);
    if (!value || *value < lowest || *value > highest || *value != std::floor(*value)) {
        failAsNot("a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    }
    return static_cast<int>(*value);
}

double Value::number(double lowest, double highest, std::string_view otherwise) const {
    const auto value = parseNumber(node_->text);
    if (!value || *value < lowest || *value > highest) {
        const bool hasComma = node_->text.find(',') != std::string::npos;
        failAsNot("a number " + std::string(hasComma ? "with a decimal point, " : "") +
                  (std::isinf(highest) ? "of at least " + exactText(lowest)
                                       : "from " + exactText(lowest) + " to " + exactText(highest)) +
                  (otherwise.empty() ? "" : ", or `" + std::string(otherwise) + "`"));
    }
    return *value;
}

Cell Value::pair(int lowest, int highest) const {
    const std::vector<Value> numbers = list();
    if (numbers.empty() || numbers.size() > 2) {
        failAsNot("two numbers, such as [32, 32]");
    }
    return {numbers.front().integer(lowest, highest), numbers.back().integer(lowest, highest)};
}

Cell Value::cell(const GridShape& grid) const {
    if (node_->kind != Kind::List || node_->items.size() != 2) {
        failAsNot("a cell such as [3, 4]");
    }
    const auto coordinate = [&](const Node& item) {
        const auto value = parseNumber(item.text);
        if (!value || *value != std::floor(*value) || std::abs(*value) > 1e9) {
            Value(item, subject_).failAsNot("a cell of two whole numbers");
        }
        return static_cast<int>(*value);
    };
    const Cell cell{coordinate(node_->items[0]), coordinate(node_->items[1])};
    if (!grid.contains(cell)) {
        fail("is " + cellText(cell) + ", which is off the map; cells run from [0, 0] to " +
             cellText({grid.width - 1, grid.height - 1}));
    }
    return cell;
}

std::string Value::choice(std::span<const std::string_view> words) const {
    std::string all;
    for (const std::string_view word : words) {
        if (is(word)) {
            return std::string(word);
        }
        all.append(all.empty() ? "" : ", ").append(word);
    }
    failAsNot("one of " + all);
}

int Value::color() const {
    const bool hasSign = node_->text.starts_with('#');
    std::string digits = node_->text.substr(hasSign ? 1 : 0);
    if (hasSign && digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        failAsNot("a colour such as \"#80c0ff\"");
    }
    return std::stoi(digits, nullptr, 16);
}

std::vector<Value> Value::list() const {
    if (node_->isScalar()) {
        return {*this};
    }
    if (node_->kind == Kind::Map && !node_->items.empty()) {
        failAsNot("a list in [ ]");
    }
    std::vector<Value> values;
    values.reserve(node_->items.size());
    for (const Node& item : node_->items) {
        values.emplace_back(item, subject_);
    }
    return values;
}

std::vector<Value::Entry> Value::entries(const std::string& noun) const {
    if (node_->isScalar() || node_->items.size() != node_->keys.size()) {
        failAsNot("a map with one `name: ...` for each " + noun);
    }
    std::vector<Entry> found;
    found.reserve(node_->keys.size());
    for (std::size_t index = 0; index < node_->keys.size(); ++index) {
        const Node& key = node_->keys[index];
        if (key.text.empty()) {
            throw TextError(key.line, "every " + noun + " needs a name");
        }
        found.push_back({key.text, key.line, {node_->items[index], noun + " " + shown(key.text)}});
    }
    return found;
}

Record::Record(Value value, const std::vector<std::string_view>& keys) : value_(std::move(value)) {
    const Node& map = value_.node();
    if (map.isScalar() || map.items.size() != map.keys.size()) {
        value_.failAsNot("a map such as {" + std::string(*keys.begin()) + ": ...}");
    }
    for (const Node& key : map.keys) {
        if (std::ranges::find(keys, key.text) == keys.end()) {
            const std::string advice = key.text == "<<" ? "; merge keys are not read, so write the members out"
                                       : key.text.find(':') != std::string::npos ? "; put a space after the colon"
                                                                                 : suggestion(key.text, keys);
            throw TextError(key.line, value_.subject() + " has an unknown key " + shown(key.text) + advice);
        }
    }
}

std::optional<Value> Record::find(std::string_view key) const {
    const Node* node = value_.node().find(key);
    return node && (node->kind != Kind::Null || node->swallowed) ? std::optional(member(*node, key)) : std::nullopt;
}

Value Record::operator[](std::string_view key) const {
    const Node* node = value_.node().find(key);
    if (!node) {
        value_.fail("needs `" + std::string(key) + "`");
    }
    return member(*node, key);
}

Value Record::member(const Node& node, std::string_view key) const {
    return {node, "`" + std::string(key) + "` of " + value_.subject()};
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longestCompared = 64;
    constexpr std::size_t mostListed = 20;
    std::size_t nearest = word.size() < 6 ? 2 : 3;
    std::string_view meant;
    std::string list;
    for (std::size_t index = 0; index < known.size(); ++index) {
        const auto distance = typingDistance(word.substr(0, longestCompared), known[index].substr(0, longestCompared));
        if (distance < nearest) {
            nearest = distance;
            meant = known[index];
        }
        if (index <= mostListed) {
            list.append(index > 0 ? ", " : "").append(index < mostListed ? known[index] : "...");
        }
    }
    if (!meant.empty()) {
        return "; did you mean " + shown(meant) + "?";
    }
    return known.empty() ? "; the level has none" : "; the choices are " + list;
}

} // namespace navkiln::yaml
