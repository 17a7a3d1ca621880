#include "app/editor/playtest/playtest.h"

#include "app/editor/playtest/balance_page.h"
#include "app/editor/playtest/changes_page.h"
#include "app/editor/playtest/crowd_page.h"
#include "app/editor/playtest/search_lab.h"
#include "app/editor/playtest/sweep_page.h"
#include "app/editor/playtest/walk_page.h"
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

    auto* walk = new WalkPage(open);
    addTab(walk, icon("agent"), "Walk");
    addTab(new BalancePage(open), icon("balance"), "Balance");
    addTab(new ChangesPage(open), icon("changes"), "Changes");
    const auto showPage = [this, &open](QWidget* page) {
        setCurrentWidget(page);
        open.choose(&Choices::playtesting, true);
        page->setFocus();
    };
    const auto race = [lab, showPage](Cell start, Cell goal, double weight) {
        lab->showQuery(start, goal, weight);
        showPage(lab);
    };
    connect(tabBar(), &QTabBar::tabBarClicked, this,
            [this] { QTimer::singleShot(0, this, [this] { currentWidget()->setFocus(); }); });
    connect(&open, &OpenLevel::pageRequested, this,
            [this, showPage](const QString& name) { showPage(findChild<QWidget*>(name)); });
    connect(&open, &OpenLevel::takeoverRequested, this,
            [walk, showPage](const Finding& finding, std::optional<std::size_t> step) {
                walk->takeOver(finding, step);
                showPage(walk);
            });
    connect(sweep, &SweepPage::raceRequested, this, race);
    connect(&open, &OpenLevel::playtestRequested, this,
            [race, &open](Cell start, Cell goal) { race(start, goal, open.level().search.weight); });
}

MapView& Playtest::leadingView() const {
    auto* view = currentWidget()->findChild<MapView*>();
    return view != nullptr ? *view : *widget(0)->findChild<MapView*>();
}

} // namespace navkiln
