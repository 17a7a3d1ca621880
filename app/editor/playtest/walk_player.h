#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"
#include "core/playtest/walk/walk_setups.h"

#include <QTimer>

#include <deque>

namespace navkiln {

/// A walk on the open level or its world. Its rules, its outlook and the way to a click are found in the background.
class WalkPlayer : public QObject {
    Q_OBJECT

public:
    explicit WalkPlayer(OpenLevel& open);

    /// Null until the rules are ready, and while there is an obstacle().
    const PlayerWalk* walk() const { return walk_ ? &*walk_ : nullptr; }
    /// Why there can be no walk.
    const QString& obstacle() const { return obstacle_; }
    /// Absent until the first is known. For a moment after a move, it is the one from before.
    const std::optional<WalkJudge::Verdict>& verdict() const { return verdict_; }
    /// What the last move did, or why it could not be made.
    const QString& news() const { return news_; }
    /// Where a click is taking the agent.
    std::optional<Cell> target() const { return ahead_.empty() ? std::nullopt : std::optional(target_); }
    bool isBusy() const { return ruling_.isBusy() || judging_.isBusy() || wayFinding_.isBusy() || !ahead_.empty(); }

    /// Begins a walk that has made these steps, and stands at the one with that index.
    void begin(const WalkSetup& setup, std::vector<Footstep> footsteps = {}, std::optional<std::size_t> standAt = {});
    /// Makes the same moves on the level as it is now, as far as they go.
    void followEdits(const WalkSetup& setup);

    /// One step now, and more at the ground's speed until the heading is none.
    void head(Cell heading, bool stepsNow);
    void use();
    /// At the ground's speed or, if the agent is on its way there already, at once.
    void goTo(Cell cell);
    void seek(std::size_t position);

signals:
    void changed();

private:
    void rememberWalk();
    void replayOn(std::shared_ptr<const WalkRules> rules);
    void halt();
    void takeNextStep();
    void noteMove(const std::optional<std::string>& refusal);
    void judge();

    OpenLevel& open_;
    std::optional<PlayerWalk> walk_;
    std::shared_ptr<WalkJudge> judge_;
    std::shared_ptr<WorldCache> worldCache_ = std::make_shared<WorldCache>();
    /// What to walk again once there are rules.
    std::vector<Footstep> footsteps_;
    std::function<std::size_t(const PlayerWalk&)> positionIn_;
    bool isCutShort_ = false; ///< An edit has ended the walk early, and an undo may still bring the rest back.
    std::optional<WalkJudge::Verdict> verdict_;
    QString obstacle_;
    QString news_;
    Cell heading_;
    Cell target_;
    std::deque<WalkMove> ahead_;
    QTimer pace_;
    LatestJob ruling_;
    LatestJob judging_;
    LatestJob wayFinding_;
};

} // namespace navkiln
