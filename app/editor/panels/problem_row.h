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
    void fillMenu();

    OpenLevel& open_;
    Finding finding_;
    QLabel* severity_;
    QLabel* message_;
    QPushButton* fix_;
    QToolButton* more_;
};

} // namespace navkiln
