#include "app/editor/playtest/search_lab.h"

#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QCheckBox>
#include <QMenu>

namespace navkiln {
namespace {

constexpr int sliderStepsInOne = 20;
constexpr int heaviestOnSlider = 5;

struct Contender {
    const char* title;
    const char* advice;
    Algorithm algorithm;
    bool weighted = false;
    bool repairs = false;
};

/// The first two are the ones that the lab opens with.
constexpr std::array contenders{
    Contender{"Dijkstra", "Spreads evenly in every direction. Slow, and always finds the cheapest path.",
              Algorithm::Dijkstra},
    Contender{"Weighted A*", "Your game's search. The higher its weight, the more it hurries towards the goal.",
              Algorithm::AStar, true},
    Contender{"A* at weight 1", "Leans towards the goal, but no more than keeps its path the cheapest.",
              Algorithm::AStar},
    Contender{"Greedy best-first", "Heads straight for the goal, whatever the ground costs.", Algorithm::Greedy},
    Contender{"Jump point search", "Skips across open ground. It needs all the ground to cost the same.",
              Algorithm::Jps},
    Contender{"Waypoint hierarchy", "Plans between the entrances of blocks of cells. For very large maps.",
              Algorithm::Hierarchy},
    Contender{"Navigation mesh", "Plans across open areas in straight lines, for units that move freely.",
              Algorithm::NavMesh},
    Contender{"D* Lite repair", "Mends its last path when the map changes, and does not start again.", Algorithm::Auto,
              false, true},
};

QString costText(const RaceLane& lane, double cheapest) {
    if (!lane.path.found) {
        return lane.refusal.empty() ? "No path" : "Does not fit this level";
    }
    const QString cost = "Cost " + numberText(lane.path.cost);
    if (!lane.path.points.empty() && cheapest > 0) {
        return cost + ", " + numberText(100 * lane.path.cost / cheapest, 1) + "% of the best by cells";
    }
    const double excess = excessOver(cheapest, lane.path.cost);
    return cost + (excess == 0 ? ", the cheapest" : ", " + numberText(100 * excess, 1) + "% too much");
}

QString costAdvice(const RaceLane& lane) {
    if (!lane.path.found) {
        return lane.refusal.empty() ? "Nothing leads from the start to the goal. Drag one of them, or open a way."
                                    : sentence(lane.refusal) + " Choose another search.";
    }
    return "What this search's path costs the agent, against the cheapest that there is. " +
           (!lane.bound        ? "This search promises no limit, so try other starts and goals before you trust it."
            : *lane.bound == 0 ? "This search always finds the cheapest."
                               : "On any level its paths cost at most " + numberText(100 * *lane.bound, 1) +
                                     "% too much. Lower the weight if that is more than your players would accept.");
}

QString workText(const RaceLane& lane, bool smooth) {
    if (!lane.refusal.empty()) {
        return {};
    }
    const QString work = "Looked at " + countText(lane.path.expanded, lane.path.points.empty() ? "cell" : "point");
    if (lane.repair) {
        return work + (lane.repair->isFirst
                           ? ". Now paint, or shut a door"
                           : " to mend it; a new search takes " + QString::number(lane.repair->freshExpanded));
    }
    return work + " in " + numberText(1000 * lane.seconds) + " ms" +
           (smooth && !lane.waypoints.empty() ? " · smoothed, it costs " + numberText(lane.smoothedCost) : "");
}

} // namespace

SearchLab::SearchLab(OpenLevel& open) : open_(open), weight_(open.level().search.weight) {
    QLayout* sides = rowOf({{makeSide(0), 1}, {makeSide(1), 1}}, {.between = 2});
    setLayout(columnOf({makeWeightBar(), {sides, 1}, makeTransport()}, noSpacing));

    connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
        if (before.search.weight != open_.level().search.weight) {
            weight_ = open_.level().search.weight;
        }
        followsMarkers_ = followsMarkers_ || before.grid.bounds() != open_.level().grid.bounds();
        for (std::string& door : scene_.shutDoors) {
            door = followRename(before, open_.level(), Section::Doors, door);
        }
        if (change.navigation) {
            race();
        }
    });
    open.onChoice([](const Choices& choices) { return choices.overlay.agent; }, this, [this] { race(); });
    connect(&job_, &LatestJob::failed, &open, &OpenLevel::announced);
}

QLayout* SearchLab::makeWeightBar() {
    weightSlider_ = new QSlider(Qt::Horizontal);
    weightSlider_->setObjectName("weight");
    weightSlider_->setAccessibleName("Weight");
    weightSlider_->setToolTip(plainTip("How hard the search hurries towards the goal. At 1 its paths are the cheapest. "
                                       "Higher is quicker to work out, but units may wade through mud beside a road."));
    weightSlider_->setRange(sliderStepsInOne, heaviestOnSlider * sliderStepsInOne);
    weightSlider_->setPageStep(sliderStepsInOne / 2);
    weightSlider_->setFixedWidth(120);
    connect(weightSlider_, &QSlider::valueChanged, this, [this](int steps) {
        weight_ = static_cast<double>(steps) / sliderStepsInOne;
        race();
    });
    weightLabel_ = plainLabel();
    weightLabel_->setMinimumWidth(fontMetrics().horizontalAdvance("Weight 0.00"));
    QPushButton* use = pushButton("use-weight", "Use in the game", [this] {
        open_.document().edit("Change weight", [this](Level& level) { level.search.weight = weight_; });
    });
    auto* smooth = new QCheckBox("Smooth paths");
    smooth->setObjectName("smooth");
    smooth->setToolTip("Pull each path straight, as a unit that moves freely would walk it");
    connect(smooth, &QCheckBox::toggled, this, [this](bool on) {
        scene_.smooth = on;
        showResults();
    });
    doors_ = new QPushButton("Shut doors");
    doors_->setObjectName("doors");
    doors_->setMenu(new QMenu(doors_));
    connect(doors_->menu(), &QMenu::aboutToShow, this, &SearchLab::listDoors);
    return controlRow({weightLabel_, weightSlider_, use, smooth, doors_, {}, new QLabel(shadingKey())});
}

void SearchLab::listDoors() {
    doors_->menu()->clear();
    for (const Door& door : open_.level().doors) {
        QAction* action = doors_->menu()->addAction(plainCaption(text(door.name)), this, [this, name = door.name] {
            if (std::erase(scene_.shutDoors, name) == 0) {
                scene_.shutDoors.push_back(name);
            }
            race();
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(scene_.shutDoors, door.name) > 0);
    }
}

QLayout* SearchLab::makeSide(int column) {
    const QString name = column == 0 ? "left" : "right";
    const Side& side = sides_[column] = {new SearchView(open_, scene_, column == 0 ? ink::white : ink::yellow),
                                         new QComboBox, plainLabel(), quietLabel(), std::make_shared<LaneMemory>()};
    side.view->setObjectName(name + "-view");
    side.algorithm->setObjectName(name + "-algorithm");
    side.algorithm->setAccessibleName("The " + name + " search");
    side.cost->setObjectName(name + "-cost");
    side.work->setObjectName(name + "-work");
    side.work->setToolTip(plainTip("The work that finding the path took. If your game stutters when many units set "
                                   "out, raise the weight or bake a flow field."));
    for (const Contender& contender : contenders) {
        side.algorithm->addItem(contender.title);
        side.algorithm->setItemData(side.algorithm->count() - 1, plainTip(contender.advice), Qt::ToolTipRole);
    }
    side.algorithm->setCurrentIndex(column);
    connect(side.algorithm, &QComboBox::activated, this, &SearchLab::race);
    connect(side.view, &MapView::viewportChanged, this,
            [this, column] { sides_[1 - column].view->follow(*sides_[column].view); });
    connect(side.view, &SearchView::queryDragged, this, [this] {
        followsMarkers_ = false;
        race();
    });

    side.algorithm->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (QLabel* label : {side.cost, side.work}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    side.work->setContentsMargins(8, 0, 0, 3);
    return columnOf({controlRow({side.algorithm, side.cost}), side.work, {side.view, 1}});
}

QLayout* SearchLab::makeTransport() {
    scrubber_ = new QSlider(Qt::Horizontal);
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName("Step");
    scrubber_->setRange(0, 0);
    connect(scrubber_, &QSlider::valueChanged, this, &SearchLab::showStep);
    stepLabel_ = quietLabel();
    stepLabel_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* duration = new QComboBox;
    duration->setToolTip("How long the whole replay takes");
    for (const int seconds : {3, 10, 60}) {
        duration->addItem(QString("%1 s").arg(seconds), seconds);
    }
    duration->setCurrentIndex(1);
    play_ = new PlayButton;
    const auto isAtEnd = [this] { return scrubber_->value() == scrubber_->maximum(); };
    connect(play_, &PlayButton::toggled, this, [this, isAtEnd](bool playing) {
        if (playing && isAtEnd()) {
            scrubber_->setValue(0);
        }
    });
    connect(play_, &PlayButton::ticked, this, [this, duration, isAtEnd](double seconds) {
        stepsDue_ += seconds * std::max(5.0, scrubber_->maximum() / duration->currentData().toDouble());
        scrubber_->setValue(scrubber_->value() + static_cast<int>(stepsDue_));
        stepsDue_ -= std::floor(stepsDue_);
        play_->setChecked(!isAtEnd());
    });
    QToolButton* step = iconButton("step", "Look at one more cell", [this, isAtEnd] {
        play_->setChecked(false);
        scrubber_->setValue(isAtEnd() ? 0 : scrubber_->value() + 1);
    });
    step->setAutoRepeat(true);
    QToolButton* rewind = iconButton("rewind", "Back to the start", [this] { scrubber_->setValue(0); });
    return controlRow({rewind, play_, step, scrubber_, stepLabel_, duration});
}

void SearchLab::showQuery(Cell start, Cell goal, double weight) {
    scene_.start = start;
    scene_.goal = goal;
    weight_ = weight;
    followsMarkers_ = false;
    for (const int column : {0, 1}) {
        sides_[column].algorithm->setCurrentIndex(column);
    }
    scrubber_->setValue(scrubber_->maximum());
    race();
}

void SearchLab::showEvent(QShowEvent* /*event*/) {
    open_.choose(&Choices::pageHint, "Drag the start or the goal to move it. Anywhere else, the chosen tool works.");
    race();
}

void SearchLab::race() {
    if (!isVisible()) {
        return;
    }
    if (followsMarkers_) {
        std::tie(scene_.start, scene_.goal) = likelyQuery(open_.level());
    }
    std::erase_if(scene_.shutDoors, [this](const std::string& name) { return !findNamed(open_.level().doors, name); });
    doors_->setVisible(!open_.level().doors.empty());
    const QSignalBlocker quiet(weightSlider_);
    weightSlider_->setValue(qRound(weight_ * sliderStepsInOne));
    weightLabel_->setText("Weight " + numberText(weight_));

    std::array<Racer, 2> racers;
    std::ranges::transform(sides_, racers.begin(), [this](const Side& side) {
        const Contender& contender = contenders[side.algorithm->currentIndex()];
        return Racer{contender.algorithm, contender.weighted ? weight_ : 1, contender.repairs, side.memory};
    });
    job_.start(
        [level = open_.level(), agent = open_.choices().overlay.agent, shut = scene_.shutDoors, start = scene_.start,
         goal = scene_.goal, racers](StopToken stop) {
            Race race = runRace(level, AgentProfile(level, agent, shut), start, goal, racers, stop);
            return Outcome{
                std::move(race.cheapest),
                {ShadedLane(level.grid, std::move(race.lanes[0])), ShadedLane(level.grid, std::move(race.lanes[1]))}};
        },
        [this](Outcome outcome) { showOutcome(std::move(outcome)); });
}

void SearchLab::showOutcome(Outcome outcome) {
    cheapestCost_ = outcome.cheapest.cost;
    scene_.cheapest = std::move(outcome.cheapest.cells);
    int longest = 0;
    for (const int column : {0, 1}) {
        const RaceLane& lane = outcome.lanes[column].race;
        const bool isCostlier = excessOver(cheapestCost_, lane.path.cost) > 0;
        longest = std::max(longest, lane.replay ? static_cast<int>(lane.replay->length()) : 0);
        sides_[column].view->showLane(std::move(outcome.lanes[column]), isCostlier);
    }
    const QSignalBlocker quiet(scrubber_);
    const bool wasAtEnd = scrubber_->value() == scrubber_->maximum();
    scrubber_->setMaximum(longest);
    scrubber_->setPageStep(longest / 20 + 1);
    scrubber_->setValue(wasAtEnd ? longest : scrubber_->value());
    stepLabel_->setMinimumWidth(fontMetrics().horizontalAdvance(QString("Step %1 of %1 ").arg(longest)));
    showStep();
    showResults();
}

void SearchLab::showResults() {
    for (const Side& side : sides_) {
        side.cost->setText(costText(side.view->lane(), cheapestCost_));
        side.work->setText(workText(side.view->lane(), scene_.smooth));
        side.cost->setToolTip(plainTip(costAdvice(side.view->lane())));
        side.algorithm->setToolTip(side.algorithm->currentData(Qt::ToolTipRole).toString());
        side.view->update();
    }
}

void SearchLab::showStep() {
    stepLabel_->setText(QString("Step %1 of %2").arg(scrubber_->value()).arg(scrubber_->maximum()));
    for (const Side& side : sides_) {
        side.view->seek(scrubber_->value());
    }
}

} // namespace navkiln
