#include "app/editor/playtest/playtest.h"

#include "app/editor/playtest/crowd_page.h"
#include "app/editor/playtest/search_lab.h"
#include "app/editor/playtest/sweep_page.h"
#include "app/editor/style/icons.h"

#include <QTabBar>

namespace navkiln {

Playtest::Playtest(OpenLevel& open) {
    auto* lab = new SearchLab(open);
    auto* sweep = new SweepPage(open);
    tabBar()->setObjectName("playtest-pages");
    addTab(lab, icon("search"), "Search lab");
    addTab(sweep, icon("chart"), "Weight sweep");
    addTab(new CrowdPage(open), icon("crowd"), "Crowd");

    const auto race = [this, lab, &open](Cell start, Cell goal, double weight) {
        lab->showQuery(start, goal, weight);
        setCurrentWidget(lab);
        open.choose(&Choices::playtesting, true);
    };
    connect(sweep, &SweepPage::raceRequested, this, race);
    connect(&open, &OpenLevel::playtestRequested, this,
            [race, &open](Cell start, Cell goal) { race(start, goal, open.level().search.weight); });
}

MapView& Playtest::leadingView() const {
    auto* view = currentWidget()->findChild<MapView*>();
    return view != nullptr ? *view : *widget(0)->findChild<MapView*>();
}

} // namespace navkiln
