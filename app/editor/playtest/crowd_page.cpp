#include "app/editor/playtest/crowd_page.h"

#include "app/editor/style/widgets.h"
#include "app/render/painters/crowd_painter.h"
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
    QWidget* side = sideBar(columnOf({makeSettings(), {makeFigures(), 1}}, {QMargins(8, 6, 8, 6)}));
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
    seed_ = countOf("seed", "Shuffle", 9999, static_cast<int>(usual.seed));
    seed_->setToolTip("Another number places the units a little differently. Try a few before you trust a result.");
    marching_ = choiceBox("marching", "Both ways sends half of the units from the goals to the spawns",
                          {"Each alone", "As a squad", "Both ways"});
    avoidance_ =
        choiceBox("avoidance", "Whether units push apart on touching, or steer early to miss each other (ORCA)",
                  {"Push apart", "Steer clear"});
    routing_ = choiceBox("routing", "Whether they look for another way when they are held up",
                         {routingTitle(Routing::Plain), routingTitle(Routing::Congestion)});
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
    connect(avoidance_, &QComboBox::activated, this, [this](int index) {
        player_.setAvoidance(static_cast<Avoidance>(index));
        figures_->setCrowd(open_.document().snapshot(), chosenSetup());
    });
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
    mouse_ =
        choiceBox("crowd-mouse", "What the mouse does on the map", {"Click: goal and doors", "Paint with the tool"});
    connect(mouse_, &QComboBox::currentIndexChanged, this, [this](int index) {
        view_->setPainting(index == 1);
        showHint();
    });
    connect(&open_, &OpenLevel::choicesChanged, this, [this](const Choices& before) {
        if (isVisible() && (before.tool != open_.choices().tool || before.terrain != open_.choices().terrain)) {
            mouse_->setCurrentIndex(1);
        }
    });
    jamKey_ = new QLabel;
    jamKey_->setToolTip(
        plainTip("The time that units have lost to each other in a cell. Widen the way just past a dark patch."));
    auto* congestion = new QCheckBox("Jams");
    congestion->setChecked(true);
    connect(congestion, &QCheckBox::toggled, view_, &CrowdView::setCongestionShown);
    QToolButton* rewind = iconButton("rewind", "Start again", [this] { restart(); });
    return controlRow({rewind, play, step, speed, congestion, jamKey_, {}, mouse_});
}

QLayout* CrowdPage::makeFigures() {
    progress_ = plainLabel();
    progress_->setObjectName("crowd-progress");
    progress_->setStyleSheet("font-weight: bold");
    progress_->setToolTip(
        plainTip("Units that have no way to the goal wait, and turn grey. Open a door or paint a way for them."));
    // A fixed size keeps each new figure from laying out the whole page again.
    progress_->setFixedSize(fontMetrics().horizontalAdvance('0') * 33, fontMetrics().height() + 2);
    return columnOf({progress_, {figures_, 1}}, {.between = 4});
}

void CrowdPage::showHint() {
    open_.choose(&Choices::pageHint,
                 mouse_->currentIndex() == 1
                     ? ""
                     : "Click a door to shut or open it, or any other cell to send the crowd there.");
}

void CrowdPage::showEvent(QShowEvent* /*event*/) {
    showHint();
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
        figures_->setCrowd(open_.document().snapshot(), chosenSetup());
    } else {
        restart();
    }
}

CrowdSetup CrowdPage::chosenSetup() const {
    return {.field = field_->currentText().toStdString(),
            .units = units_->value(),
            .seed = static_cast<std::uint32_t>(seed_->value()),
            .marching = static_cast<Marching>(marching_->currentIndex()),
            .avoidance = static_cast<Avoidance>(avoidance_->currentIndex()),
            .guards = guards_->isChecked(),
            .routing = static_cast<Routing>(routing_->currentIndex())};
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
    player_.restart(level, open_.document().bake(), chosenSetup());
    figures_->setCrowd(open_.document().snapshot(), chosenSetup());
}

void CrowdPage::showFigures() {
    const CrowdFrame& frame = player_.frame();

    progress_->setText(QString("%1 arrived · %2 with no way")

                           .arg(frame.arrived)
                           .arg(frame.stranded));
    figures_->showFrame(frame);

    if (frame.congestion) {
        const Legend& key = frame.congestion->legend;
        jamKey_->setText(key.low + ' ' + swatches(key.ramp) + ' ' + key.high);
    }
}

} // namespace navkiln
