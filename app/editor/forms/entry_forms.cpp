#include "app/editor/forms/entry_forms.h"

#include "app/editor/forms/art_forms.h"
#include "app/editor/forms/level_forms.h"
#include "app/editor/forms/typed_values.h"
#include "app/render/text.h"
#include "core/level/edits/edits.h"

namespace navkiln {
namespace {

constexpr double largestCheckCost = 1e15;
constexpr double smallestLinkCost = 1e-6;

void addNameRow(Form& form, Section section, int place) {
    const auto get = [=](const Level& level) { return entryName(level, section, place); };
    form.addText("Name", Binding<std::string>{get, [=](Level& level, const std::string& name) {
                                                  renameEntry(level, {section, get(level)}, name);
                                              }});
}

template <typename Query>
void addAgentAndDoors(Form& form, EntryBinder<Query> query) {
    form.addName("Agent", query(&Query::agent), Section::Agents, "(the first)");
    form.addNames("Closed", query(&Query::closed), Section::Doors);
}

void fillAgent(Form& form, EntryBinder<Agent> agent) {
    form.addInteger("Size", agent(&Agent::size), 1, maxAgentSize);
    if (agent.place == 0) {
        form.addNote([](const Level&) { return "The first agent is the default."; });
    } else {
        form.addButton({}, "Make it the default", [&form, agent] {
            form.commit("Default agent",
                        [&](Level& level) { moveEntry(level, {Section::Agents, agent.in(level).name}, 0); });
        });
    }
    form.addHeading("Its own costs");
    for (const Terrain& terrain : form.open().level().terrains) {
        const auto get = [agent, name = terrain.name](const Level& level) {
            const auto& costs = agent.in(level).costs;
            return costs.contains(name) ? costText(costs.at(name)) : QString();
        };
        const auto set = [agent, name = terrain.name](Level& level, const QString& typed) {
            agent.in(level).costs.erase(name);
            if (!typed.trimmed().isEmpty()) {
                agent.in(level).costs[name] = typedCost(typed);
            }
        };
        form.addText(text(terrain.name), Binding<QString>{get, set}, costText(terrain.cost));
    }
}

void fillMarker(Form& form, EntryBinder<Marker> marker) {
    form.addCell("At", marker(&Marker::at));
    const Binding<MarkerKind> kind{marker(&Marker::kind).get, [=](Level& level, MarkerKind chosen) {
                                       Marker& edited = marker.in(level);
                                       if (std::exchange(edited.kind, chosen) != chosen) {
                                           edited.key = chosen == MarkerKind::Key ? edited.name : "";
                                       }
                                   }};
    form.addEnum("Kind", kind);
    const Binding<std::string> key{marker(&Marker::key).get, [=](Level& level, const std::string& name) {
                                       marker.in(level).key = name;
                                       if (!name.empty() || marker.in(level).kind == MarkerKind::Key) {
                                           marker.in(level).kind = name.empty() ? MarkerKind::Point : MarkerKind::Key;
                                       }
                                   }};
    form.addText("Key", key, "none");
    form.addProperties(marker(&Marker::properties));
}

void fillDoor(Form& form, EntryBinder<Door> door) {
    const auto readCells = [&form](const QString& typed) { return typedCells(typed, form.open().level().grid); };
    form.addText("Cells", door(&Door::cells).as<QString>(typedCellsText, readCells))
        ->setToolTip("A column and a row for each: 3, 4; 3, 5");
    form.addText("Key", door(&Door::key), "none");
    form.addFlag("Spends key", door(&Door::spendsKey));
    form.addProperties(door(&Door::properties));
}

void fillLink(Form& form, EntryBinder<Link> link) {
    form.addCell("From", link(&Link::from));
    form.addCell("To", link(&Link::to));
    form.addNumber("Cost", link(&Link::cost), smallestLinkCost, maxLinkCost);
    form.addFlag("Two-way", link(&Link::twoWay));
    form.addProperties(link(&Link::properties));
}

void fillField(Form& form, EntryBinder<Field> field) {
    form.addNames("Goals", field(&Field::goals), Section::Markers, 1);
    addAgentAndDoors(form, field);
}

void fillRoute(Form& form, EntryBinder<Route> route) {
    form.addNames("Via", route(&Route::via), Section::Markers, 2);
    form.addFlag("Loop", route(&Route::loop));
    form.addFlag("Smooth", route(&Route::smooth));
    addAgentAndDoors(form, route);
}

void fillCheck(Form& form, EntryBinder<Check> check) {
    form.addEnum("Expect", check(&Check::expect));
    form.addName("From", check(&Check::from), Section::Markers);
    form.addName("To", check(&Check::to), Section::Markers);
    const auto bound = [=](std::optional<double> Check::* member) {
        const auto set = [=](Level& level, std::optional<double> cost) {
            Check& edited = check.in(level);
            edited.*member = cost;
            if (edited.maxCost && edited.minCost > edited.maxCost) {
                throw EditRefused("No path could pass: the minimum cost would be above the maximum.");
            }
        };
        return Binding<std::optional<double>>{check(member).get, set};
    };
    form.addNumber("Min cost", bound(&Check::minCost), 0, largestCheckCost, "any");
    form.addNumber("Max cost", bound(&Check::maxCost), 0, largestCheckCost, "any");
    addAgentAndDoors(form, check);
}

void fillRule(Form& form, EntryBinder<RuleSetting> rule) {
    form.addEnum("Severity", rule(&RuleSetting::severity));
    form.addText("Reason", rule(&RuleSetting::reason));
}

void fillAcceptance(Form& form, EntryBinder<Acceptance> accepted) {
    const auto setReason = [=](Level& level, const std::string& reason) {
        if (text(reason).trimmed().isEmpty()) {
            throw EditRefused("Say why the finding is fine, or remove this entry.");
        }
        accepted.in(level).reason = reason;
    };
    form.addText("Reason", Binding<std::string>{accepted(&Acceptance::reason).get, setReason});
    form.addNote([=](const Level& level) {
        const Acceptance& entry = accepted.in(level);
        return text("Makes a note of the " + entry.rule + " finding" +
                    (entry.about ? " about " + entriesText({*entry.about}) : "") +
                    (entry.at ? " at " + cellText(*entry.at) : "") + ".");
    });
}

} // namespace

void fillEntryForm(Form& form, const EntryRef& entry) {
    if (entry.section == Section::Search) {
        return fillSearchForm(form);
    }
    const int place = indexOfEntry(form.open().level(), entry);
    form.addHeading(capitalised(text(entryNoun(entry.section))));
    addNameRow(form, entry.section, place);
    switch (entry.section) {
    case Section::Terrains:
        return fillTerrainForm(form, {&Level::terrains, place});
    case Section::Agents:
        return fillAgent(form, {&Level::agents, place});
    case Section::Markers:
        return fillMarker(form, {&Level::markers, place});
    case Section::Doors:
        return fillDoor(form, {&Level::doors, place});
    case Section::Links:
        return fillLink(form, {&Level::links, place});
    case Section::Fields:
        return fillField(form, {&Level::fields, place});
    case Section::Routes:
        return fillRoute(form, {&Level::routes, place});
    case Section::Checks:
        return fillCheck(form, {&Level::checks, place});
    case Section::Rules:
        return fillRule(form, {&Level::rules, place});
    case Section::Accepted:
        return fillAcceptance(form, {&Level::accepted, place});
    case Section::Tilesets:
        return fillTilesetForm(form, {&Level::tilesets, place});
    case Section::TileLayers:
        return fillLayerForm(form, {&Level::tileLayers, place});
    case Section::Search:
    case Section::Source:
        return;
    }
}

} // namespace navkiln
