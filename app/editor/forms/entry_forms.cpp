#include "app/editor/forms/entry_forms.h"

#include "app/editor/forms/typed_values.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/edits.h"

namespace navkiln {
namespace {

constexpr double largestCheckCost = 1e15;
constexpr double smallestLinkCost = 1e-6;

void addNameRow(Form& form, Section section, int place) {
    const auto get = [=](const Level& level) { return entryNames(level, section)[place]; };
    form.addText("Name", Binding<std::string>{get, [=](Level& level, const std::string& name) {
                                                  renameEntry(level, {section, get(level)}, name);
                                              }});
}

template <typename Query>
void addAgentAndDoors(Form& form, EntryBinder<Query> query) {
    form.addName("Agent", query(&Query::agent), Section::Agents, "(the first)");
    form.addNames("Closed", query(&Query::closed), Section::Doors);
}

void fillTerrain(Form& form, EntryBinder<Terrain> terrain) {
    form.addText("Cost", terrain(&Terrain::cost).as<QString>(costText, typedCost))
        ->setToolTip("0.01 to 1000, or blocked");
    form.addText("Glyph", Binding<QString>{[=](const Level& level) { return text(terrain.in(level).glyph); },
                                           [=](Level& level, const QString& glyph) {
                                               setGlyph(level, terrain.in(level).name, glyph.toStdString());
                                           }});
    form.addColor("Colour", {[=](const Level& level) { return terrainColor(terrain.in(level)); },
                             [=](Level& level, QRgb color) { terrain.in(level).color = withAlpha(color, 0); }});
}

void fillAgent(Form& form, EntryBinder<Agent> agent) {
    form.addInteger("Size", agent(&Agent::size), 1, maxAgentSize);
    form.addNote([](const Level&) { return "Its own costs. An empty one is the terrain's."; });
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

void fillSearch(Form& form) {
    const Binding<QString> heuristic =
        bindPart(&Level::search, &SearchSettings::heuristic)
            .as<QString>([](Heuristic value) { return text(nameOf(value)); },
                         [](const QString& word) { return *parseName<Heuristic>(word.toStdString()); });
    form.addChoice("Heuristic", heuristic, [](const Level& level) {
        QStringList names;
        for (const char* name : Spelling<Heuristic>::names) {
            if (heuristicFits(*parseName<Heuristic>(name), level.grid.topology)) {
                names << name;
            }
        }
        return names;
    });
    form.addNumber("Scale", bindPart(&Level::search, &SearchSettings::scale), 0, maxScale, "auto");
    form.addNumber("Weight", bindPart(&Level::search, &SearchSettings::weight), 1, maxWeight);
    form.addNote([](const Level&) {
        return "The game's own A*: h = scale × distance, and f = g + weight × h. Baked data is exact whatever is set "
               "here.";
    });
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
}

void fillDoor(Form& form, EntryBinder<Door> door) {
    form.addText("Key", door(&Door::key), "none");
    form.addFlag("Spends key", door(&Door::spendsKey));
    form.addNote([=](const Level& level) { return "Covers " + countText(door.in(level).cells.size(), "cell") + "."; });
}

void fillLink(Form& form, EntryBinder<Link> link) {
    form.addCell("From", link(&Link::from));
    form.addCell("To", link(&Link::to));
    form.addNumber("Cost", link(&Link::cost), smallestLinkCost, maxLinkCost);
    form.addFlag("Two-way", link(&Link::twoWay));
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
    form.addNumber("Min cost", check(&Check::minCost), 0, largestCheckCost, "any");
    form.addNumber("Max cost", check(&Check::maxCost), 0, largestCheckCost, "any");
    addAgentAndDoors(form, check);
}

} // namespace

void fillEntryForm(Form& form, const EntryRef& entry) {
    if (entry.section == Section::Search) {
        return fillSearch(form);
    }
    const int place = indexOfEntry(form.open().level(), entry);
    addNameRow(form, entry.section, place);
    switch (entry.section) {
    case Section::Terrains:
        return fillTerrain(form, {&Level::terrains, place});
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
    default:
        return;
    }
}

void fillLevelForm(Form& form) {
    form.addText("Name", Binding<std::string>{[](const Level& level) { return level.name; },
                                              [](Level& level, std::string name) { level.name = std::move(name); }});
    if (form.open().level().grid.topology == Topology::Square8) {
        form.addEnum("Corners", bindPart(&Level::grid, &GridShape::corners));
        form.addNumber("Diagonal", bindPart(&Level::grid, &GridShape::diagonalCost), 1, 2);
    }
    form.addNote([](const Level& level) {
        return QString("%1 × %2 cells, %3")
            .arg(level.grid.width)
            .arg(level.grid.height)
            .arg(text(nameOf(level.grid.topology)));
    });
}

} // namespace navkiln
