#pragma once

#include "core/level/level.h"

#include <functional>
#include <limits>
#include <variant>

// What is known about each key of a level. The table itself is in level_keys.cpp.

namespace navkiln::schema {

/// The value of any key, in a form that generic code can walk.
struct KeyValue {
    enum class Shape { Single, List, Map, Record };
    /// std::monostate is an optional value that is absent.
    using Single = std::variant<std::monostate, bool, int, double, std::string, Cell, EntryRef, Property,
                                SharedGrid<std::uint8_t>, SharedGrid<Tile>, FenceLayer>;

    Single single;
    Shape shape = Shape::Single;
    std::string name;            ///< Of an item of a map.
    std::vector<KeyValue> items; ///< A record has one for each key of its description.

    bool absent() const { return shape == Shape::Single && single.index() == 0; }

    template <typename T>
    const T& as() const {
        return std::get<T>(single);
    }

    friend bool operator==(const KeyValue&, const KeyValue&) = default;
};

/// What a single value means. Up to Fences, these are in the order of the alternatives of KeyValue::Single.
enum class Type {
    None, ///< A key that only the file has, such as `navkiln`.
    Flag,
    Integer,
    Number,
    Text,
    Cell, ///< On this level's map, so it moves with the map.
    Entry,
    Properties,
    Cells,
    Tiles,
    Fences,
    Choice, ///< An enum, held as its name.
    Path,   ///< Text that is absolute in memory, and relative to the level in its file.
    Color,  ///< An int, 0xRRGGBB.
    Pair,   ///< Two whole numbers, held as a Cell.
    Record,
};

enum Trait : unsigned {
    Optional = 0,
    Required = 1U << 0U,
    AlwaysWritten = 1U << 1U, ///< Even at its default.
    NeverNull = 1U << 2U,     ///< It may be left out, but `key:` with no value is an error.
    Quoted = 1U << 3U,
    Block = 1U << 4U,        ///< Its items are written one a line, as are the keys beside it.
    Alternative = 1U << 5U,  ///< It stands in place of the key before it.
    Shorthand = 1U << 6U,    ///< Its value alone may stand for the whole record.
    WrittenShort = 1U << 7U, ///< The shorthand is written when the other keys are at their defaults.
    Baked = 1U << 8U,        ///< It is hashed with the bake's inputs, except at its default.
    BakedByHand = 1U << 9U,  ///< core/bake/hashes.cpp hashes what it comes to, such as the cell of a named marker.
    Exported = 1U << 10U,    ///< A section that the JSON export lists.
    NotExported = 1U << 11U, ///< A key that the JSON export leaves out of such a section.
    NoRow = 1U << 12U,       ///< The inspector gives it no row of its own accord.
    Essential =
        1U << 13U, ///< It may be left out but, like a required key, takes its entry along when what it names goes.
};

struct Description;

struct Details {
    Type type = Type::None;              ///< Only where the member's own type does not tell.
    const Description* record = nullptr; ///< Of a member that is a struct, or holds structs.
    std::optional<Section> refersTo;     ///< The entries that its text, or a map's keys, name.
    double lowest = 0;
    double highest = std::numeric_limits<double>::infinity(); ///< Whole numbers and pairs must give it.
    int fewest = 0;                                           ///< Items.
    int most = std::numeric_limits<int>::max();
    std::string_view word;        ///< Accepted in place of a number.
    std::string_view label;       ///< In the inspector, if not the key's name.
    std::string_view secondLabel; ///< For the second number of a pair.
    std::string_view hint;        ///< What the inspector shows for the default.
};

struct Key : Details {
    std::string_view name;
    unsigned traits = Optional;
    bool isOptional = false; ///< The member is a std::optional.
    bool isMap = false;
    bool isNumbered = false; ///< The map's keys are tile numbers.
    bool isList = false;     ///< In a map, each item is.
    std::vector<std::string_view> choices;
    std::optional<Section> section; ///< For those of the level's own keys that are sections.
    int memberCount = 0;            ///< Of its owner's members, how many it describes.
    KeyValue fallback;              ///< The default, which is the member's initial value.
    /// The argument is the struct that the key belongs to.
    std::function<KeyValue(const void*)> get = [](const void*) { return KeyValue(); };
    std::function<void(void*, const KeyValue&)> set = [](void*, const KeyValue&) {};

    bool has(unsigned anyOf) const { return (traits & anyOf) != 0; }
    /// What `word` stands for.
    KeyValue wordValue() const { return isOptional ? KeyValue() : KeyValue{blockedCost}; }
    /// Whether this key, or any inside it, passes the test.
    bool contains(const std::function<bool(const Key&)>& test) const;
};

/// The keys of one struct, in the order in which they are written.
struct Description {
    std::vector<Key> keys;
    std::vector<std::string_view> names;
    int memberCount = 0; ///< Of the struct, not counting an entry's name.

    /// Throws std::out_of_range for a key that it lacks.
    const Key& operator[](std::string_view name) const {
        return keys.at(std::ranges::find(names, name) - names.begin());
    }
    KeyValue get(const void* owner) const;
    void set(void* owner, const KeyValue& record) const;
};

const Description& levelKeys();
const Key& sectionKey(Section section);

} // namespace navkiln::schema
