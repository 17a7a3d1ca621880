#include "app/editor/playtest/crowd_page.h"

#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

QSpinBox* countOf(const QString& name, const QString& prefix, int most, int value) {
    QSpinBox* box = spinBox(name, 0, most, value);
    box->setAccessibleName(prefix);
    box->setPrefix(prefix + ' ');
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

CrowdPage::CrowdPage(OpenLevel& open) : open_(open), view_(new CrowdView(open, player_)) {
    QLayout* stage = columnOf({{view_, 1}, makeTransport()});
    QWidget* side = widgetWith(columnOf({makeSettings(), {makeFigures(), 1}}, {QMargins(8, 6, 8, 6)}));
    side->setFixedWidth(fontMetrics().horizontalAdvance('0') * 35);
    setLayout(rowOf({{stage, 1}, side}, noSpacing));
    connect(&player_, &CrowdPlayer::frameChanged, this, &CrowdPage::showFigures);
    connect(&open, &OpenLevel::levelChanged, this, &CrowdPage::onLevelChanged);
}

CrowdPage::~CrowdPage() {
    delete view_; // It would otherwise outlive the player.
}

QLayout* CrowdPage::makeSettings() {
    const CrowdSetup usual;
    field_ = narrowComboBox();
    field_->setObjectName("crowd-field");
    field_->setToolTip("The field that the units follow");
    units_ = countOf("units", "Units", maxUnits, usual.units);
    units_->setSingleStep(50);
    seed_ = countOf("seed", "Seed", 9999, static_cast<int>(usual.seed));
    marching_ = choiceBox("marching", "How the units go", {"Loose", "Squad", "Opposed"});
    avoidance_ = choiceBox("avoidance", "How they keep apart", {"Separation", "ORCA"});
    routing_ = choiceBox("routing", "Whether they look for another way when they are held up",
                         {"Cheapest way", "Around jams"});
    guards_ = new QCheckBox("Guards");
    guards_->setToolTip("Put a guard on each looped route");
    guards_->setChecked(true);

    connect(field_, &QComboBox::activated, this, &CrowdPage::restart);
    connect(marching_, &QComboBox::activated, this, [this](int index) {
        constexpr int usualSquad = 21;
        if (static_cast<Marching>(index) == Marching::Squad && units_->value() == CrowdSetup().units) {
            units_->setValue(usualSquad);
        }
        restart();
    });
    connect(units_, &QSpinBox::valueChanged, this, &CrowdPage::restart);
    connect(seed_, &QSpinBox::valueChanged, this, &CrowdPage::restart);
    connect(routing_, &QComboBox::activated, this, &CrowdPage::restart);
    connect(guards_, &QCheckBox::toggled, this, &CrowdPage::restart);
    connect(avoidance_, &QComboBox::activated, this,
            [this](int index) { player_.setAvoidance(static_cast<Avoidance>(index)); });
    auto* grid = new QGridLayout;
    int index = 0;
    for (QWidget* setting :
         std::initializer_list<QWidget*>{units_, seed_, marching_, avoidance_, routing_, field_, guards_}) {
        grid->addWidget(setting, index / 2, index % 2);
        grid->setColumnStretch(index++ % 2, 1);
    }
    return grid;
}

QLayout* CrowdPage::makeTransport() {
    auto* play = new PlayButton;
    QComboBox* speed = choiceBox("speed", "Simulated time to real time", {"1×", "2×", "4×", "8×"});
    connect(play, &PlayButton::ticked, this,
            [this, speed](double seconds) { player_.advance(seconds * (1 << speed->currentIndex())); });
    QToolButton* step = iconButton("step", "One step", [this, play] {
        play->setChecked(false);
        player_.advance(crowdStep);
    });
    step->setAutoRepeat(true);
    QComboBox* mouse =
        choiceBox("crowd-mouse", "What the mouse does on the map", {"Click: goal and doors", "Paint with the tool"});
    connect(mouse, &QComboBox::currentIndexChanged, this, [this](int index) { view_->setPainting(index == 1); });
    connect(&open_, &OpenLevel::choicesChanged, this, [this, mouse](const Choices& before) {
        if (isVisible() && (before.tool != open_.choices().tool || before.terrain != open_.choices().terrain)) {
            mouse->setCurrentIndex(1);
        }
    });
    jamKey_ = new QLabel;
    jamKey_->setToolTip("The time that units have lost in a cell");
    auto* congestion = new QCheckBox("Jams");
    congestion->setChecked(true);
    connect(congestion, &QCheckBox::toggled, view_, &CrowdView::setCongestionShown);
    QToolButton* rewind = iconButton("rewind", "Start again", [this] { restart(); });
    return controlRow({rewind, play, step, speed, congestion, jamKey_, {}, mouse});
}

QLayout* CrowdPage::makeFigures() {
    progress_ = plainLabel();
    progress_->setObjectName("crowd-progress");
    progress_->setStyleSheet("font-weight: bold");
    planning_ = quietLabel({});
    planning_->setObjectName("crowd-planning");
    planning_->setAlignment(Qt::AlignTop);
    for (QLabel* label : {progress_, planning_}) {
        // A fixed size keeps each new figure from laying out the whole page again.
        label->setFixedSize(fontMetrics().horizontalAdvance('0') * 33,
                            fontMetrics().height() * (label == progress_ ? 1 : 6) + 2);
    }
    chart_ = new Chart;
    return columnOf({progress_, planning_, {chart_, 1}}, {.between = 4});
}

void CrowdPage::showEvent(QShowEvent* /*event*/) {
    if (needsRestart_) {
        restart();
    }
}

void CrowdPage::onLevelChanged(const Level& before, const LevelChange& change) {
    const Level& level = open_.level();
    // A crowd knows its agent, field, markers, routes and doors by name.
    const bool needsNewUnits = before.grid != level.grid ||
                               change.touches({Section::Agents, Section::Markers, Section::Fields, Section::Routes});
    if (!change.navigation && !needsNewUnits && !change.touches({Section::Doors})) {
        return;
    }
    if (isVisible() && player_.frame().obstacle.isEmpty() && !needsNewUnits) {
        player_.changeLevel(level);
    } else {
        restart();
    }
}

void CrowdPage::restart() {
    needsRestart_ = !isVisible();
    if (needsRestart_) {
        return;
    }
    const Level& level = open_.level();
    showItems(field_, textsOf(entryNames(level, Section::Fields)), field_->currentText());
    field_->setVisible(!level.fields.empty());
    guards_->setEnabled(std::ranges::any_of(level.routes, &Route::loop));
    player_.restart(level, open_.document().bake(),
                    {.field = field_->currentText().toStdString(),
                     .units = units_->value(),
                     .seed = static_cast<std::uint32_t>(seed_->value()),
                     .marching = static_cast<Marching>(marching_->currentIndex()),
                     .avoidance = static_cast<Avoidance>(avoidance_->currentIndex()),
                     .guards = guards_->isChecked(),
                     .routing = static_cast<Routing>(routing_->currentIndex())});
}

void CrowdPage::showFigures() {
    const CrowdFrame& frame = player_.frame();
    const PlanningCounts& counts = frame.counts;
    progress_->setText(QString("%1 arrived · %2 stranded")

                           .arg(frame.arrived)
                           .arg(frame.stranded));
    const QStringList lines{"One field: " + countText(frame.work.field, "cell"),
                            "An A* each: about " + countText(frame.work.searches, "cell"),
                            "Map changes: " + QString::number(counts.mapChanges),
                            "Fields built: " + QString::number(counts.fieldsBuilt),
                            QString("Guard paths: %1 new, %2 reused").arg(counts.pathsSearched).arg(counts.pathsReused),
                            "“No route” recalled: " + countText(counts.failuresRemembered, "time")};
    planning_->setText(lines.join('\n'));

    if (frame.congestion) {
        const Legend& key = frame.congestion->legend;
        jamKey_->setText(key.low + ' ' + swatches(key.ramp) + ' ' + key.high);
    }

    Chart::Line arrivals{{}, ink::sky};
    for (std::size_t second = 0; second < frame.arrivals.size(); ++second) {
        arrivals.points << QPointF(static_cast<double>(second), static_cast<double>(frame.arrivals[second]));
    }
    if (chart_->content().lines.empty() || chart_->content().lines[0].points != arrivals.points || frame.seconds == 0) {
        chart_->setContent({{{}, " s", 30},
                            {QString("Arrivals in %1 s").arg(frame.arrivals.size() - (frame.arrivals.empty() ? 0 : 1)),
                             {},
                             std::max<double>(1, units_->value())},
                            {arrivals}});
    }
}

} // namespace navkiln
