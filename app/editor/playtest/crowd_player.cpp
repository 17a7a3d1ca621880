#include "app/editor/playtest/crowd_player.h"

#include "app/render/painters/crowd_painter.h"
#include "app/render/text.h"

namespace navkiln {

struct CrowdPlayer::Stage {
    std::function<CrowdRun()> make;
    std::optional<CrowdRun> run;
    PlanningWork work;
    std::shared_ptr<const Overlay> congestion;
    QElapsedTimer sinceCongestion;

    CrowdFrame obey(const Orders& orders, StopToken stop) {
        const bool isNew = !run;
        if (isNew) {
            run.emplace(make());
        }
        if (orders.level) {
            run->changeLevel(*orders.level);
        }
        for (const auto& [door, shut] : orders.doors) {
            run->setDoor(door, shut);
        }
        Crowd& crowd = run->crowd();
        if (orders.goal) {
            crowd.setGoals(0, {*orders.goal});
        }
        if (orders.avoidance) {
            crowd.setAvoidance(*orders.avoidance);
        }
        if (isNew || orders.goal) {
            work = run->compareWork(stop);
        }
        for (int step = 0; step < orders.steps; ++step) {
            crowd.step(stop);
        }
        // It takes a pass over the map, so a large one gets it less often.
        const auto interval = 400 + std::ssize(crowd.delays()) / 8000;
        if (isNew || sinceCongestion.elapsed() > interval) {
            congestion = std::make_shared<const Overlay>(congestionOverlay(crowd));
            sinceCongestion.start();
        }
        return {{crowd.units().begin(), crowd.units().end()},
                crowd.radius(),
                run->agent().size,
                crowd.seconds(),
                crowd.arrived(),
                crowd.stranded(),
                crowd.cohorts(),
                run->cohortNames(),
                run->blockedStarts(),
                crowd.counts(),
                work,
                crowd.goals(0),
                run->shutDoors(),
                congestion};
    }
};

CrowdPlayer::CrowdPlayer() {
    connect(&job_, &LatestJob::busyChanged, this, &CrowdPlayer::dispatch);
    connect(&job_, &LatestJob::failed, this, [this](const QString& reason) {
        stage_.reset();
        frame_ = {.obstacle = sentence(reason.toStdString())};
        emit frameChanged();
    });
}

void CrowdPlayer::restart(const Level& level, std::shared_ptr<const Bake> bake, const CrowdSetup& setup) {
    job_.cancel();
    stage_ = std::make_shared<Stage>();
    stage_->make = [level, bake = std::move(bake), setup] { return CrowdRun(level, bake.get(), setup); };
    orders_.emplace();
    secondsDue_ = 0;
    dispatch();
}

CrowdPlayer::Orders& CrowdPlayer::orders() {
    return orders_ ? *orders_ : orders_.emplace();
}

void CrowdPlayer::changeLevel(const Level& level) {
    orders().level = level;
    dispatch();
}

void CrowdPlayer::moveGoal(Cell goal) {
    orders().goal = goal;
    dispatch();
}

void CrowdPlayer::setDoor(const std::string& door, bool shut) {
    orders().doors[door] = shut;
    dispatch();
}

void CrowdPlayer::setAvoidance(Avoidance avoidance) {
    orders().avoidance = avoidance;
    dispatch();
}

void CrowdPlayer::advance(double seconds) {
    constexpr int mostStepsInFrame = 12;
    secondsDue_ += seconds;
    if (const auto steps = static_cast<int>(secondsDue_ * crowdStepsInSecond + 1e-6); steps > 0) {
        secondsDue_ -= steps * crowdStep;
        orders().steps = std::min(orders().steps + steps, mostStepsInFrame);
        dispatch();
    }
}

void CrowdPlayer::dispatch() {
    if (job_.isBusy() || !orders_ || !stage_) {
        return;
    }
    job_.start([stage = stage_,
                orders = *std::exchange(orders_, std::nullopt)](StopToken stop) { return stage->obey(orders, stop); },
               [this](CrowdFrame frame) {
                   frame_ = std::move(frame);
                   emit frameChanged();
               });
}

} // namespace navkiln
