#include "app/editor/world/game_settings.h"

#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/editor/world/place_dialog.h"
#include "app/render/text.h"
#include "core/formats/world/world_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/entries.h"

#include <QCheckBox>
#include <QFormLayout>

namespace navkiln {
namespace {

/// The first check that the game can be won from its start, or null.
const WorldCheck* winningCheck(const World& world) {
    const auto found = std::ranges::find_if(world.checks, [](const WorldCheck& entry) {
        return entry.check.expect == Expectation::Completable && !entry.from;
    });
    return found != world.checks.end() ? &*found : nullptr;
}

Destination likelyGoal(const World& world) {
    for (const WorldLevel& member : world.levels) {
        const std::vector<Marker>& markers = member.level->markers;
        if (const auto goal = std::ranges::find(markers, MarkerKind::Goal, &Marker::kind); goal != markers.end()) {
            return {member.name, std::nullopt, goal->name};
        }
    }
    return {world.levels.back().name};
}

class GameSettings : public QWidget {
public:
    explicit GameSettings(OpenWorld& open)
        : open_(open), start_(pushButton("world-start", {}, [this] { chooseStart(); })),
          goal_(pushButton("world-goal", {}, [this] { chooseGoal(); })),
          removeGoal_(
              closeButton("world-no-goal", "Remove the check that the game can be won", [this] { removeGoal(); })) {
        start_->setToolTip("Where the game starts");
        goal_->setToolTip("Navkiln checks that the player can get there, and cannot get stuck on the way");
        for (QPushButton* button : {start_, goal_}) {
            // Or a long name would widen the list.
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        joined_->setObjectName("world-joined");
        joined_->setToolTip("A step leads across the edge where two placed levels touch");
        auto* rows = new QFormLayout(this);
        rows->setContentsMargins(6, 6, 6, 6);
        rows->addRow("Start", start_);
        rows->addRow("Goal", rowOf({{goal_, 1}, removeGoal_}, noSpacing));
        rows->addRow(joined_);
        connect(joined_, &QCheckBox::clicked, this, [this](bool isJoined) {
            if (!open_.edit(isJoined ? "Join the edges" : "Part the edges",
                            [&](const std::string& file) { return withJoinedEdges(file, isJoined); })) {
                showWorld();
            }
        });
        connect(&open, &OpenWorld::worldChanged, this, &GameSettings::showWorld);
        showWorld();
    }

private:
    void showWorld() {
        const World& world = open_.world();
        const WorldCheck* won = winningCheck(world);
        start_->setText(plainCaption(text(placeText(world.start))));
        goal_->setText(won != nullptr ? plainCaption(text(placeText(won->to))) : "Choose…");
        removeGoal_->setVisible(won != nullptr);
        joined_->setChecked(world.isJoined);
    }

    void chooseStart() {
        PlaceDialog dialog(this, open_.world(), open_.world().start,
                           {"The game's start", "the game starts", "Start Here"});
        if (dialog.exec() == QDialog::Accepted) {
            open_.edit("Move the start",
                       [&](const std::string& file) { return withStart(file, dialog.destination()); });
        }
    }

    void chooseGoal() {
        const World& world = open_.world();
        const WorldCheck* won = winningCheck(world);
        Level names;
        std::ranges::transform(world.checks, std::back_inserter(names.checks), &WorldCheck::check);
        const std::string check = won != nullptr ? won->check.name : freeName(names, Section::Checks, "can-be-won");
        PlaceDialog dialog(this, world, won != nullptr ? won->to : likelyGoal(world),
                           {"The game's goal", "the game is won", "Set the Goal", true});
        if (dialog.exec() == QDialog::Accepted) {
            open_.edit("Set the goal",
                       [&](const std::string& file) { return withGoal(file, check, dialog.destination()); });
        }
    }

    void removeGoal() {
        if (const WorldCheck* won = winningCheck(open_.world())) {
            open_.edit("Remove the goal", [&](const std::string& file) { return withoutCheck(file, won->check.name); });
        }
    }

    OpenWorld& open_;
    QPushButton* start_;
    QPushButton* goal_;
    QToolButton* removeGoal_;
    QCheckBox* joined_ = new QCheckBox("Touching levels are &joined");
};

} // namespace

QWidget* makeGameSettings(OpenWorld& open) {
    return new GameSettings(open);
}

} // namespace navkiln
