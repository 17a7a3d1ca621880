#pragma once

#include "core/level/schema/key.h"

#include <iterator>

// Turns pointers to members into keys. Only the table needs this.

namespace navkiln::schema {

template <typename T>
concept OptionalType = requires(T value) { value.has_value(); };
template <typename T>
concept MapType = std::same_as<typename T::key_type, int> || std::same_as<typename T::key_type, std::string>;
template <typename T>
concept VectorType = requires(T value) { value.emplace_back(); };
template <typename T>
concept SingleType = std::is_constructible_v<KeyValue::Single, std::in_place_type_t<T>>;
template <typename T>
concept NamedEntry = !std::same_as<T, Level> && requires(T value) { value.name; };

template <typename T>
KeyValue toValue(const T& member, const Description* record = nullptr) {
    if constexpr (OptionalType<T>) {
        return member ? toValue(*member, record) : KeyValue();
    } else if constexpr (MapType<T>) {
        KeyValue map{.shape = KeyValue::Shape::Map};
        for (const auto& [name, item] : member) {
            if constexpr (std::same_as<typename T::key_type, int>) {
                map.items.emplace_back(toValue(item, record)).name = std::to_string(name);
            } else {
                map.items.emplace_back(toValue(item, record)).name = name;
            }
        }
        return map;
    } else if constexpr (VectorType<T>) {
        KeyValue list{.shape = NamedEntry<typename T::value_type> ? KeyValue::Shape::Map : KeyValue::Shape::List};
        list.items.reserve(member.size());
        for (const auto& item : member) {
            list.items.push_back(toValue(item, record));
        }
        return list;
    } else if constexpr (std::is_enum_v<T>) {
        return {nameOf(member)};
    } else if constexpr (std::same_as<T, Pixels>) {
        return {Cell{member.x, member.y}};
    } else if constexpr (std::same_as<T, std::uint32_t>) {
        return {static_cast<int>(member & 0xFFFFFFU)};
    } else if constexpr (SingleType<T>) {
        return {member};
    } else {
        KeyValue value = record->get(&member);
        if constexpr (NamedEntry<T>) {
            value.name = member.name;
        }
        return value;
    }
}

template <typename T>
T fromValue(const KeyValue& value, const Description* record = nullptr) {
    T member{};
    if constexpr (OptionalType<T>) {
        member = value.absent() ? T() : fromValue<typename T::value_type>(value, record);
    } else if constexpr (MapType<T>) {
        for (const KeyValue& item : value.items) {
            if constexpr (std::same_as<typename T::key_type, int>) {
                member[std::stoi(item.name)] = fromValue<typename T::mapped_type>(item, record);
            } else {
                member[item.name] = fromValue<typename T::mapped_type>(item, record);
            }
        }
    } else if constexpr (VectorType<T>) {
        for (const KeyValue& item : value.items) {
            member.push_back(fromValue<typename T::value_type>(item, record));
        }
    } else if constexpr (std::is_enum_v<T>) {
        member = parseName<T>(value.as<std::string>()).value();
    } else if constexpr (std::same_as<T, Pixels>) {
        member = {value.as<Cell>().x, value.as<Cell>().y};
    } else if constexpr (std::same_as<T, std::uint32_t>) {
        member = value.as<int>();
    } else if constexpr (SingleType<T>) {
        member = value.as<T>();
    } else {
        record->set(&member, value);
        if constexpr (NamedEntry<T>) {
            member.name = value.name;
        }
    }
    return member;
}

/// Notes in the key the shape of a member of type T, and returns the type of its single values.
template <typename T>
Type deduceType(Key& key) {
    if constexpr (OptionalType<T>) {
        key.isOptional = true;
        return deduceType<typename T::value_type>(key);
    } else if constexpr (MapType<T>) {
        key.isMap = true;
        key.isNumbered = std::same_as<typename T::key_type, int>;
        return deduceType<typename T::mapped_type>(key);
    } else if constexpr (VectorType<T>) {
        (NamedEntry<typename T::value_type> ? key.isMap : key.isList) = true;
        return deduceType<typename T::value_type>(key);
    } else if constexpr (std::is_enum_v<T>) {
        key.choices.assign(Spelling<T>::names.begin(), Spelling<T>::names.end());
        return Type::Choice;
    } else if constexpr (SingleType<T>) {
        return static_cast<Type>(KeyValue::Single(std::in_place_type<T>).index());
    } else {
        return std::same_as<T, Pixels> ? Type::Pair : std::same_as<T, std::uint32_t> ? Type::Color : Type::Record;
    }
}

/// One line of the table.
template <typename Owner>
struct Member : Key {
    /// For a key that is read and written apart, and holds `count` members.
    explicit Member(std::string_view keyName, int count = 0) {
        name = keyName;
        memberCount = count;
        traits = NotExported;
    }

    template <typename T>
    Member(std::string_view keyName, T Owner::* member, unsigned keyTraits = Optional, const Details& details = {})
        : Member(
              keyName, 1, [member](const Owner& owner) -> const T& { return owner.*member; },
              [member](Owner& owner, T value) { owner.*member = std::move(value); }, keyTraits, details) {
        section = std::same_as<Owner, Level> ? parseName<Section>(keyName) : std::nullopt;
    }

    /// For a key that is not one member as it stands: `read` and `write` convert from and to `count` members.
    template <typename Read, typename Write>
    Member(std::string_view keyName, int count, Read read, Write write, unsigned keyTraits, const Details& details)
        : Key{details, keyName, keyTraits} {
        using T = std::remove_cvref_t<std::invoke_result_t<Read, const Owner&>>;
        const Type deduced = deduceType<T>(*this);
        type = type == Type::None ? deduced : type;
        memberCount = count;
        get = [read, inner = record](const void* owner) {
            return toValue(read(*static_cast<const Owner*>(owner)), inner);
        };
        set = [write, inner = record](void* owner, const KeyValue& value) {
            write(*static_cast<Owner*>(owner), fromValue<T>(value, inner));
        };
        const Owner blank{};
        fallback = get(&blank);
    }
};

struct AnyMember {
    template <typename T>
    operator T() const;
};

/// An aggregate has as many members as it takes initializers.
template <typename Aggregate, typename... Initializers>
constexpr int countMembers() {
    if constexpr (std::is_aggregate_v<Aggregate> && requires { Aggregate{Initializers{}..., AnyMember{}}; }) {
        return countMembers<Aggregate, Initializers..., AnyMember>();
    } else {
        return sizeof...(Initializers);
    }
}

template <typename Owner>
Description describe(std::initializer_list<Member<Owner>> members) {
    Description description{.keys = {members.begin(), members.end()},
                            .memberCount = countMembers<Owner>() - (NamedEntry<Owner> ? 1 : 0)};
    std::ranges::transform(members, std::back_inserter(description.names), &Key::name);
    return description;
}

} // namespace navkiln::schema
