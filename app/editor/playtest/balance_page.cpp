#include "app/editor/playtest/balance_page.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/balance/build_plan.h"
#include "core/balance/first_arrivals.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

namespace navkiln {
namespace {

constexpr std::size_t mostSpawnsListed = 16;
constexpr std::size_t mostSitesListed = 5;

Figure bySpawn(const QString& label, const std::vector<std::string>& spawns, std::span<const double> amounts,
               const QString& advice) {
    Figure figure{label, text(spreadText(amounts)), advice};
    if (100 * spreadOf(amounts) > defaultFairPercent) {
        figure.icon = severityIcon(Severity::Warning);
    }
    for (std::size_t side = 0; side < std::min(spawns.size(), mostSpawnsListed); ++side) {
        figure.parts.push_back(
            {text(spawns[side]), text(pathCostText(amounts[side], 1)), {}, colorIcon(sideColor(side))});
    }
    if (spawns.size() > mostSpawnsListed) {
        figure.parts.push_back({"and " + countText(spawns.size() - mostSpawnsListed, "more spawn")});
    }
    return figure;
}

std::vector<Figure> territoryFigures(const CostTable& table, const std::shared_ptr<const Territory>& territory) {
    if (table.spawns.empty()) {
        return {{"No spawn markers yet", {}, "Place one for each side with the marker tool."}};
    }
    std::vector<Figure> figures;
    figures.reserve(table.rows.size() + 2);
    for (const CostTable::Row& row : table.rows) {
        figures.push_back(
            bySpawn(capitalised(text(row.target.phrase())), table.spawns, row.costs,
                    "What the cheapest way there costs each spawn. To even it out, paint road for the side that pays "
                    "more, or mud for the one that pays less. Add a check that expects “fair” to keep it even."));
    }
    figures.push_back(bySpawn("Cells reached first", table.spawns,
                              std::vector<double>(territory->sizes.begin(), territory->sizes.end()),
                              "The ground that each spawn gets to well before any other. Move a spawn, or lay a road "
                              "from it, to give it more."));
    figures.back().parts.push_back(
        {"contested", QString::number(territory->contestedSize),
         "Two spawns get here at about the same cost. Put what the sides should fight over on this ground.",
         colorIcon(ink::white)});
    if (table.targetsLeftOut > 0) {
        figures.push_back({"Left out: " + countText(table.targetsLeftOut, "more target")});
    }
    return figures;
}

Figure sitesFigure(Figure heading, const BuildPlan& plan, std::span<const BuildSite> sites) {
    heading.value = countText(sites.size(), "cell");
    for (const BuildSite& site : sites) {
        heading.cells.push_back(site.cell);
        if (heading.parts.size() < mostSitesListed) {
            heading.parts.push_back({.label = text(cellText(site.cell) + " " + plan.spawns[site.start]),
                                     .value = site.extra == blockedCost ? "no way" : "+" + numberText(site.extra, 1),
                                     .cells = {site.cell}});
        }
    }
    return heading;
}

std::vector<Figure> buildFigures(const BuildPlan& plan) {
    if (plan.spawns.empty()) {
        return {{"No spawn markers yet", {}, "Place a spawn and a goal with the marker tool."}};
    }
    Figure ways{"Cost to a goal",
                {},
                "What each spawn pays now. Click one to see its way: only a wall on it can slow that spawn down."};
    for (std::size_t side = 0; side < plan.spawns.size(); ++side) {
        ways.parts.push_back({.label = text(plan.spawns[side]),
                              .value = text(pathCostText(plan.ways[side].cost, 1)),
                              .cells = plan.ways[side].cells});
    }
    if (plan.spawnsLeftOut > 0) {
        ways.parts.push_back({"Left out: " + countText(plan.spawnsLeftOut, "more spawn")});
    }
    Figure cuts{"Narrowest cuts", plan.cuts.empty() ? "none" : "",
                "Blocking all the cells of one cut stops every spawn, so every attacker passes one of them. Defend "
                "there, or open another way if that is too easy."};
    for (const Cut& cut : plan.cuts) {
        const auto index = static_cast<int>(cuts.parts.size());
        cuts.parts.push_back({QString("Cut ") + QChar('A' + index),
                              countText(cut.cells.size(), "cell"),
                              {},
                              colorIcon(cutColor(index)),
                              cut.alternatives});
    }
    const std::span sites(plan.sites);
    return {
        ways, cuts,
        sitesFigure({"Would seal a way",
                     {},
                     "One wall here leaves a spawn with no way to a goal. Forbid building here, or widen the place.",
                     colorIcon(sealColor)},
                    plan, sites.first(plan.sealCount())),
        sitesFigure({"Would add most",
                     {},
                     "What one wall here adds for the spawn that loses most. These are the strongest places to build."},
                    plan, sites.subspan(plan.sealCount()))};
}

/// The figures have the keys, so only a ramp, or advice in place of an answer, is worth covering the map for.
Legend legendBeside(const Legend& legend) {
    return !legend.ramp.empty()  ? Legend{legend.title, legend.ramp, legend.low, legend.high}
           : legend.keys.empty() ? legend
                                 : Legend();
}

} // namespace

BalancePage::BalancePage(OpenLevel& open)
    : BalancePage(open, choiceBox("balance-question", "What the map and the figures answer",
                                  {"Who gets there first", "Where to build"})) {}

BalancePage::BalancePage(OpenLevel& open, QComboBox* question)
    : AnswerPage(open, "balance", question), question_(question) {
    connect(question, &QComboBox::activated, this, &BalancePage::ask);
}

void BalancePage::ask() {
    // Icons belong to the window's thread, so a job returns what makes the figures there.
    job().start([this, level = open().document().snapshot(), cache = cache(), agent = open().choices().overlay.agent,
                 asksToBuild = question_->currentIndex() == 1](StopToken stop) {
        SearchContext context(*level, stop, cache);
        const AgentProfile profile(*level, agent);
        const auto overlay =
            std::make_shared<const Overlay>((asksToBuild ? buildOverlay : territoryOverlay)(context, {.agent = agent}));
        std::function<std::vector<Figure>()> figures;
        if (asksToBuild) {
            figures = std::bind_front(buildFigures, buildPlan(context, profile));
        } else {
            figures = std::bind_front(territoryFigures, costTable(context, profile),
                                      territoryOf(context, profile, areasOfKind(*level, MarkerKind::Spawn)));
        }
        return std::function<void()>(
            [this, overlay, figures] { showAnswer({overlay, {}, legendBeside(overlay->legend), figures()}); });
    });
}

} // namespace navkiln
