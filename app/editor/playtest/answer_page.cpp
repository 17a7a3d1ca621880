#include "app/editor/playtest/answer_page.h"

#include "app/editor/playtest/player_widgets.h"
#include "app/render/colors.h"
#include "app/render/painters/legend_painter.h"
#include "app/render/painters/overlay_painter.h"
#include "app/render/shapes.h"

namespace navkiln {

class AnswerPage::View : public Canvas {
public:
    View(OpenLevel& open, const FigureTree& figures) : Canvas(open), figures_(figures) {
        connect(&figures, &QTreeWidget::itemSelectionChanged, this, [this] { update(); });
    }

    void showAnswer(Answer answer) {
        answer_ = std::move(answer);
        answer_.overlay || overlay() != nullptr ? setOverlay(answer_.overlay) : update();
    }

protected:
    void paintAnswers(QPainter& painter) override {
        if (answer_.overlay) {
            drawOverlayMarks(painter, viewport(), *answer_.overlay);
        }
        if (answer_.paint) {
            answer_.paint(painter, viewport());
        }
    }

    void paintFront(QPainter& painter) override {
        drawCellSet(painter, viewport(), CellSet(figures_.selectedCells()), withAlpha(ink::green, 150), ink::white);
        drawLegends(painter, QPointF(8, height() - 8), std::span(&answer_.legend, open().choices().showLegends ? 1 : 0),
                    pointer() ? std::optional(pointer()->position) : std::nullopt);
    }

private:
    const FigureTree& figures_;
    Answer answer_;
};

AnswerPage::AnswerPage(OpenLevel& open, const QString& name, QWidget* control)
    : open_(open), figures_(new FigureTree(name + "-figures")), view_(new View(open, *figures_)) {
    setObjectName(name);
    setLayout(rowOf({{view_, 1}, sideBar(columnOf({controlRow({control}), {figures_, 1}}, noSpacing))}, noSpacing));
    setFocusProxy(view_);
    const auto askIfShown = [this] {
        if (isVisible()) {
            ask();
        }
    };
    connect(&open, &OpenLevel::levelChanged, this, [this, askIfShown](const Level&, const LevelChange& change) {
        if (change.navigation) {
            cache_->noteEdit();
        }
        askIfShown();
    });
    open.onChoice([](const Choices& choices) { return choices.overlay.agent; }, this, askIfShown);
    connect(&job_, &LatestJob::failed, &open, &OpenLevel::announced);
}

void AnswerPage::showAnswer(Answer answer) {
    figures_->showFigures(std::exchange(answer.figures, {}));
    view_->showAnswer(std::move(answer));
}

void AnswerPage::showEvent(QShowEvent* /*event*/) {
    open_.choose(&Choices::pageHint, {});
    ask();
}

void AnswerPage::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

} // namespace navkiln
