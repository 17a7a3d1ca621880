#include "app/editor/world/world_tab.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/editor/world/game_settings.h"
#include "app/render/text.h"
#include "core/formats/world/world_edits.h"

#include <QMenu>
#include <QScrollArea>
#include <QSplitter>

namespace navkiln {

WorldTab::WorldTab(const QString& path) : open_(path), summary_(plainLabel("Checking…")) {
    summary_->setObjectName("world-summary");
    summary_->setProperty("heading", true);
    summary_->setMargin(6);
    auto* list = new QScrollArea;
    list->setWidgetResizable(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWidget(widgetWith(columnOf({problems_, {}}, noSpacing)));
    list->widget()->setBackgroundRole(QPalette::Base);

    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(view_);
    right->addWidget(widgetWith(columnOf({summary_, {list, 1}}, noSpacing)));
    right->setSizes({3000, 1000});
    auto* whole = new QSplitter;
    whole->addWidget(makeLevelList());
    whole->addWidget(right);
    whole->setStretchFactor(1, 1);
    whole->setSizes({230, 1000});
    setLayout(columnOf({whole}, noSpacing));
    setFocusProxy(view_);

    connect(&open_, &OpenWorld::findingsChanged, this, &WorldTab::showFindings);
    connect(view_, &WorldView::openRequested, this, &WorldTab::openRequested);
    connect(view_, &WorldView::menuRequested, this, &WorldTab::offerMenu);
    connect(view_, &WorldView::selected, this, [this](const std::string& level) {
        levels_->setCurrentItem(levels_->findItems(text(level), Qt::MatchExactly).value(0));
    });
}

WorldTab::~WorldTab() {
    // Children would otherwise be deleted after the world that they refer to.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* WorldTab::makeLevelList() {
    filter_->setPlaceholderText("Find a level");
    filter_->setClearButtonEnabled(true);
    levels_->setObjectName("world-levels");
    levels_->setFrameShape(QFrame::NoFrame);
    levels_->setUniformItemSizes(true);
    levels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    levels_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(filter_, &QLineEdit::textChanged, this, &WorldTab::showLevels);
    connect(levels_, &QListWidget::currentTextChanged, this,
            [this](const QString& name) { view_->reveal(name.toStdString()); });
    connect(levels_, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit openRequested(item->text().toStdString()); });
    connect(levels_, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const QListWidgetItem* item = levels_->currentItem()) {
            offerMenu(item->text().toStdString(), levels_->mapToGlobal(position));
        }
    });
    return widgetWith(
        columnOf({rowOf({filter_}, {QMargins(6, 6, 6, 6)}), {levels_, 1}, makeGameSettings(open_)}, noSpacing));
}

void WorldTab::showEvent(QShowEvent* /*event*/) {
    showFindings();
}

void WorldTab::showFindings() {
    if (!isVisible() || !open_.checked()) {
        return;
    }
    const auto& [world, findings] = *open_.checked();
    const auto count = [&, &all = findings](Severity severity) {
        return countText(
            std::ranges::count(all, severity, [](const WorldFinding& found) { return found.finding.severity; }),
            text(nameOf(severity)));
    };
    summary_->setText(countText(world.levels.size(), "level") + ": " + count(Severity::Error) + " and " +
                      count(Severity::Warning));
    problems_->showFindings(&open_);
    showLevels();
}

void WorldTab::showLevels() {
    if (!open_.checked()) {
        return;
    }
    WorldScene scene{open_.checked()->world};
    scene.markProblems(open_.checked()->findings);
    const QSignalBlocker quiet(levels_);
    const auto count = static_cast<int>(scene.world.levels.size());
    while (levels_->count() != count) {
        levels_->count() < count ? levels_->addItem(QString()) : delete levels_->item(count);
    }
    const std::array icons{okIcon(), severityIcon(Severity::Warning), severityIcon(Severity::Error)};
    for (int level = 0; level < count; ++level) {
        QListWidgetItem* item = levels_->item(level);
        item->setText(text(scene.world.levels[level].name));
        item->setIcon(icons[scene.problems[level].errors > 0 ? 2 : std::min(scene.problems[level].warnings, 1)]);
        item->setHidden(!item->text().contains(filter_->text(), Qt::CaseInsensitive));
    }
}

void WorldTab::offerMenu(const std::string& level, QPoint position) {
    const int index = open_.world().indexOf(level);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("&Open", this, [this, level] { emit openRequested(level); });
    menu->addAction("&Rename…", this, [this, level] { emit renameRequested(level); })
        ->setEnabled(index >= 0 && !open_.world().levels[index].isInPlace);
    menu->addAction("Take Out of the &Layout", this,
                    [this, level] {
                        open_.edit("Take out of the layout",
                                   [&](const std::string& text) { return withLayout(text, level, std::nullopt); });
                    })
        ->setEnabled(index >= 0 && open_.world().levels[index].position);
    menu->popup(position);
}

} // namespace navkiln
