#include "app/editor/panels/problem_row.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/check/policy.h"

#include <QInputDialog>

namespace navkiln {
namespace {

constexpr int widestFixLabel = 220;

} // namespace

ProblemRow::ProblemRow(OpenLevel& open)
    : open_(open), severity_(new QLabel), message_(plainLabel()), fix_(new QPushButton),
      replay_(iconButton("play", "Replay the walk", [this] { explain(true); })), more_(menuButton("down", "More")) {
    setStyleSheet("navkiln--ProblemRow { border-bottom: 1px solid palette(mid); }"
                  "navkiln--ProblemRow:hover { background: palette(window); }");
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setWordWrap(true);
    fix_->setObjectName("fix");
    connect(fix_, &QPushButton::clicked, this, [this] { apply(finding_.fixes.front()); });
    connect(more_->menu(), &QMenu::aboutToShow, this, &ProblemRow::fillMenu);

    setLayout(rowOf({severity_, {message_, 1}, replay_, fix_, more_}, {QMargins(8, 5, 4, 5)}));
}

void ProblemRow::showFinding(const Finding& finding) {
    // A new picture would lay the panel out again.
    if (finding.severity != finding_.severity || severity_->pixmap().isNull()) {
        severity_->setPixmap(severityIcon(finding.severity).pixmap(QSize(18, 18), devicePixelRatioF()));
    }
    finding_ = finding;
    severity_->setAccessibleName(text(nameOf(finding.severity)));
    message_->setText(text(finding.message));
    setToolTip(plainTip(text(finding.rule)));
    fix_->setVisible(!finding.fixes.empty());
    if (!finding.fixes.empty()) {
        fix_->setText(
            plainCaption(fontMetrics().elidedText(text(finding.fixes.front().label), Qt::ElideMiddle, widestFixLabel)));
    }
    replay_->setVisible(!finding.walk.cells.empty());
}

void ProblemRow::mousePressEvent(QMouseEvent* /*event*/) {
    explain(false);
}

void ProblemRow::explain(bool replay) {
    Finding shown = finding_;
    if (const auto& entry = shown.entry;
        entry && (entry->section == Section::Search || indexOfEntry(open_.level(), *entry) >= 0)) {
        open_.choose(&Choices::entry, entry);
        if (shown.cells.empty()) {
            shown.cells = entryCells(open_.level(), *entry);
        }
    }
    emit open_.explanationRequested(shown, replay);
}

void ProblemRow::askReason(const QString& title, const std::function<EntryRef(Level&, const std::string&)>& change) {
    // The row may show another finding by the time that the dialog closes, so `change` holds its own.
    const std::string reason =
        QInputDialog::getText(window(), title, "Why? The reason is saved in the level.").trimmed().toStdString();
    if (!reason.empty()) {
        open_.document().edit(title, [&](Level& level) { change(level, reason); });
    }
}

void ProblemRow::addPolicyItems(QMenu& menu) {
    if (finding_.isAccepted() || (finding_.entry && (finding_.entry->section == Section::Rules ||
                                                     finding_.entry->section == Section::Accepted))) {
        return;
    }
    menu.addAction("Accept this finding…", this, [this, finding = finding_] {
        askReason("Accept a finding",
                  [&](Level& level, const std::string& reason) { return acceptFinding(level, finding, reason); });
    });
    QMenu* severities = menu.addMenu("Severity of " + text(finding_.rule));
    for (const char* name : Spelling<RuleSeverity>::names) {
        severities->addAction(capitalised(name) + "…", this, [this, rule = finding_.rule, name] {
            askReason("Change a rule's severity", [&](Level& level, const std::string& reason) {
                return setRuleSeverity(level, rule, *parseName<RuleSeverity>(name), reason);
            });
        });
    }
}

void ProblemRow::apply(const Fix& fix) {
    if (fix.apply) {
        open_.document().edit(text(fix.label), fix.apply);
    } else if (fix.command == Fix::Command::Reimport) {
        emit open_.reimportRequested();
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
    if (const auto* witness = findFact<std::vector<Fact>>(finding_.data, "witness")) {
        const auto* agent = findFact<std::string>(finding_.data, "agent");
        menu->addSeparator();
        menu->addAction(
            icon("playtest"), "Show the more expensive route in the playtest", this,
            [this, agent = *agent, from = *findFact<Cell>(*witness, "from"), to = *findFact<Cell>(*witness, "to")] {
                if (findNamed(open_.level().agents, agent) != nullptr) {
                    open_.choose([&](Choices& choices) { choices.overlay.agent = agent; });
                }
                emit open_.playtestRequested(from, to);
            });
    }
    menu->addSeparator();
    addPolicyItems(*menu);
    if (menu->isEmpty()) {
        menu->addAction("Select its entry", this, [this] { explain(false); });
    }
}

} // namespace navkiln
