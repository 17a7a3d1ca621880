#include "app/editor/playtest/crowd_figures.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/painters/crowd_painter.h"
#include "app/render/text.h"

#include <QTabBar>

namespace navkiln {
namespace {

constexpr double longestTrial = 600; // Seconds.
constexpr std::size_t mostCohortsShown = 16;

std::vector<Figure> cohortFigures(std::span<const Cohort> cohorts, std::span<const std::string> names) {
    std::vector<Figure> figures;
    for (std::size_t index = 0; index < std::min({cohorts.size(), names.size(), mostCohortsShown}); ++index) {
        figures.push_back({text(names[index]), arrivalText(cohorts[index]),
                           "How many units from here have arrived, and how long they took on average. If one spawn is "
                           "far slower, widen the place where its units jam.",
                           colorIcon(sideColor(index))});
    }
    if (cohorts.size() > mostCohortsShown) {
        figures.push_back({"and " + countText(cohorts.size() - mostCohortsShown, "more spawn")});
    }
    return figures;
}

std::vector<Figure> workFigures(const CrowdFrame& frame) {
    const auto number = [](std::size_t count) {
        return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
    };
    const PlanningCounts& counts = frame.counts;
    return {{.label = "Cells looked at",
             .advice = "One flow field shows every unit its way. If that is the smaller figure, bake a field for this "
                       "goal; if not, let each unit search.",
             .parts = {{"With one shared field", number(frame.work.field)},
                       {"If each unit searched", number(frame.work.searches)}}},
            {"Map changes", number(counts.mapChanges),
             "Doors that you worked, and strokes that you painted. Each may make the game plan again."},
            {"Times the field was made", number(counts.fieldsBuilt),
             "Each is a pass over the map. If there are many, keep doors and building off the main way."},
            {"Guard paths searched", number(counts.pathsSearched),
             "Bake the level, and guards take their rounds from the file."},
            {"Guard paths reused", number(counts.pathsReused),
             "Searches that were saved, since the path was known. More is better."},
            {"Futile searches skipped", number(counts.failuresRemembered),
             "Units that were known to have no way did not search again. If this grows, open a way for them."}};
}

} // namespace

CrowdFigures::CrowdFigures() {
    tabBar()->setObjectName("crowd-figures");
    setDocumentMode(true);
    setStyleSheet("QTabBar::tab { padding: 3px 8px; }");
    chart_->setMinimumHeight(6 * fontMetrics().height());
    addTab(widgetWith(columnOf({arrivals_, {chart_, 1}}, noSpacing)), "Arrivals");
    addTab(routings_, "Compare");
    addTab(work_, "Work");
    setTabToolTip(1, "Run this crowd to its end by the cheapest way, and again around jams");
    connect(this, &QTabWidget::currentChanged, this, [this] {
        work_->showFigures(workFigures(shown_));
        compare();
    });
    connect(&comparing_, &LatestJob::failed, this, [this](const QString& reason) {
        routings_->showFigures({{"No crowd yet", {}, sentence(reason.toStdString())}});
    });
}

void CrowdFigures::showFrame(const CrowdFrame& frame) {
    const bool isOtherMap = frame.shutDoors != shown_.shutDoors || frame.goals != shown_.goals;
    const bool isSameSecond = frame.seconds > 0 && std::floor(frame.seconds) == std::floor(shown_.seconds);
    const bool hasNewArrivals = frame.arrived != shown_.arrived;
    shown_ = {.seconds = frame.seconds,
              .arrived = frame.arrived,
              .cohortNames = frame.cohortNames,
              .counts = frame.counts,
              .work = frame.work,
              .goals = frame.goals,
              .shutDoors = frame.shutDoors};
    if (isOtherMap) {
        isCompared_ = false;
        compare();
    }
    if (currentWidget() == work_) {
        work_->showFigures(workFigures(frame));
    }
    if (hasNewArrivals || !isSameSecond) {
        std::vector<Figure> figures = cohortFigures(frame.cohorts, frame.cohortNames);
        for (const std::string& name : frame.blockedStarts) {
            figures.push_back({text(name), "no units", "The agent cannot stand on this marker. Move it to open ground.",
                               severityIcon(Severity::Warning)});
        }
        arrivals_->showFigures(std::move(figures));
        arrivals_->setFixedHeight(std::min(arrivals_->topLevelItemCount(), 4) * arrivals_->sizeHintForRow(0));
    }
    if (isSameSecond) {
        return;
    }
    Chart::Content content{{{}, " s", 30}, {QString("Arrived after %1 s").arg(static_cast<int>(frame.seconds))}};
    for (const Cohort& cohort : std::span(frame.cohorts).first(std::min(frame.cohorts.size(), mostCohortsShown))) {
        Chart::Line line{{}, sideColor(content.lines.size())};
        for (const std::size_t count : cohort.arrivals) {
            line.points << QPointF(static_cast<double>(line.points.size()), static_cast<double>(count));
        }
        content.lines.push_back(std::move(line));
        content.up.atLeast = std::max(content.up.atLeast, static_cast<double>(cohort.units));
    }
    chart_->setContent(std::move(content));
}

void CrowdFigures::setCrowd(std::shared_ptr<const Level> level, const CrowdSetup& setup) {
    level_ = std::move(level);
    setup_ = setup;
    isCompared_ = false;
    compare();
}

void CrowdFigures::compare() {
    if (currentWidget() != routings_) {
        isCompared_ = isCompared_ && !comparing_.isBusy();
        comparing_.cancel();
        return;
    }
    if (!level_ || std::exchange(isCompared_, true)) {
        return;
    }
    routings_->showFigures({{"Running both crowds…"}});
    comparing_.start(
        [level = level_, setup = setup_, goals = shown_.goals, shut = shown_.shutDoors](StopToken stop) {
            const auto prepare = [&](CrowdRun& run) {
                for (const Door& door : level->doors) {
                    if (const bool isShut = std::ranges::count(shut, door.name) > 0;
                        isShut != (std::ranges::count(run.shutDoors(), door.name) > 0)) {
                        run.setDoor(door.name, isShut);
                    }
                }
                if (!goals.empty() &&
                    std::ranges::all_of(goals, [&](Cell goal) { return level->grid.contains(goal); })) {
                    run.crowd().setGoals(0, goals);
                }
            };
            return compareRoutings(*level, setup, longestTrial, prepare, stop);
        },
        [this](const std::array<RoutingTrial, 2>& trials) { showTrials(trials); });
}

void CrowdFigures::showTrials(const std::array<RoutingTrial, 2>& trials) {
    std::vector<Figure> figures;
    figures.reserve(trials.size());
    for (const auto& [routing, everyone, cohorts] : trials) {
        figures.push_back({.label = routingTitle(routing),
                           .value = everyone.arrived == everyone.units
                                        ? "all in " + numberText(everyone.lastSeconds, 1) + " s"
                                        : countText(everyone.arrived, "arrival"),
                           .advice = "When the last unit arrives. If going around jams is much quicker, turn it on in "
                                     "your game, or widen the cheapest way.",
                           .parts = cohortFigures(cohorts, shown_.cohortNames)});
    }
    routings_->showFigures(std::move(figures));
}

} // namespace navkiln
