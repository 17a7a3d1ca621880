#include "app/editor/document/baker.h"
#include "app/editor/document/live_answers.h"
#include "app/editor/forms/typed_values.h"
#include "app/editor/panels/problem_row.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/window/window_parts.h"
#include "app/editor/workspace/bake_command.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"

#include <QDockWidget>
#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace navkiln {
namespace {

constexpr int newsMilliseconds = 8000;

/// In a world, of all its levels.
void showProblemCount(QToolButton* button, const OpenLevel& open) {
    std::map<Severity, std::size_t> counts;
    if (const auto checked = open.world() != nullptr ? open.world()->checked() : nullptr) {
        std::ranges::for_each(checked->findings, [&](const WorldFinding& found) {
            counts[found.finding.severity] += found.isFolded || isSetAside(found.finding) ? 0 : 1;
        });
    } else {
        std::ranges::for_each(*open.answers().findings(),
                              [&](const Finding& finding) { counts[finding.severity] += isSetAside(finding) ? 0 : 1; });
    }
    const std::size_t count = counts[Severity::Error] + counts[Severity::Warning];
    button->setIcon(count == 0 ? okIcon()
                               : severityIcon(counts[Severity::Error] > 0 ? Severity::Error : Severity::Warning));
    button->setText(count == 0 ? "No problems" : countText(count, "problem"));
}

void showBakeState(QToolButton* button, BakeState state, bool isBaking) {
    constexpr std::array words{"Not baked", "Bake is fresh", "Bake is stale"};
    const std::array icons{icon("bake"), okIcon(), severityIcon(Severity::Warning)};
    button->setText(isBaking ? "Cancel the bake" : words[static_cast<std::size_t>(state)]);
    button->setIcon(isBaking ? icon("close") : icons[static_cast<std::size_t>(state)]);
}

/// The tool's hint or the latest news, the cell under the pointer, the problem count and the state of the bake.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Workspace& workspace)
        : workspace_(workspace), message_(plainLabel()), cell_(plainLabel()),
          problems_(iconButton("ok", "Show the problems",
                               [this] {
                                   auto* dock = window()->findChild<QDockWidget*>("problems-dock");
                                   dock->show();
                                   dock->raise();
                               })),
          bake_(iconButton("bake", "Bake",
                           [this] {
                               OpenLevel& open = workspace_.current()->open();
                               open.baker().isBusy() ? open.baker().cancel() : bakeOrOfferField(open, window());
                           })),
          progress_(new QProgressBar) {
        setSizeGripEnabled(false);
        message_->setObjectName("status-message");
        message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        message_->setIndent(6);
        cell_->setObjectName("status-cell");
        problems_->setObjectName("status-problems");
        bake_->setObjectName("status-bake");
        progress_->setFixedSize(120, 10);
        progress_->setTextVisible(false);
        addPermanentWidget(message_, 1);
        addPermanentWidget(cell_);
        addPermanentWidget(problems_);
        addPermanentWidget(progress_);
        addPermanentWidget(bake_);
        for (QToolButton* button : {problems_, bake_}) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setStyleSheet("padding: 1px 4px");
        }
        newsTimer_.setSingleShot(true);
        connect(&newsTimer_, &QTimer::timeout, this, &StatusBar::showState);
        connect(&workspace, &Workspace::tabAdded, this, &StatusBar::watch);
        connect(&workspace, &Workspace::worldAdded, this,
                [this](WorldTab& tab) { connect(&tab.open(), &OpenWorld::announced, this, &StatusBar::announce); });
        connect(&workspace, &Workspace::stateChanged, this, &StatusBar::showState);
        connect(&workspace, &QTabWidget::currentChanged, this, [this] {
            hovered_.reset();
            cell_->clear();
        });
        showState();
    }

private:
    void announce(const QString& news) {
        message_->setText(news);
        message_->setForegroundRole(QPalette::WindowText);
        newsTimer_.start(newsMilliseconds);
    }

    void watch(LevelTab& tab) {
        connect(&tab.open(), &OpenLevel::hovered, this,
                [this, &tab](std::optional<Cell> cell) { showCell(tab, cell); });
        connect(&tab.open(), &OpenLevel::levelChanged, this, [this, &tab] {
            if (&tab == workspace_.current()) {
                showCell(tab, hovered_);
            }
        });
        connect(&tab.open(), &OpenLevel::announced, this, &StatusBar::announce);
        tab.open().onChoice([](const Choices& choices) { return std::tie(choices.tool, choices.pageHint); }, this,
                            [this] { newsTimer_.stop(); });
        connect(&tab.open().baker(), &Baker::busyChanged, this, [this] { progress_->setRange(0, 0); });
        connect(&tab.open().baker(), &Baker::progressed, this, [this](int done, int total) {
            progress_->setRange(0, total);
            progress_->setValue(done);
        });
    }

    QString hint() const {
        if (LevelTab* tab = workspace_.current()) {
            if (const Choices& choices = tab->open().choices(); choices.playtesting && !choices.pageHint.isEmpty()) {
                return choices.pageHint;
            }
            const ToolKind& tool = toolKind(tab->open().choices().tool);
            return tab->document().isReadOnly() && tool.make != portalTool.make ? Document::readOnlyReason : tool.hint;
        }
        return workspace_.currentWorld() != nullptr
                   ? "Drag a level to place it, and double-click to open it. Drag the background to pan."
                   : "";
    }

    void showState() {
        LevelTab* tab = workspace_.current();
        const bool isChecked = tab != nullptr && tab->open().answers().findings().has_value();
        const bool isBaking = tab != nullptr && tab->open().baker().isBusy();
        problems_->setVisible(isChecked);
        bake_->setVisible((isChecked && !tab->document().isReadOnly()) || isBaking);
        progress_->setVisible(isBaking);
        if (!newsTimer_.isActive()) {
            message_->setText(hint());
            message_->setForegroundRole(QPalette::PlaceholderText);
        }
        if (isChecked) {
            showProblemCount(problems_, tab->open());
        }
        if (tab != nullptr) {
            showBakeState(bake_, tab->open().answers().bakeState(), isBaking);
        }
    }

    void showCell(LevelTab& tab, std::optional<Cell> cell) {
        hovered_ = cell;
        if (!cell || !tab.open().level().grid.contains(*cell)) {
            cell_->clear();
            return;
        }
        const Level& level = tab.open().level();
        const Terrain& terrain = level.terrainAt(*cell);
        const double cost = agentNamed(level, tab.open().choices().overlay.agent).costOf(terrain);
        const QString name = fontMetrics().elidedText(text(terrain.name), Qt::ElideRight, 160);
        cell_->setText(typedCellText(*cell) + " · " + name + " · " + (cost == blockedCost ? "" : "cost ") +
                       costText(cost) + "  ");
    }

    Workspace& workspace_;
    QLabel* message_;
    QTimer newsTimer_;
    QLabel* cell_;
    std::optional<Cell> hovered_;
    QToolButton* problems_;
    QToolButton* bake_;
    QProgressBar* progress_;
};

} // namespace

QStatusBar* makeStatusBar(Workspace& workspace) {
    return new StatusBar(workspace);
}

} // namespace navkiln
