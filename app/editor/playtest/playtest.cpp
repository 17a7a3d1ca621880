#include "app/editor/playtest/playtest.h"

#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"

#include <QGridLayout>
#include <QPushButton>

namespace navkiln {
namespace {

constexpr int sliderStepsInOne = 20;
constexpr int heaviestOnSlider = 5;

QString resultText(const Path& path, const Path* optimal) {
    const QString work = countText(path.expanded, "cell") + " expanded";
    if (!path.found) {
        return "No path · " + work;
    }
    if (optimal == nullptr) {
        return "Cost " + numberText(path.cost) + " · " + work;
    }
    const double excess = optimal->cost > 0 ? path.cost / optimal->cost - 1 : 0;
    return QString("Cost %1 (%2) · %3 (%4%)")
        .arg(numberText(path.cost), excess < 1e-6 ? "optimal" : "+" + numberText(excess * 100) + "%", work,
             numberText(100.0 * static_cast<double>(path.expanded) / static_cast<double>(optimal->expanded), 0));
}

} // namespace

Playtest::Playtest(OpenLevel& open) : open_(open), query_(likelyQuery(open.level())) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(makeWeightBar(), 0, 0, 1, 2);
    for (const int column : {0, 1}) {
        Side& side = sides_[column] = {new SearchView(open, query_, column == 0 ? ink::sky : ink::yellow),
                                       plainLabel("Dijkstra"), plainLabel()};
        side.title->setStyleSheet("font-weight: bold");
        side.result->setObjectName(column == 0 ? "dijkstra-result" : "astar-result");
        side.result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        side.title->setIndent(8);
        side.result->setIndent(8);
        layout->addWidget(side.title, 1, column);
        layout->addWidget(side.result, 2, column);
        layout->addWidget(side.view, 3, column);
        layout->setColumnStretch(column, 1);
        connect(side.view, &MapView::viewportChanged, this,
                [this, column] { sides_[1 - column].view->follow(*sides_[column].view); });
        connect(side.view, &SearchView::queryDragged, this, [this] {
            followsMarkers_ = false;
            race();
        });
    }
    layout->setRowStretch(3, 1);

    connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
        if (before.search.weight != open_.level().search.weight) {
            query_.weight = open_.level().search.weight;
        }
        followsMarkers_ = followsMarkers_ || before.grid.bounds() != open_.level().grid.bounds();
        if (change.mayAffectNavigation()) {
            race();
        }
    });
    connect(&open, &OpenLevel::choicesChanged, this, [this](const Choices& before) {
        if (before.overlay.agent != open_.choices().overlay.agent) {
            race();
        }
    });
    connect(&open, &OpenLevel::playtestRequested, this, [this](Cell start, Cell goal) {
        query_ = {start, goal, open_.level().search.weight};
        followsMarkers_ = false;
        open_.choose(&Choices::playtesting, true);
        race();
    });
    connect(&job_, &LatestJob::failed, &open, &OpenLevel::announced);
}

QWidget* Playtest::makeWeightBar() {
    weight_ = new QSlider(Qt::Horizontal);
    weight_->setObjectName("weight");
    weight_->setRange(sliderStepsInOne, heaviestOnSlider * sliderStepsInOne);
    weight_->setPageStep(sliderStepsInOne / 2);
    weight_->setMaximumWidth(280);
    connect(weight_, &QSlider::valueChanged, this, [this](int steps) {
        query_.weight = static_cast<double>(steps) / sliderStepsInOne;
        race();
    });
    auto* use = new QPushButton("Use this weight in the game");
    use->setObjectName("use-weight");
    connect(use, &QPushButton::clicked, this, [this] {
        open_.document().edit("Change weight", [this](Level& level) { level.search.weight = query_.weight; });
    });
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 6, 8, 4);
    row->addWidget(plainLabel("Weight"));
    row->addWidget(weight_, 2);
    row->addWidget(use);
    row->addStretch(1);
    row->addWidget(quietLabel("Drag the start or the goal."));
    return bar;
}

void Playtest::showEvent(QShowEvent* /*event*/) {
    race();
}

void Playtest::showWeight() {
    const QSignalBlocker quiet(weight_);
    weight_->setValue(qRound(query_.weight * sliderStepsInOne));
}

void Playtest::race() {
    if (!isVisible()) {
        return;
    }
    if (followsMarkers_) {
        const RaceQuery likely = likelyQuery(open_.level());
        query_ = {likely.start, likely.goal, query_.weight};
    }
    showWeight();
    job_.start([level = open_.level(), agent = open_.choices().overlay.agent,
                query = query_](StopToken stop) { return runRace(level, agent, query, stop); },
               [this, weight = query_.weight](const std::array<RaceLane, 2>& lanes) { showRace(lanes, weight); });
}

void Playtest::showRace(const std::array<RaceLane, 2>& lanes, double weight) {
    sides_[1].title->setText("A* at weight " + numberText(weight));
    for (const int column : {0, 1}) {
        sides_[column].view->showLane(lanes[column]);
        sides_[column].result->setText(resultText(lanes[column].path, column == 0 ? nullptr : &lanes[0].path));
    }
}

} // namespace navkiln
