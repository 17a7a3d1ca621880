#pragma once

#include "app/editor/document/open_level.h"
#include "app/render/viewport.h"
#include "core/check/finding.h"

#include <QElapsedTimer>
#include <QTimer>

class QPainter;

namespace navkiln {

/// The finding that the canvas is explaining. It follows edits, and goes when they mend it.
class FindingExplanation : public QObject {
    Q_OBJECT

public:
    explicit FindingExplanation(OpenLevel& open);

    const std::optional<Finding>& finding() const { return finding_; }
    /// How far the replay has got; absent when none is running.
    std::optional<std::size_t> step() const;

    void dismiss();
    void paint(QPainter& painter, const Viewport& view) const;

signals:
    void changed();

private:
    void follow(const std::vector<Finding>& findings);

    std::optional<Finding> finding_;
    QTimer replay_;
    QElapsedTimer replaying_;
};

} // namespace navkiln
