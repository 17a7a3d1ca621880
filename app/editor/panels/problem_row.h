#pragma once

#include "app/editor/document/open_level.h"
#include "core/check/finding.h"

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace navkiln {

/// One finding: its message, its best fix on a button, and the others in a menu. A click goes to its place.
class ProblemRow : public QFrame {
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
    void addPolicyItems(QMenu& menu);
    void askReason(const QString& title, const std::function<EntryRef(Level&, const std::string&)>& change);

    OpenLevel& open_;
    Finding finding_;
    QLabel* severity_;
    QLabel* message_;
    QPushButton* fix_;
    QToolButton* replay_;
    QToolButton* more_;
};

} // namespace navkiln
