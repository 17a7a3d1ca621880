#include "app/editor/playtest/walk_player.h"

#include "app/editor/document/open_world.h"
#include "app/render/text.h"
#include "core/crowd/unit.h"
#include "core/text/wording.h"

namespace navkiln {

WalkPlayer::WalkPlayer(OpenLevel& open) : open_(open) {
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &WalkPlayer::takeNextStep);
    connect(&ruling_, &LatestJob::failed, this, [this](const QString& reason) {
        rememberWalk();
        halt();
        walk_.reset();
        obstacle_ = sentence(reason.toStdString());
        emit changed();
    });
    for (const LatestJob* job : {&judging_, &wayFinding_}) {
        connect(job, &LatestJob::failed, &open, &OpenLevel::announced);
    }
}

void WalkPlayer::begin(const WalkSetup& setup, std::vector<Footstep> footsteps, std::optional<std::size_t> standAt) {
    ruling_.cancel();
    judging_.cancel();
    halt();
    walk_.reset();
    verdict_.reset();
    news_.clear();
    isCutShort_ = false;
    footsteps_ = std::move(footsteps);
    positionIn_ = [standAt](const PlayerWalk& walk) {
        return standAt ? walk.positionAt(*standAt) : walk.moves().size();
    };
    followEdits(setup);
}

void WalkPlayer::followEdits(const WalkSetup& setup) {
    const auto world = setup.crossesLevels() && open_.world() != nullptr
                           ? std::make_shared<const World>(open_.world()->world())
                           : nullptr;
    ruling_.start(
        [setup, world, cache = worldCache_, level = open_.document().snapshot()](StopToken stop) {
            return world ? std::make_shared<const WalkRules>(*world, *cache, setup, stop)
                         : std::make_shared<const WalkRules>(level, setup, stop);
        },
        [this](std::shared_ptr<const WalkRules> rules) { replayOn(std::move(rules)); });
}

void WalkPlayer::rememberWalk() {
    if (walk_ && !isCutShort_) {
        footsteps_ = walk_->footsteps();
        positionIn_ = [position = walk_->position()](const PlayerWalk&) { return position; };
    }
}

void WalkPlayer::replayOn(std::shared_ptr<const WalkRules> rules) {
    rememberWalk();
    PlayerWalk walk(rules);
    if (std::exchange(isCutShort_, !walk.retrace(footsteps_))) {
        news_.clear();
    }
    if (isCutShort_) {
        news_ = "The level has changed, so the walk ends after " + countText(walk.moves().size(), "move") + ".";
    }
    walk.seek(positionIn_(walk));
    walk_ = std::move(walk);
    judge_ = std::make_shared<WalkJudge>(std::move(rules));
    obstacle_.clear();
    halt();
    judging_.cancel();
    judge();
}

void WalkPlayer::halt() {
    ahead_.clear();
    wayFinding_.cancel();
}

void WalkPlayer::head(Cell heading, bool stepsNow) {
    heading_ = heading;
    if (stepsNow) {
        constexpr int longestTap = 250; // Milliseconds.
        halt();
        takeNextStep();
        pace_.start(std::max(pace_.remainingTime(), longestTap));
    } else if (!pace_.isActive()) {
        takeNextStep();
    }
}

void WalkPlayer::use() {
    if (walk_) {
        halt();
        noteMove(walk_->use());
    }
}

void WalkPlayer::goTo(Cell cell) {
    if (target() == cell) {
        while (!ahead_.empty()) {
            takeNextStep();
        }
    } else if (walk_) {
        halt();
        wayFinding_.start([walk = *walk_, cell](StopToken stop) { return walk.wayTo(cell, stop); },
                          [this, cell](std::optional<std::vector<WalkMove>> way) {
                              if (!way) {
                                  return noteMove(walk_->whyNoWayTo(cell));
                              }
                              ahead_.assign(way->begin(), way->end());
                              target_ = cell;
                              takeNextStep();
                          });
    }
}

void WalkPlayer::seek(std::size_t position) {
    if (walk_) {
        halt();
        walk_->seek(position);
        noteMove(std::nullopt);
    }
}

void WalkPlayer::takeNextStep() {
    if (!walk_ || (ahead_.empty() && heading_ == Cell())) {
        return;
    }
    const double before = walk_->state().cost;
    std::optional<std::string> refusal;
    if (ahead_.empty()) {
        wayFinding_.cancel();
        refusal = walk_->stepToward(heading_);
    } else {
        walk_->make(std::move(ahead_.front()));
        ahead_.pop_front();
    }
    pace_.start(qRound(1000 / speedOn(refusal ? 1 : walk_->state().cost - before)));
    noteMove(refusal);
}

void WalkPlayer::noteMove(const std::optional<std::string>& refusal) {
    if (refusal) {
        news_ = sentence(*refusal);
        emit changed();
        return;
    }
    isCutShort_ = false;
    const std::vector<std::string> deeds =
        walk_->position() > 0 ? walk_->deedsOf(walk_->position() - 1) : std::vector<std::string>();
    news_ = deeds.empty() ? QString() : "You " + text(listText(deeds)) + ". ";
    for (const WalkMove& move : walk_->rules().movesFrom(walk_->state())) {
        if (!move.name.empty() && move.refusal.empty()) {
            news_ += "A " + text(move.name.substr(0, move.name.find(' '))) + " starts here: press Enter.";
            break;
        }
    }
    judge();
}

void WalkPlayer::judge() {
    judging_.start([judge = judge_, states = std::vector(walk_->states().begin(), walk_->states().end())](
                       StopToken stop) { return judge->judge(states, stop); },
                   [this](WalkJudge::Verdict verdict) {
                       verdict_ = verdict;
                       emit changed();
                   });
    emit changed();
}

} // namespace navkiln
