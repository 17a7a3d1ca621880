#pragma once

#include "core/formats/text.h"
#include "core/formats/yaml/node.h"
#include "core/grid/topology.h"

#include <span>

namespace navkiln::yaml {

/// A node that is expected to be something, with the words that name it to a designer. Whatever finds that it is
/// something else throws TextError.
class Value {
public:
    /// `subject` starts a sentence: "`cost` of terrain "mud"".
    Value(const Node& node, std::string subject) : node_(&node), subject_(std::move(subject)) {}

    const Node& node() const { return *node_; }
    const std::string& subject() const { return subject_; }

    /// `complaint` continues the sentence that the subject starts.
    [[noreturn]] void fail(const std::string& complaint) const;
    [[noreturn]] void failAsNot(const std::string& expected) const;

    bool is(std::string_view word) const;
    const std::string& text() const;
    bool boolean() const;
    int integer(int lowest, int highest) const;
    /// `otherwise` is a word that the caller accepts too, for the message.
    double number(double lowest, double highest, std::string_view otherwise = {}) const;
    Cell cell(const GridShape& grid) const;
    /// Two whole numbers, or one that stands for both.
    Cell pair(int lowest, int highest) const;

    /// The one of the words that it is, in any letter case.
    std::string choice(std::span<const std::string_view> words) const;
    /// 0xRRGGBB.
    int color() const;

    /// A lone scalar is a list of one.
    std::vector<Value> list() const;

    struct Entry;
    /// The members of a map whose keys are names. Each is called `noun "name"`.
    std::vector<Entry> entries(const std::string& noun) const;

private:
    const Node* node_;
    std::string subject_;
};

struct Value::Entry {
    std::string name;
    int line;
    Value value;
};

/// A map whose keys are the format's own.
class Record {
public:
    /// Refuses any other key.
    Record(Value value, const std::vector<std::string_view>& keys);

    /// Nothing for a key that is absent or null.
    std::optional<Value> find(std::string_view key) const;
    Value operator[](std::string_view key) const;

private:
    Value member(const Node& node, std::string_view key) const;

    Value value_;
};

/// The end of a message about a word that is not among `known`: the one that was probably meant, or else the list.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

} // namespace navkiln::yaml
