#pragma once

#include "core/level/level.h"

#include <QAbstractButton>

namespace navkiln {

/// A button that shows a picture of a level, over its name and size. The level must outlive it.
class SampleCard : public QAbstractButton {
public:
    explicit SampleCard(const Level& level);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Level& level_;
    QImage picture_;
};

} // namespace navkiln
