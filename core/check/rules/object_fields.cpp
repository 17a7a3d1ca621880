#include "core/check/rules/rules.h"
#include "core/level/entries.h"
#include "core/level/objects.h"
#include "core/text/wording.h"

#include <set>

namespace navkiln::rules {
namespace {

Finding aboutField(const Marker& marker, const std::string& field, const std::string& words) {
    const auto drop = [name = marker.name, field](Level& level) {
        if (Marker* owner = findNamed(level.markers, name);
            owner != nullptr && memberOf(owner->properties, field) != nullptr) {
            setMember(owner->properties, field, {});
        }
    };
    return {.rule = "object-value",
            .message =
                "In the " + marker.className + " " + inQuotes(marker.name) + ", " + inQuotes(field) + " " + words + ".",
            .cells = {marker.at},
            .entry = EntryRef{Section::Markers, marker.name},
            .data = {{"marker", marker.name}, {"field", field}},
            .fixes = {{"Remove the value", drop}}};
}

} // namespace

void objectFields(CheckContext& context) {
    const Level& level = context.level();
    std::map<Section, std::set<std::string>> names;
    const NameTest exists = [&](Section section, const std::string& name) {
        if (!names.contains(section)) {
            const std::vector<std::string> listed = entryNames(level, section);
            names[section].insert(listed.begin(), listed.end());
        }
        return names[section].contains(name);
    };
    for (const Marker& marker : level.markers) {
        const ObjectClass* own = classOf(level, marker);
        if (own == nullptr || own->fields.empty()) {
            continue;
        }
        if (!marker.properties.absent() && marker.properties.kind != Property::Kind::Map) {
            Finding finding = aboutField(marker, "properties", "must be a map of the class's fields");
            finding.fixes.clear();
            context.report(std::move(finding));
            continue;
        }
        for (const Property& value : marker.properties.items) {
            if (const ClassField* field = findNamed(own->fields, value.key); field == nullptr) {
                Finding finding =
                    aboutField(marker, value.key, "is not one of the class's fields. It may be misspelt or renamed");
                finding.rule = "object-field-unknown";
                finding.severity = Severity::Warning;
                context.report(std::move(finding));
            } else if (const auto fault = faultInValue(level, *field, value, exists)) {
                context.report(aboutField(marker, value.key, *fault));
            }
        }
    }
}

} // namespace navkiln::rules
