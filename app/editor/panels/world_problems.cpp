#include "app/editor/panels/world_problems.h"

#include "app/editor/panels/problem_row.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/check/policy.h"
#include "core/formats/world/world_edits.h"
#include "core/playtest/walk/walk_setups.h"

namespace navkiln {

class WorldProblems::Row : public FindingRow {
public:
    explicit Row(WorldProblems& list) : list_(list) {
        setObjectName("world-problem");
        place_->setFixedWidth(placeWidth);
        setLayout(rowOf({severityLabel(), place_, {messageLabel(), 1}, more_}, {QMargins(8, 5, 4, 5)}));
        connect(more_->menu(), &QMenu::aboutToShow, this, &Row::fillMenu);
    }

    void showFinding(const WorldFinding& found) {
        found_ = &found;
        showMessage(found.finding, found.foldedMessage());
        const QString file = QFileInfo(text(found.place.file)).fileName();
        const QString name = found.level >= 0 ? text(list_.checked_->world.levels[found.level].name) : file;
        place_->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, placeWidth));
        place_->setToolTip(plainTip(file + ':' + QString::number(found.place.line)));
        more_->setEnabled(isRule(found.finding.rule) && !found.finding.isAccepted());
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        if (list_.world_) {
            emit list_.world_->findingRequested(*found_, false);
        }
    }

private:
    static constexpr int placeWidth = 150;

    void fillMenu() {
        more_->menu()->clear();
        if (recordedWalk(found_->finding)) {
            more_->menu()->addAction(icon("agent"), "Take over this walk", this,
                                     [world = list_.world_, found = *found_] {
                                         if (world) {
                                             emit world->findingRequested(found, true);
                                         }
                                     });
        }
        // The row may show another finding by the time that a reason is given.
        const auto accept = [world = list_.world_, checked = list_.checked_,
                             found = *found_](const std::string& reason) {
            if (world) {
                world->edit("Accept a finding", [&](const std::string& text) {
                    return withAcceptance(text, acceptanceFor(checked->world, found, reason));
                });
            }
        };
        const auto setSeverity = [world = list_.world_, rule = found_->finding.rule](RuleSeverity severity,
                                                                                     const std::string& reason) {
            if (world) {
                world->edit("Change a rule's severity",
                            [&](const std::string& text) { return withRuleSetting(text, {rule, severity, reason}); });
            }
        };
        addPolicyItems(*more_->menu(), found_->finding.rule, "world", accept, setSeverity);
    }

    WorldProblems& list_;
    const WorldFinding* found_ = nullptr;
    QLabel* place_ = quietLabel();
    QToolButton* more_ = menuButton("more", "More");
};

WorldProblems::WorldProblems()
    : pager_(new Pager(findingsOnPage, [this] { showPage(); })), layout_(columnOf({pager_}, noSpacing)) {
    pager_->setContentsMargins(8, 4, 8, 4);
    setLayout(layout_);
}

void WorldProblems::showFindings(OpenWorld* world, const std::string& level, bool withoutLevel, bool withSetAside) {
    world_ = world;
    checked_ = world != nullptr ? world->checked() : nullptr;
    listed_.clear();
    setAsideCount_ = 0;
    const int own = checked_ ? checked_->world.indexOf(level) : -1;
    const auto isOwn = [own](const WorldFinding* found) { return own >= 0 && found->level == own; };
    for (const WorldFinding& found : checked_ ? std::span(checked_->findings) : std::span<const WorldFinding>()) {
        if (isOwn(&found) ? !withoutLevel : !found.isFolded) {
            setAsideCount_ += isSetAside(found.finding) ? 1 : 0;
            listed_.resize(listed_.size() + (withSetAside || !isSetAside(found.finding) ? 1 : 0), &found);
        }
    }
    std::ranges::stable_partition(listed_, isOwn);
    showPage();
}

void WorldProblems::showPage() {
    pager_->setCount(listed_.size());
    while (rows_.size() < pager_->shown()) {
        layout_->addWidget(rows_.emplace_back(new Row(*this)));
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (index < pager_->shown()) {
            rows_[index]->showFinding(*listed_[pager_->first() + index]);
        }
        rows_[index]->setVisible(index < pager_->shown());
    }
}

} // namespace navkiln
