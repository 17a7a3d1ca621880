#include "app/editor/document/live_answers.h"

#include "app/editor/document/open_world.h"
#include "app/render/overlays/overlay_memory.h"
#include "core/check/check_level.h"
#include "core/formats/images/sheet_facts.h"
#include "core/formats/import/import.h"
#include "core/level/entries.h"

#include <QGuiApplication>

namespace navkiln {

LiveAnswers::LiveAnswers(OpenLevel& open) : open_(open), overlayMemory_(std::make_shared<OverlayMemory>()) {
    connect(&open, &OpenLevel::levelChanged, this, [this](const Level&, const LevelChange& change) {
        if (change.navigation) {
            cache_->noteEdit();
        }
        check(); // Tiles alone can matter: one may lie past its sheet.
        // After a rename these only put new words to the results in the cache.
        if (change.navigation || change.touches({Section::Agents, Section::Markers, Section::Fields})) {
            makeOverlay();
        }
        if (change.navigation || change.touches({Section::Terrains, Section::Agents, Section::Markers, Section::Doors,
                                                 Section::Links, Section::Routes})) {
            planRoutes();
        }
    });
    connect(&open.document(), &Document::bakeChanged, this, &LiveAnswers::check);
    connect(&open, &OpenLevel::worldChanged, this, &LiveAnswers::takeWorldsFindings);
    connect(&open, &OpenLevel::choicesChanged, this, [this](const Choices& before) {
        const Choices& now = open_.choices();
        if (now.overlay != overlayRequest_) {                   // A choice that only followed an edit has been seen to.
            overlayMemory_ = std::make_shared<OverlayMemory>(); // Frees what is no longer shown.
            makeOverlay();
        }
        if (now.showRoutes != before.showRoutes || now.unpinnedRoutes != before.unpinnedRoutes) {
            planRoutes();
        }
    });
    for (const LatestJob* job : {&checking_, &overlaying_, &routing_}) {
        connect(job, &LatestJob::busyChanged, this, &LiveAnswers::busyChanged);
        connect(job, &LatestJob::failed, &open, &OpenLevel::announced);
    }
    // The artist's files may have changed while another program was in front.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && open_.level().source) {
            check();
        }
    });
    check();
    planRoutes();
}

bool LiveAnswers::isSettled() const {
    return !checking_.isBusy() && !overlaying_.isBusy() && !routing_.isBusy() &&
           (open_.world() == nullptr || open_.world()->isSettled());
}

void LiveAnswers::takeWorldsFindings() {
    if (const bool isInWorld = open_.world() != nullptr; std::exchange(isInWorld_, isInWorld) != isInWorld) {
        checking_.cancel();
        check();
    }
    if (const auto checked = isInWorld_ ? open_.world()->checked() : nullptr) {
        const int level = checked->world.indexOf(open_.nameInWorld());
        findings_.emplace();
        for (const WorldFinding& found : checked->findings) {
            if (level >= 0 && found.level == level) {
                findings_->emplace_back(found.finding).message = found.foldedMessage();
            }
        }
        emit findingsChanged();
    }
}

void LiveAnswers::check() {
    if (isInWorld_) {
        checking_.start([level = open_.document().snapshot(),
                         bake = open_.document().bake()](StopToken) { return navkiln::bakeState(*level, bake.get()); },
                        [this](BakeState state) {
                            if (std::exchange(bakeState_, state) != state && findings_) {
                                emit findingsChanged();
                            }
                        });
        return;
    }
    checking_.start(
        [cache = cache_, level = open_.document().snapshot(), bake = open_.document().bake()](StopToken stop) {
            const BakeState state = navkiln::bakeState(*level, bake.get());
            return std::pair(state, checkLevel(*level, {.bakeState = state,
                                                        .stop = stop,
                                                        .sheetFacts = sheetFacts,
                                                        .sourceHash = sourceHash,
                                                        .showPasses = true,
                                                        .cache = cache}));
        },
        [this](std::pair<BakeState, std::vector<Finding>> result) {
            std::tie(bakeState_, findings_) = std::move(result);
            emit findingsChanged();
        });
}

void LiveAnswers::makeOverlay() {
    OverlayRequest request = overlayRequest_ = open_.choices().overlay;
    request.memory = overlayMemory_;
    if (request.kind.empty()) {
        overlaying_.cancel();
        if (std::exchange(overlay_, nullptr)) {
            emit overlayChanged();
        }
        return;
    }
    overlaying_.start([request, cache = cache_, level = open_.document().snapshot()](
                          StopToken stop) { return *navkiln::makeOverlay({*level, stop, cache}, request); },
                      [this](Overlay overlay) {
                          overlay_ = std::make_shared<const Overlay>(std::move(overlay));
                          emit overlayChanged();
                      });
}

void LiveAnswers::planRoutes() {
    const Choices& choices = open_.choices();
    std::vector<std::string> names = entryNames(open_.level(), Section::Routes);
    std::erase_if(
        names, [&](const std::string& name) { return !choices.showRoutes || choices.unpinnedRoutes.contains(name); });
    routing_.start([names, cache = cache_, level = open_.document().snapshot()](
                       StopToken stop) { return planRouteLines({*level, stop, cache}, names); },
                   [this](std::vector<RouteLine> lines) {
                       routes_ = std::move(lines);
                       emit routesChanged();
                   });
}

} // namespace navkiln
