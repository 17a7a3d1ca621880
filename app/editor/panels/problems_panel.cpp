#include "app/editor/document/live_answers.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/panels/problem_row.h"
#include "app/editor/panels/world_problems.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/pager.h"
#include "app/editor/style/widgets.h"

#include <QScrollArea>

namespace navkiln {
namespace {

/// Lists the findings, which change as the designer paints.
class ProblemsPanel : public QScrollArea {
public:
    explicit ProblemsPanel(OpenLevel& open)
        : open_(open), summary_(quietLabel("Checking…")),
          pager_(new Pager(findingsOnPage, [this] { showFindings(); })) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumHeight(60);
        setWidget(widgetWith(layout_));
        widget()->setBackgroundRole(QPalette::Base);
        summary_->setMargin(10);
        heading_->setMargin(6);
        heading_->setProperty("heading", true);
        heading_->hide();
        pager_->setContentsMargins(8, 4, 8, 4);
        connect(fold_, &QAbstractButton::toggled, this, &ProblemsPanel::showFindings);
        connect(&open.answers(), &LiveAnswers::findingsChanged, this, &ProblemsPanel::showFindings);
    }

private:
    void showFindings() {
        // A map that is read in place can be neither fixed nor told to accept anything, so the world's list has its
        // findings.
        const bool isOnlyViewed = open_.world() != nullptr && open_.document().isReadOnly();
        std::vector<const Finding*> findings;
        for (const Finding& finding : isOnlyViewed ? std::span<const Finding>() : *open_.answers().findings()) {
            findings.push_back(&finding);
        }
        const std::size_t setAside =
            std::ranges::stable_partition(findings,
                                          std::not_fn([](const Finding* finding) { return isSetAside(*finding); }))
                .size();
        findings.resize(findings.size() - (fold_->isChecked() ? 0 : setAside));
        others_->showFindings(open_.world(), open_.nameInWorld(), !isOnlyViewed, fold_->isChecked());
        heading_->setVisible(!isOnlyViewed && !others_->isEmpty());
        fold_->setCount(setAside + others_->setAsideCount());
        pager_->setCount(findings.size());
        const std::size_t shown = pager_->shown();
        // Rows are reused, so that a button stays under the pointer while the findings update.
        while (rows_.size() < shown) {
            rows_.push_back(new ProblemRow(open_));
            layout_->insertWidget(static_cast<int>(rows_.size()), rows_.back());
        }
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (index < shown) {
                rows_[index]->showFinding(*findings[pager_->first() + index]);
            }
            rows_[index]->setVisible(index < shown);
        }
        summary_->setText(others_->isEmpty() ? "No problems." : "No problems on this level.");
        summary_->setVisible(findings.empty() && (!isOnlyViewed || others_->isEmpty()));
    }

    OpenLevel& open_;
    QLabel* summary_;
    Pager* pager_;
    QLabel* heading_ = quietLabel("Elsewhere in the world");
    WorldProblems* others_ = new WorldProblems;
    SetAsideFold* fold_ = new SetAsideFold;
    QBoxLayout* layout_ = columnOf({pager_, summary_, heading_, others_, fold_, {}}, noSpacing);
    std::vector<ProblemRow*> rows_;
};

} // namespace

QWidget* makeProblemsPanel(OpenLevel& open) {
    return new ProblemsPanel(open);
}

} // namespace navkiln
