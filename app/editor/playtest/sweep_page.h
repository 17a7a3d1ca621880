#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"
#include "app/editor/playtest/chart.h"
#include "core/playtest/sweep.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace navkiln {

/// What each weight saves and costs over the whole level, and the best one for a tolerance.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    explicit SweepPage(OpenLevel& open);

signals:
    void raceRequested(navkiln::Cell start, navkiln::Cell goal, double weight);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void sweep();
    const SweepRow* best() const;
    void showRows();
    void showChart();

    OpenLevel& open_;
    QDoubleSpinBox* tolerance_;
    QComboBox* excess_;
    QSpinBox* pairs_;
    QPushButton* use_;
    QLabel* verdict_;
    Chart* chart_;
    QTreeWidget* table_;
    std::size_t queries_ = 0;
    std::vector<SweepRow> rows_; ///< Empty while there is nothing to show.
    LatestJob job_;
};

} // namespace navkiln
