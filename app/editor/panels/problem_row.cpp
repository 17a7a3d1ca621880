#include "app/editor/panels/problem_row.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/check/policy.h"
#include "core/playtest/walk/walk_setups.h"

#include <QInputDialog>

namespace navkiln {
namespace {

constexpr int widestFixLabel = 220;

} // namespace

SetAsideFold::SetAsideFold() {
    setObjectName("set-aside");
    setStyleSheet("QCheckBox { margin: 4px 10px; }");
    hide();
}

void SetAsideFold::setCount(std::size_t count) {
    setText("Show accepted findings and stale bakes (" + QString::number(count) + ")");
    setVisible(count > 0);
}

FindingRow::FindingRow() : severity_(new QLabel), message_(plainLabel()) {
    setStyleSheet("navkiln--FindingRow { border-bottom: 1px solid palette(mid); }"
                  "navkiln--FindingRow:hover { background: palette(window); }");
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->setWordWrap(true);
}

void FindingRow::showMessage(const Finding& finding, const std::string& message) {
    // A new picture would lay the panel out again.
    if (std::exchange(shown_, finding.severity) != finding.severity) {
        severity_->setPixmap(severityIcon(finding.severity).pixmap(QSize(18, 18), devicePixelRatioF()));
    }
    severity_->setAccessibleName(text(nameOf(finding.severity)));
    message_->setText(text(message));
    setToolTip(plainTip(text(finding.rule)));
}

void FindingRow::addPolicyItems(QMenu& menu, const std::string& rule, const QString& owner,
                                const std::function<void(const std::string&)>& accept,
                                const std::function<void(RuleSeverity, const std::string&)>& setSeverity) {
    const auto askReason = [this, owner](const QString& title, const std::function<void(const std::string&)>& use) {
        if (const QString reason =
                QInputDialog::getText(window(), title, "Why? The reason is saved in the " + owner + ".").trimmed();
            !reason.isEmpty()) {
            use(reason.toStdString());
        }
    };
    menu.addAction("Accept this finding…", this, [=] { askReason("Accept a finding", accept); });
    QMenu* severities = menu.addMenu("Severity of " + text(rule));
    for (const char* name : Spelling<RuleSeverity>::names) {
        severities->addAction(capitalised(name) + "…", this, [=] {
            askReason("Change a rule's severity", std::bind_front(setSeverity, *parseName<RuleSeverity>(name)));
        });
    }
}

ProblemRow::ProblemRow(OpenLevel& open)
    : open_(open), fix_(new QPushButton), replay_(iconButton("play", "Replay the walk", [this] { explain(true); })),
      more_(menuButton("more", "More")) {
    fix_->setObjectName("fix");
    connect(fix_, &QPushButton::clicked, this, [this] { apply(finding_.fixes.front()); });
    connect(more_->menu(), &QMenu::aboutToShow, this, &ProblemRow::fillMenu);

    setLayout(rowOf({severityLabel(), {messageLabel(), 1}, replay_, fix_, more_}, {QMargins(8, 5, 4, 5)}));
}

void ProblemRow::showFinding(const Finding& finding) {
    finding_ = finding;
    showMessage(finding, finding.message);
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
    if (recordedWalk(finding_)) {
        menu->addAction(icon("agent"), "Take over this walk", this,
                        [this] { emit open_.takeoverRequested(finding_, std::nullopt); });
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
    const bool isAboutPolicy =
        finding_.entry && (finding_.entry->section == Section::Rules || finding_.entry->section == Section::Accepted);
    if (!finding_.isAccepted() && !isAboutPolicy) {
        // The row may show another finding by the time that a reason is given.
        const auto accept = [this, finding = finding_](const std::string& reason) {
            open_.document().edit("Accept a finding", [&](Level& level) { acceptFinding(level, finding, reason); });
        };
        const auto setSeverity = [this, rule = finding_.rule](RuleSeverity severity, const std::string& reason) {
            open_.document().edit("Change a rule's severity",
                                  [&](Level& level) { setRuleSeverity(level, rule, severity, reason); });
        };
        addPolicyItems(*menu, finding_.rule, "level", accept, setSeverity);
    }
    if (menu->isEmpty()) {
        menu->addAction("Select its entry", this, [this] { explain(false); });
    }
}

} // namespace navkiln
