#include "app/editor/playtest/sweep_page.h"

#include "app/editor/playtest/player_widgets.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"

#include <QHeaderView>

namespace navkiln {

namespace {

constexpr std::array columnAdvice{
    "How hard the search hurries towards the goal. Dijkstra does not hurry at all, and is there to compare with.",
    "The cells that all the trips looked at. Fewer means less work for the game.",
    "Against weight 1. Choose the weight that saves most while its extra cost is fine with you.",
    "How much more than the cheapest its paths cost, on average. Lower the weight if units take long ways round.",
    "The same for its worst path. Double-click the row to see that path."};

} // namespace

SweepPage::SweepPage(OpenLevel& open)
    : open_(open), tolerance_(new QDoubleSpinBox), excess_(new QComboBox),
      pairs_(spinBox("pairs", 0, maxSweepPairs, 0)), use_(new QPushButton), verdict_(plainLabel()), chart_(new Chart),
      table_(new QTreeWidget) {
    tolerance_->setObjectName("tolerance");
    tolerance_->setLocale(QLocale::c());
    tolerance_->setDecimals(1);
    tolerance_->setRange(0, 1000);
    tolerance_->setSuffix("%");
    tolerance_->setValue(100 * defaultTolerance);
    excess_->setObjectName("excess");
    excess_->addItems({"on average", "at worst"});
    pairs_->setKeyboardTracking(false);
    // As many as take some seconds.
    const std::size_t affordable = 20'000'000 / open.level().grid.cellCount();
    pairs_->setValue(static_cast<int>(std::clamp<std::size_t>(affordable, 4, defaultSweepPairs)));
    use_->setObjectName("use-best-weight");
    verdict_->setObjectName("verdict");
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setObjectName("sweep-table");
    table_->setRootIsDecorated(false);
    tolerance_->setToolTip(plainTip("How much more than the cheapest a path may cost. Raise it to let the game search "
                                    "faster; lower it if units take ways that look silly."));
    pairs_->setToolTip("How many trips to try besides the level's routes. More give steadier figures.");
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setStretchLastSection(false);

    setLayout(columnOf(
        {controlRow(
             {plainLabel("Allow paths to cost more by"), tolerance_, excess_, {}, plainLabel("Random trips"), pairs_}),
         controlRow({use_, verdict_}),
         {controlRow({{chart_, 1}, table_}), 1}},
        noSpacing));
    table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    use_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(tolerance_, &QDoubleSpinBox::valueChanged, this, &SweepPage::showRows);
    connect(excess_, &QComboBox::activated, this, &SweepPage::showRows);
    connect(pairs_, &QSpinBox::valueChanged, this, &SweepPage::sweep);
    connect(use_, &QPushButton::clicked, this, [this] {
        open_.document().edit("Change weight",
                              [weight = best()->weight](Level& level) { level.search.weight = weight; });
    });
    connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        const SweepRow& row = rows_[table_->indexOfTopLevelItem(item)];
        emit raceRequested(row.worstQuery.first, row.worstQuery.second, std::max(1.0, row.weight));
    });
    connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
        // The sweep has its own weights.
        const auto isOnlyWeight = [&] {
            Level weighted = before;
            weighted.search.weight = open_.level().search.weight;
            return weighted == open_.level();
        };
        if (change.navigation && !(change.touches({Section::Search}) && isOnlyWeight())) {
            sweep();
        } else {
            showRows();
        }
    });
    open.onChoice([](const Choices& choices) { return choices.overlay.agent; }, this, [this] { sweep(); });
    connect(&job_, &LatestJob::busyChanged, this, &SweepPage::showRows);
    connect(&job_, &LatestJob::failed, &open, &OpenLevel::announced);
}

void SweepPage::showEvent(QShowEvent* /*event*/) {
    open_.choose(&Choices::pageHint, "Double-click a weight to see its worst path in the search lab.");
    sweep();
}

void SweepPage::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

void SweepPage::sweep() {
    if (!isVisible()) {
        return;
    }
    rows_.clear();
    job_.start(
        [level = open_.level(), agent = open_.choices().overlay.agent, pairs = pairs_->value()](StopToken stop) {
            const CostGrid grid = agentGrid(level, agent);
            const std::vector<CellPair> queries = sweepQueries(level, grid, pairs, 1, stop);
            return std::pair(queries.size(), queries.empty()
                                                 ? std::vector<SweepRow>()
                                                 : sweepWeights(grid, queries, level.search, sweptWeights, stop));
        },
        [this](std::pair<std::size_t, std::vector<SweepRow>> result) {
            std::tie(queries_, rows_) = std::move(result);
        });
    showRows();
}

const SweepRow* SweepPage::best() const {
    return rows_.empty() ? nullptr
                         : bestRow(rows_, tolerance_->value() / 100, static_cast<Excess>(excess_->currentIndex()));
}

void SweepPage::showRows() {
    if (!isVisible()) {
        return;
    }
    const SweepRow* chosen = best();
    const bool isInUse = chosen != nullptr && chosen->weight == open_.level().search.weight;
    use_->setEnabled(chosen != nullptr && !isInUse);
    use_->setText(chosen == nullptr
                      ? "Use the best weight"
                      : QString(isInUse ? "Weight %1 is in use" : "Use weight %1").arg(numberText(chosen->weight)));
    if (chosen != nullptr) {
        verdict_->setText(QString("Over %1 trips, the game would search %2% less than at weight 1.")
                              .arg(queries_)
                              .arg(numberText(100 * chosen->saved, 0)));
    } else {
        verdict_->setText(job_.isBusy() ? "Searching…"
                          : rows_.empty()
                              ? "No route or pair of cells has a path."
                              : "No weight is within that: the game guesses distances too high. See Problems.");
    }

    table_->clear();
    const auto lines = sweepTable(rows_);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        QTreeWidgetItem* item = line == 0 ? table_->headerItem() : new QTreeWidgetItem(table_);
        QFont style = font();
        style.setBold(line > 0 && &rows_[line - 1] == chosen);
        for (int column = 0; std::cmp_less(column, lines[line].size()); ++column) {
            item->setText(column, text(lines[line][column]));
            item->setFont(column, style);
            item->setToolTip(column, plainTip(columnAdvice.at(column)));
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
    }
    showChart();
}

void SweepPage::showChart() {
    Chart::Line mean{"on average", ink::sky};
    Chart::Line worst{"at worst", ink::orange};
    for (const SweepRow& row : std::span(rows_).subspan(rows_.empty() ? 0 : 1)) {
        mean.points << QPointF(row.saved, row.meanExcess) * 100;
        mean.tags << QString();
        worst.points << QPointF(row.saved, row.worstExcess) * 100;
        worst.tags << numberText(row.weight);
    }
    std::optional<QPointF> ringed;
    if (const SweepRow* chosen = best()) {
        ringed = (excess_->currentIndex() == 0 ? mean : worst).points[chosen - &rows_[1]];
    }
    const double limit = tolerance_->value();
    const Chart::Line allowed{"allowed", ink::green, QList<QPointF>{{0, limit}, {100, limit}}, {}, true};
    chart_->setContent(
        {{"Work saved", "%", 100}, {"Extra cost", "%", limit * 1.1 + 1}, {mean, worst, allowed}, ringed});
}

} // namespace navkiln
