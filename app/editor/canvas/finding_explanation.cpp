#include "app/editor/canvas/finding_explanation.h"

#include "app/editor/document/live_answers.h"
#include "app/render/colors.h"
#include "app/render/painters/finding_painter.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/playtest/walk/walk_setups.h"

#include <QPainter>

namespace navkiln {

FindingExplanation::FindingExplanation(OpenLevel& open) {
    connect(&open, &OpenLevel::explanationRequested, this, [this](const Finding& finding, bool replay) {
        finding_ = finding;
        replaying_.start();
        replay ? replay_.start(30) : replay_.stop();
        emit changed();
    });
    connect(&open.answers(), &LiveAnswers::findingsChanged, this,
            [this, &open] { follow(*open.answers().findings()); });
    connect(&replay_, &QTimer::timeout, this, [this] {
        if (*step() >= finding_->walk.cells.size()) {
            replay_.stop();
        }
        emit changed();
    });
}

std::optional<std::size_t> FindingExplanation::step() const {
    if (!replay_.isActive()) {
        return std::nullopt;
    }
    constexpr double longestSeconds = 12;
    const double stepsInSecond = std::max(10.0, static_cast<double>(finding_->walk.cells.size()) / longestSeconds);
    return static_cast<std::size_t>(static_cast<double>(replaying_.elapsed()) / 1000 * stepsInSecond);
}

void FindingExplanation::dismiss() {
    finding_.reset();
    replay_.stop();
    emit changed();
}

void FindingExplanation::follow(const std::vector<Finding>& findings) {
    if (!finding_) {
        return;
    }
    const auto same = std::ranges::find_if(findings, [this](const Finding& other) {
        const auto sharesCell = [&] {
            return finding_->cells.empty() || std::ranges::count(other.cells, finding_->cells.front()) > 0;
        };
        return other.rule == finding_->rule && other.entry == finding_->entry && (other.entry || sharesCell());
    });
    if (same == findings.end()) {
        return dismiss();
    }
    finding_ = *same;
    emit changed();
}

void FindingExplanation::paint(QPainter& painter, const Viewport& view) const {
    if (!finding_ || findingBounds(*finding_).empty()) {
        return;
    }
    drawFinding(painter, view, *finding_, step());
    QString caption = "Esc hides this";
    const std::vector<Walk::Event>& events = finding_->walk.events;
    for (std::size_t index = 0; step() && index < events.size() && events[index].step <= *step(); ++index) {
        caption = QString::number(index + 1) + ". " + capitalised(text(events[index].label));
    }
    if (recordedWalk(*finding_)) {
        caption += " · Enter takes over";
    }
    drawTag(painter, QPointF(painter.window().width() / 2.0, 6), caption, ink::yellow);
}

} // namespace navkiln
