#include "app/editor/forms/object_forms.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/edits/object_edits.h"

#include <QLineEdit>

namespace navkiln {
namespace {

using Markers = std::vector<int>;

Document::Change forAllMarkers(const Markers& indices, const std::function<void(const Level&, Marker&)>& change) {
    return
        [=](Level& level) { std::ranges::for_each(indices, [&](int index) { change(level, level.markers[index]); }); };
}

void tieKeysTogether(KeyRows& rows, const Markers& indices) {
    rows.afterChange("kind", forAllMarkers(indices, [](const Level&, Marker& marker) {
                         marker.key = marker.kind == MarkerKind::Key ? marker.name : "";
                     }));
    rows.afterChange("key", forAllMarkers(indices, [](const Level&, Marker& marker) {
                         if (!marker.key.empty() || marker.kind == MarkerKind::Key) {
                             marker.kind = marker.key.empty() ? MarkerKind::Point : MarkerKind::Key;
                         }
                     }));
    rows.afterChange("class", forAllMarkers(indices, takeClassDefaults));
}

void addReferenceRow(Form& form, const ClassField& field, const Binding<Property>& value) {
    const Section section = field.type == FieldType::Object ? Section::Markers : Section::Doors;
    const auto itemOf = [](const std::string& name) {
        return name.empty() ? Property() : Property{.kind = Property::Kind::Quoted, .text = name};
    };
    if (!field.isList) {
        return form.addName(text(field.name),
                            value.as<std::string>([](const Property& item) { return item.text; }, itemOf), section,
                            "(none)");
    }
    const auto show = [](const Property& list) {
        Form::Names names;
        std::ranges::transform(list.items, std::back_inserter(names), &Property::text);
        return names;
    };
    const auto read = [itemOf](const Form::Names& names) {
        Property list{Property::Kind::List};
        std::ranges::transform(names, std::back_inserter(list.items), itemOf);
        return list;
    };
    form.addNames(text(field.name), value.as<Form::Names>(show, read), section);
}

void addFieldRow(Form& form, const ClassField& field, const Markers& indices) {
    const Binding<Property> value{[=](const Level& level) { return fieldValue(level.markers[indices.back()], field); },
                                  [=](Level& edited, const Property& wanted) {
                                      forAllMarkers(indices, [&](const Level& level, Marker& marker) {
                                          setFieldValue(level, marker, field, wanted);
                                      })(edited);
                                  }};
    const Binding<QString> typed =
        value.as<QString>([field](const Property& shown) { return text(valueText(field, shown)); },
                          [field](const QString& words) { return valueOfText(field, words.toStdString()); });
    const QString label = text(field.name);
    if (field.type == FieldType::Object || field.type == FieldType::Door) {
        addReferenceRow(form, field, value);
    } else if (field.isList) {
        form.addText(label, typed, "none")->setToolTip("A list, with ; between its items");
    } else if (field.type == FieldType::Flag) {
        form.addFlag(label, typed.as<bool>([](const QString& word) { return word.toLower() == "true"; },
                                           [](bool on) { return on ? "true" : "false"; }));
    } else if (field.type == FieldType::Choice) {
        form.addChoice(label, typed, [choices = textsOf(field.choices)](const Level&) { return choices; });
    } else if (field.type == FieldType::Color) {
        form.addColor(label, typed.as<QRgb>([](const QString& name) { return QColor(name).rgb(); },
                                            [](QRgb color) { return QColor(color).name(); }));
    } else {
        form.addText(label, typed, field.type == FieldType::Cell ? "column, row" : "");
    }
}

/// The properties that have no row of their own.
Binding<Property> otherProperties(int index, const std::vector<ClassField>& fields) {
    const auto get = [=](const Level& level) {
        Property others = level.markers[index].properties;
        for (const ClassField& field : fields) {
            if (memberOf(others, field.name) != nullptr) {
                setMember(others, field.name, {});
            }
        }
        return others;
    };
    const auto set = [=](Level& level, Property typed) {
        Marker& marker = level.markers[index];
        const Property old = std::exchange(marker.properties, std::move(typed));
        for (const ClassField& field : fields) {
            const Property* given = memberOf(marker.properties, field.name);
            if (const Property* value = given != nullptr ? given : memberOf(old, field.name)) {
                setFieldValue(level, marker, field, Property(*value));
            }
        }
    };
    return {get, set};
}

} // namespace

std::vector<ClassField> fieldsInCommon(const Level& level, const std::vector<int>& indices) {
    const ObjectClass* own = classOf(level, level.markers[indices.back()]);
    const bool agree = own != nullptr && std::ranges::all_of(indices, [&](int index) {
                           return level.markers[index].className == own->name;
                       });
    return agree ? own->fields : std::vector<ClassField>();
}

void fillMarkerForm(Form& form, const std::vector<int>& indices) {
    KeyRows rows(form, Section::Markers, indices);
    tieKeysTogether(rows, indices);
    form.addWhen([](const Level& level) { return !level.classes.empty(); }, [&] { rows.add("class"); });
    const std::vector<ClassField> fields = fieldsInCommon(form.open().level(), indices);
    for (const ClassField& field : fields) {
        addFieldRow(form, field, indices);
    }
    if (!fields.empty()) {
        form.addHeading("On the map");
    }
    form.addWhen([](const Level& level) { return !level.objectLayers.empty(); }, [&] { rows.add("layer"); });
    if (indices.size() > 1) {
        rows.skip("at");
    }
    rows.addRest("properties");
    if (indices.size() == 1) {
        form.addProperties(otherProperties(indices.front(), fields));
    }
}

} // namespace navkiln
