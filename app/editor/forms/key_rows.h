#pragma once

#include "app/editor/forms/form.h"
#include "core/level/schema/key.h"

#include <set>

namespace navkiln {

/// Adds to a form the rows that follow from the description of a struct's keys.
class KeyRows {
public:
    /// For the level's own keys.
    explicit KeyRows(Form& form);
    /// For the entry at an index, which a rename does not disturb.
    KeyRows(Form& form, Section section, int index);
    /// For several entries: rows show the last, and change them all.
    KeyRows(Form& form, Section section, const std::vector<int>& indices);

    /// For the keys of a nested record.
    KeyRows inside(std::string_view name);

    /// Makes `then` part of each edit that changes the key. Call it before the key's row is added.
    void afterChange(std::string_view name, const Document::Change& then) { afterChange_[name] = then; }

    void add(std::string_view name);
    /// Keeps addRest() from adding it.
    void skip(std::string_view name) { taken_.insert(name); }
    /// Adds the keys that have no row yet, in the file's order, and stops at `end`.
    void addRest(std::string_view end = {});

    /// For a row that the caller makes, of a key that is text or a choice.
    Binding<QString> text(std::string_view name);

private:
    using Bind = std::function<Binding<schema::KeyValue>(const schema::Key&)>;

    KeyRows(Form& form, const schema::Description& description, Document::Change validate, Bind bind)
        : form_(form), description_(description), validate_(std::move(validate)), bind_(std::move(bind)) {}

    Binding<schema::KeyValue> take(std::string_view name);

    Form& form_;
    const schema::Description& description_;
    Document::Change validate_;
    Bind bind_;
    std::set<std::string_view> taken_;
    std::map<std::string_view, Document::Change> afterChange_;
};

} // namespace navkiln
