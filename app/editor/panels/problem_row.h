#pragma once

#include "app/editor/document/open_level.h"
#include "core/check/finding.h"

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace navkiln {

constexpr int findingsOnPage = 20;

/// Whether the editor folds it away: it is accepted, or it is a stale bake, which the status bar shows.
inline bool isSetAside(const Finding& finding) {
    return finding.isAccepted() || finding.rule == "bake-stale";
}

/// Counts the findings that are set aside. While it is checked, they are listed.
class SetAsideFold : public QCheckBox {
public:
    SetAsideFold();

    void setCount(std::size_t count);
};

/// What the rows for a level's findings and a world's have in common.
class FindingRow : public QFrame {
    Q_OBJECT

protected:
    FindingRow();

    QLabel* severityLabel() const { return severity_; }
    QLabel* messageLabel() const { return message_; }
    void showMessage(const Finding& finding, const std::string& message);
    /// Each asks for a reason, which is saved in the `owner`: "level" or "world".
    void addPolicyItems(QMenu& menu, const std::string& rule, const QString& owner,
                        const std::function<void(const std::string&)>& accept,
                        const std::function<void(RuleSeverity, const std::string&)>& setSeverity);

private:
    QLabel* severity_;
    QLabel* message_;
    std::optional<Severity> shown_;
};

/// One finding: its message, its best fix on a button, and the others in a menu. A click goes to its place.
class ProblemRow : public FindingRow {
    Q_OBJECT

public:
    explicit ProblemRow(OpenLevel& open);

    void showFinding(const Finding& finding);
    const Finding& finding() const { return finding_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void apply(const Fix& fix);
    void explain(bool replay);
    void fillMenu();

    OpenLevel& open_;
    Finding finding_;
    QPushButton* fix_;
    QToolButton* replay_;
    QToolButton* more_;
};

} // namespace navkiln
