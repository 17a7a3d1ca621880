#include "app/editor/document/live_answers.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/text.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace navkiln {
namespace {

enum RouteColumn { NameColumn, CostColumn, BarColumn, SharesColumn };

/// Draws a route's costs as one bar, in the terrains' colours.
class ShareBar : public QStyledItemDelegate {
public:
    /// A list in which each share's colour is followed by its part of the whole.
    static constexpr int sharesRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariantList shares = index.data(sharesRole).toList();
        const QRectF bar = option.rect.adjusted(2, 5, -8, -5);
        double left = bar.left();
        for (qsizetype part = 0; part < shares.size(); part += 2) {
            const double width = shares[part + 1].toDouble() * bar.width();
            painter->fillRect(QRectF(left, bar.top(), std::max(1.0, width - 1), bar.height()),
                              shares[part].value<QColor>());
            left += width;
        }
    }
};

/// Pins routes to the canvas, and shows what each costs on which terrain.
class RoutesPanel : public QStackedWidget {
public:
    explicit RoutesPanel(OpenLevel& open) : open_(open), list_(new QTreeWidget) {
        list_->setHeaderLabels({"Pinned route", "Cost", "", "By terrain"});
        list_->setRootIsDecorated(false);
        list_->setItemDelegateForColumn(BarColumn, new ShareBar(list_));
        list_->header()->resizeSection(NameColumn, 170);
        list_->header()->resizeSection(CostColumn, 70);
        list_->header()->resizeSection(BarColumn, 130);
        QLabel* advice =
            quietLabel("This level has no routes. Draw one with the route tool, and it follows your painting.");
        advice->setAlignment(Qt::AlignTop);
        advice->setWordWrap(true);
        advice->setMargin(10);
        addWidget(advice);
        addWidget(list_);

        connect(list_, &QTreeWidget::itemChanged, this, &RoutesPanel::pin);
        connect(list_, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* item) {
            open_.choose(&Choices::entry, EntryRef{Section::Routes, item->text(NameColumn).toStdString()});
        });
        connect(&open.answers(), &LiveAnswers::routesChanged, this, &RoutesPanel::showRoutes);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level&, const LevelChange& change) {
            if (change.touches({Section::Routes})) {
                showRoutes();
            }
        });
    }

private:
    void pin(const QTreeWidgetItem* item) {
        open_.choose([name = item->text(NameColumn).toStdString(),
                      isPinned = item->checkState(NameColumn) == Qt::Checked](Choices& choices) {
            if (isPinned) {
                choices.unpinnedRoutes.erase(name);
                choices.showRoutes = true;
            } else {
                choices.unpinnedRoutes.insert(name);
            }
        });
    }

    void showRoutes() {
        const QSignalBlocker quiet(list_);
        const std::vector<Route>& routes = open_.level().routes;
        const Choices& choices = open_.choices();
        const int count = static_cast<int>(routes.size());
        while (list_->topLevelItemCount() > count) {
            delete list_->topLevelItem(count);
        }
        for (int row = 0; row < count; ++row) {
            QTreeWidgetItem* item =
                row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
            const std::string& name = routes[row].name;
            item->setText(NameColumn, text(name));
            item->setData(NameColumn, Qt::DecorationRole, QColor(seriesColor(row)));
            item->setCheckState(
                NameColumn, choices.showRoutes && !choices.unpinnedRoutes.contains(name) ? Qt::Checked : Qt::Unchecked);
            showCosts(*item, routes[row], findNamed(open_.answers().routes(), name));
        }
        setCurrentIndex(count > 0 ? 1 : 0);
    }

    void showCosts(QTreeWidgetItem& item, const Route& route, const RouteLine* line) const {
        QStringList words;
        QVariantList bar;
        for (const CostShare& share : line != nullptr ? std::span(line->shares) : std::span<const CostShare>()) {
            const Terrain* terrain = share.source.section == Section::Terrains
                                         ? findNamed(open_.level().terrains, share.source.name)
                                         : nullptr;
            words << text(share.source.name) + ' ' + numberText(share.cost);
            bar << QColor(terrain != nullptr ? terrainColor(*terrain) : ink::pink) << share.cost / line->plan.cost;
        }
        const QString detail = (route.loop ? "A loop: " : "") +
                               (line != nullptr && line->plan.brokenLeg ? text(line->obstacle) : words.join(" · "));
        item.setText(CostColumn, line == nullptr ? QString() : routeCostText(*line));
        item.setData(BarColumn, ShareBar::sharesRole, bar);
        item.setText(SharesColumn, detail);
        item.setToolTip(SharesColumn, plainTip(detail));
    }

    OpenLevel& open_;
    QTreeWidget* list_;
};

} // namespace

QWidget* makeRoutesPanel(OpenLevel& open) {
    return new RoutesPanel(open);
}

} // namespace navkiln
