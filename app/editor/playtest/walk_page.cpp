#include "app/editor/playtest/walk_page.h"

#include "app/editor/document/open_world.h"
#include "app/editor/playtest/player_widgets.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/render/painters/walk_painter.h"
#include "app/render/text.h"

namespace navkiln {

WalkPage::WalkPage(OpenLevel& open) : open_(open), player_(open), view_(new WalkView(open, player_)) {
    setObjectName("walk");
    setLayout(columnOf({makeHeader(), {view_, 1}, makeHistory()}, noSpacing));
    setFocusProxy(view_);
    connect(&player_, &WalkPlayer::changed, this, &WalkPage::showState);
    // Later, so that the world has the edit too.
    connect(&open, &OpenLevel::levelChanged, this, [this] {
        if (isVisible()) {
            QTimer::singleShot(0, this, &WalkPage::followEdits);
        }
    });
    connect(&open, &OpenLevel::worldChanged, this, &WalkPage::followEdits);
    open.onChoice([](const Choices& choices) { return choices.overlay.agent; }, this, [this] { followAgent(); });
}

WalkPage::~WalkPage() {
    delete view_; // It would otherwise outlive the player.
}

QLayout* WalkPage::makeHeader() {
    setup_ = narrowComboBox(20);
    setup_->setObjectName("walk-setup");
    setup_->setToolTip("Where the walk begins, and what wins it. A check brings its own agent and closed doors.");
    connect(setup_, &QComboBox::activated, this, [this](int index) {
        beginSetup(index);
        view_->setFocus();
    });
    outlookIcon_ = new QLabel;
    outlook_ = plainLabel();
    outlook_->setObjectName("walk-outlook");
    outlook_->setStyleSheet("font-weight: bold");
    outlook_->setToolTip(plainTip("Whether any moves from here still lead to the goal. If none do, a player would be "
                                  "stuck for good: add a way back, or another key."));
    rescue_ = pushButton("walk-rescue", "Back to before that", [this] {
        player_.seek(player_.verdict()->firstLost - 1);
        view_->setFocus();
    });
    rescue_->setToolTip("Go back to the last move from which the game could be won");
    QSizePolicy keepsRoom = rescue_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    rescue_->setSizePolicy(keepsRoom);
    rescue_->hide();
    cost_ = plainLabel();
    cost_->setObjectName("walk-cost");
    cost_->setToolTip(plainTip(
        "What the moves so far have cost the agent. Paint road to make a way cheaper, or mud to make it cost more."));
    keys_ = plainLabel();
    keys_->setObjectName("walk-keys");
    keys_->setToolTip(
        plainTip("The keys and abilities that you hold. Step on a key to take it, and into a door to open it."));
    news_ = quietLabel();
    news_->setObjectName("walk-news");
    for (QLabel* label : {outlook_, keys_, news_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    return columnOf({controlRow({setup_, outlookIcon_, {outlook_, 1}, rescue_}),
                     rowOf({cost_, {keys_, 1}, {news_, 2}}, {QMargins(8, 0, 8, 4), 16})},
                    noSpacing);
}

QLayout* WalkPage::makeHistory() {
    history_ = new QSlider(Qt::Horizontal);
    history_->setObjectName("walk-history");
    history_->setAccessibleName("Move");
    history_->setToolTip("Go back to any move, and play on from there");
    history_->setRange(0, 0);
    connect(history_, &QSlider::valueChanged, this, [this](int position) { player_.seek(position); });
    const auto stepper = [this](const char* iconName, const char* tip, QSlider::SliderAction action) {
        QToolButton* button = iconButton(iconName, tip, [this, action] {
            history_->triggerAction(action);
            view_->setFocus();
        });
        button->setAutoRepeat(true);
        return button;
    };
    moves_ = quietLabel();
    moves_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    moves_->setMinimumWidth(fontMetrics().horizontalAdvance("Move 000 of 000"));
    return controlRow({stepper("rewind", "Back to the start", QSlider::SliderToMinimum),
                       stepper("undo", "One move back (Backspace)", QSlider::SliderSingleStepSub),
                       stepper("redo", "One move on", QSlider::SliderSingleStepAdd), history_, moves_});
}

void WalkPage::listSetups() {
    const World* world = open_.world() != nullptr ? &open_.world()->world() : nullptr;
    const Level& level = open_.level();
    setups_ = likelySetups(level, world, open_.nameInWorld());
    QStringList titles;
    std::ranges::transform(setups_, std::back_inserter(titles), [&](const WalkSetup& setup) {
        const bool namesAgent = !setup.check.empty() && level.agents.size() > 1;
        return text(setup.title +
                    (!namesAgent ? "" : ", as " + (setup.agent.empty() ? level.agents[0].name : setup.agent)));
    });
    // A rename changes a title, but not its place.
    const int place = titles.size() == setup_->count() ? setup_->currentIndex() : 0;
    showItems(setup_, titles, titles.contains(chosenTitle_) ? chosenTitle_ : titles[place]);
}

void WalkPage::beginSetup(int index) {
    setup_->setCurrentIndex(index);
    chosenTitle_ = setup_->currentText();
    player_.begin(chosenSetup());
}

void WalkPage::followAgent() {
    if (!isVisible()) {
        return;
    }
    listSetups();
    const bool isCheck = !chosenSetup().check.empty();
    const auto free = std::ranges::find(setups_, "", &WalkSetup::check);
    beginSetup(isCheck ? static_cast<int>(free - setups_.begin()) : setup_->currentIndex());
}

WalkSetup WalkPage::chosenSetup() const {
    WalkSetup setup = setups_[setup_->currentIndex()];
    if (setup.check.empty()) {
        setup.agent = open_.choices().overlay.agent;
    }
    return setup;
}

void WalkPage::showEvent(QShowEvent* /*event*/) {
    open_.choose(&Choices::pageHint,
                 "Walk with the arrow keys or a click. Enter takes a link or portal, and Backspace steps back.");
    followEdits();
}

void WalkPage::followEdits() {
    if (!isVisible()) {
        return;
    }
    listSetups();
    chosenTitle_.isEmpty() ? beginSetup(setup_->currentIndex()) : player_.followEdits(chosenSetup());
}

void WalkPage::takeOver(const Finding& finding, std::optional<std::size_t> step) {
    RecordedWalk walk = recordedWalk(finding).value();
    const bool crossesLevels = !walk.footsteps.empty() && !walk.footsteps.front().level.empty();
    listSetups();
    const auto setup = std::ranges::find_if(setups_, [&](const WalkSetup& other) {
        return other.check == walk.check && other.crossesLevels() == crossesLevels;
    });
    if (setup == setups_.end()) {
        return;
    }
    setup_->setCurrentIndex(static_cast<int>(setup - setups_.begin()));
    // A world's finding shows only the last leg of its walk.
    const std::size_t hidden = walk.footsteps.size() - std::min(walk.footsteps.size(), finding.walk.cells.size());
    const std::optional<std::size_t> standAt = step ? std::optional(hidden + *step) : std::nullopt;
    chosenTitle_ = setup_->currentText();
    player_.begin(*setup, std::move(walk.footsteps), standAt);
}

void WalkPage::showState() {
    const PlayerWalk* walk = player_.walk();
    const bool isJudged = walk != nullptr && player_.verdict();
    const auto [outlook, firstLost] = isJudged ? *player_.verdict() : WalkJudge::Verdict();
    const bool isLost = outlook == Outlook::Lost;
    const bool isGood = outlook == Outlook::Winnable || outlook == Outlook::Won;
    outlookIcon_->setPixmap((isGood ? okIcon() : severityIcon(isLost ? Severity::Error : Severity::Note))
                                .pixmap(QSize(18, 18), devicePixelRatioF()));
    outlook_->setText(!isJudged        ? ""
                      : !isLost        ? outlookText(outlook)
                      : firstLost == 0 ? "The game cannot be won at all"
                                       : QString("No way to win since move %1").arg(firstLost));
    rescue_->setVisible(firstLost > 0);
    news_->setText(player_.news());
    news_->setToolTip(plainTip(player_.news()));
    const QSignalBlocker quiet(history_);
    history_->setMaximum(walk != nullptr ? static_cast<int>(walk->moves().size()) : 0);
    history_->setValue(walk != nullptr ? static_cast<int>(walk->position()) : 0);
    moves_->setText(QString("Move %1 of %2").arg(history_->value()).arg(history_->maximum()));
    const std::string level = walk != nullptr ? walk->rules().levelName(walk->place().level) : "";
    cost_->setText((level.empty() ? "" : "In " + text(level) + " · ") + "Cost " +
                   numberText(walk != nullptr ? walk->state().cost : 0, 1));
    keys_->setText(walk != nullptr ? "Keys: " + keysText(*walk) : QString());
}

} // namespace navkiln
