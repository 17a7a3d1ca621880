#include "app/editor/forms/key_rows.h"

#include "app/editor/forms/tileset_dialog.h"
#include "app/editor/forms/typed_values.h"
#include "core/level/edits/edits.h"
#include "core/level/schema/walk.h"
#include "core/text/numbers.h"

namespace navkiln {
namespace {

using schema::KeyValue;

template <typename T>
Binding<T> singleOf(const Binding<KeyValue>& binding) {
    return binding.as<T>([](const KeyValue& value) { return value.as<T>(); },
                         [](const T& single) { return KeyValue{single}; });
}

Binding<Form::Names> namesOf(const Binding<KeyValue>& binding) {
    const auto show = [](const KeyValue& list) {
        Form::Names names(list.items.size());
        std::ranges::transform(list.items, names.begin(), &KeyValue::as<std::string>);
        return names;
    };
    const auto read = [](const Form::Names& names) {
        KeyValue list{.shape = KeyValue::Shape::List};
        std::ranges::transform(names, std::back_inserter(list.items),
                               [](const std::string& name) { return KeyValue{name}; });
        return list;
    };
    return binding.as<Form::Names>(show, read);
}

/// One of the two numbers of a pair.
Binding<QString> halfOf(const Binding<KeyValue>& pair, const schema::Key& key, int Cell::* axis) {
    const auto set = [pair, &key, axis](Level& level, const QString& typed) {
        Cell both = pair.get(level).as<Cell>();
        both.*axis = typedInteger(typed, key.lowest, key.highest);
        pair.set(level, {both});
    };
    return {[pair, axis](const Level& level) { return QString::number(pair.get(level).as<Cell>().*axis); }, set};
}

void addTypedRow(Form& form, const QString& label, const schema::Key& key, const Binding<KeyValue>& binding) {
    const bool isPath = key.type == schema::Type::Path;
    const auto show = [&form, &key, isPath](const KeyValue& value) {
        return isPath ? shownImage(value.as<std::string>(), form.open().document()) : typedText(key, value);
    };
    const auto read = [&form, &key, isPath](const QString& typed) {
        return isPath ? KeyValue{typedImage(typed, form.open().document())}
                      : typedValue(key, typed, form.open().level().grid);
    };
    QLineEdit* editor = form.addText(label, binding.as<QString>(show, read), text(std::string(key.hint)));
    if (key.type == schema::Type::Cell && key.isList) {
        editor->setToolTip("A column and a row for each: 3, 4; 3, 5");
    } else if (!key.word.empty()) {
        editor->setToolTip(
            text(exactText(key.lowest) + " to " + exactText(key.highest) + ", or " + std::string(key.word)));
    }
}

} // namespace

KeyRows::KeyRows(Form& form)
    : KeyRows(
          form, schema::levelKeys(), [](Level& level) { requireValid(level, Section::Search, 0); },
          [](const schema::Key& key) {
              return Binding<KeyValue>{[&key](const Level& level) { return key.get(&level); },
                                       [&key](Level& level, const KeyValue& value) { key.set(&level, value); }};
          }) {}

KeyRows::KeyRows(Form& form, Section section, int index) : KeyRows(form, section, std::vector{index}) {}

KeyRows::KeyRows(Form& form, Section section, const std::vector<int>& indices)
    : KeyRows(
          form, *schema::sectionKey(section).record,
          [=](Level& level) {
              std::ranges::for_each(indices, [&](int index) { requireValid(level, section, index); });
          },
          [=](const schema::Key& key) {
              const auto set = [=, &key](Level& level, const KeyValue& value) {
                  std::ranges::for_each(indices, [&](int index) { setEntryValue(level, section, index, key, value); });
              };
              return Binding<KeyValue>{
                  [=, &key](const Level& level) { return entryValue(level, section, indices.back(), key); }, set};
          }) {}

KeyRows KeyRows::inside(std::string_view name) {
    const schema::Description& inner = *description_[name].record;
    taken_.insert(name);
    return {form_, inner, validate_, [&inner, name, outer = bind_(description_[name])](const schema::Key& key) {
                const auto index = &key - inner.keys.data();
                const auto set = [=](Level& level, const KeyValue& value) {
                    KeyValue record = outer.get(level);
                    if (record.absent()) {
                        throw EditRefused("There is no " + std::string(name) + " any more.");
                    }
                    record.items[index] = value;
                    outer.set(level, record);
                };
                return Binding<KeyValue>{[=](const Level& level) { return outer.get(level).items[index]; }, set};
            }};
}

Binding<KeyValue> KeyRows::take(std::string_view name) {
    taken_.insert(name);
    const Binding<KeyValue> binding = bind_(description_[name]);
    return {binding.get,
            [binding, then = afterChange_[name], validate = validate_](Level& level, const KeyValue& value) {
                const bool changes = binding.get(level) != value;
                binding.set(level, value);
                if (changes && then) {
                    then(level);
                }
                validate(level);
            }};
}

Binding<QString> KeyRows::text(std::string_view name) {
    return singleOf<std::string>(take(name)).as<QString>(navkiln::text, [](const QString& typed) {
        return typed.toStdString();
    });
}

void KeyRows::add(std::string_view name) {
    using schema::Type;
    const schema::Key& key = description_[name];
    const auto words = [](std::string_view view) { return navkiln::text(std::string(view)); };
    const QString label = key.label.empty() ? capitalised(words(name).replace('_', ' ')) : words(key.label);
    if (key.type == Type::Record) {
        inside(name).addRest();
    } else if (key.type == Type::Flag) {
        form_.addFlag(label, singleOf<bool>(take(name)));
    } else if (key.type == Type::Properties) {
        form_.addProperties(singleOf<Property>(take(name)));
    } else if (key.type == Type::Choice) {
        QStringList choices;
        std::ranges::transform(key.choices, std::back_inserter(choices), words);
        form_.addChoice(label, text(name), [choices](const Level&) { return choices; });
    } else if (key.type == Type::Pair && !key.isOptional) {
        form_.addText(key.label.empty() ? label + " across" : label, halfOf(take(name), key, &Cell::x));
        form_.addText(key.label.empty() ? label + " down" : words(key.secondLabel), halfOf(take(name), key, &Cell::y));
    } else if (key.refersTo && key.isList) {
        form_.addNames(label, namesOf(take(name)), *key.refersTo, key.fewest);
    } else if (key.refersTo) {
        form_.addName(label, singleOf<std::string>(take(name)), *key.refersTo, words(key.hint));
    } else {
        addTypedRow(form_, label, key, take(name));
    }
}

void KeyRows::addRest(std::string_view end) {
    using schema::Type;
    constexpr std::array withoutRows{Type::None, Type::Entry, Type::Cells, Type::Tiles, Type::Fences, Type::Color};
    for (auto key = description_.keys.begin(); key != description_.keys.end() && key->name != end; ++key) {
        const bool isPlain =
            !key->isMap && std::ranges::count(withoutRows, key->type) == 0 && !(key->record && key->isOptional);
        if (isPlain && !key->has(schema::NoRow) && !taken_.contains(key->name)) {
            add(key->name);
        }
    }
}

} // namespace navkiln
