#include "app/editor/panels/problem_row.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QHBoxLayout>

namespace navkiln {
namespace {

constexpr int widestFixLabel = 220;

const std::vector<Fact>* witnessOf(const Finding& finding) {
    return findFact<std::vector<Fact>>(finding.data, "witness");
}

} // namespace

ProblemRow::ProblemRow(OpenLevel& open)
    : open_(open), severity_(new QLabel), message_(plainLabel()), fix_(new QPushButton),
      more_(iconButton("down", "Other fixes", [] {})) {
    setStyleSheet("navkiln--ProblemRow { border-bottom: 1px solid palette(mid); }"
                  "navkiln--ProblemRow:hover { background: palette(window); }");
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setWordWrap(true);
    fix_->setObjectName("fix");
    more_->setPopupMode(QToolButton::InstantPopup);
    more_->setMenu(new QMenu(more_));
    QSizePolicy keepsRoom = more_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    more_->setSizePolicy(keepsRoom);
    connect(fix_, &QPushButton::clicked, this, [this] { apply(finding_.fixes.front()); });
    connect(more_->menu(), &QMenu::aboutToShow, this, &ProblemRow::fillMenu);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 4, 5);
    layout->addWidget(severity_);
    layout->addWidget(message_, 1);
    layout->addWidget(fix_);
    layout->addWidget(more_);
}

void ProblemRow::showFinding(const Finding& finding) {
    finding_ = finding;
    severity_->setPixmap(severityIcon(finding.severity).pixmap(QSize(18, 18), devicePixelRatioF()));
    severity_->setAccessibleName(text(nameOf(finding.severity)));
    message_->setText(text(finding.message));
    setToolTip(plainTip(text(finding.rule)));
    fix_->setVisible(!finding.fixes.empty());
    if (!finding.fixes.empty()) {
        fix_->setText(
            plainCaption(fontMetrics().elidedText(text(finding.fixes.front().label), Qt::ElideMiddle, widestFixLabel)));
    }
    more_->setVisible(finding.fixes.size() > 1 || witnessOf(finding) != nullptr);
}

void ProblemRow::mousePressEvent(QMouseEvent* /*event*/) {
    std::vector<Cell> cells = finding_.cells;
    if (const auto& entry = finding_.entry;
        entry && (entry->section == Section::Search || indexOfEntry(open_.level(), *entry) >= 0)) {
        open_.choose(&Choices::entry, entry);
        if (cells.empty()) {
            cells = entryCells(open_.level(), *entry);
        }
    }
    emit open_.revealRequested(cells);
}

void ProblemRow::apply(const Fix& fix) {
    if (fix.apply) {
        open_.document().edit(text(fix.label), fix.apply);
    } else {
        open_.baker().start();
    }
}

void ProblemRow::fillMenu() {
    QMenu* menu = more_->menu();
    menu->clear();
    for (const Fix& fix : finding_.fixes) {
        menu->addAction(plainCaption(text(fix.label)), this, [this, fix] { apply(fix); });
    }
    if (const std::vector<Fact>* witness = witnessOf(finding_)) {
        const auto* agent = findFact<std::string>(finding_.data, "agent");
        menu->addSeparator();
        menu->addAction(
            icon("playtest"), "Show the dearer route in the playtest", this,
            [this, agent = *agent, from = *findFact<Cell>(*witness, "from"), to = *findFact<Cell>(*witness, "to")] {
                if (findNamed(open_.level().agents, agent) != nullptr) {
                    open_.choose([&](Choices& choices) { choices.overlay.agent = agent; });
                }
                emit open_.playtestRequested(from, to);
            });
    }
}

} // namespace navkiln
