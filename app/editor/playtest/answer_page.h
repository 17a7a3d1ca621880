#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/document/latest_job.h"
#include "app/editor/playtest/figure_tree.h"
#include "app/editor/style/layouts.h"

namespace navkiln {

/// The map with an answer on it, which the chosen tool paints, beside that answer's figures.
class AnswerPage : public QWidget {
    Q_OBJECT

public:
    bool isBusy() const { return job_.isBusy(); }

protected:
    struct Answer {
        std::shared_ptr<const Overlay> overlay; ///< May be null, and so may `paint`.
        std::function<void(QPainter&, const Viewport&)> paint;
        Legend legend;
        std::vector<Figure> figures;
    };

    /// `control` goes above the figures.
    AnswerPage(OpenLevel& open, const QString& name, QWidget* control);

    /// Called when the page is shown, and for each edit or new agent while it is. It should use job() and then
    /// showAnswer().
    virtual void ask() = 0;
    void showAnswer(Answer answer);

    OpenLevel& open() const { return open_; }
    LatestJob& job() { return job_; }
    /// For the open level.
    const std::shared_ptr<SearchCache>& cache() const { return cache_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class View;

    OpenLevel& open_;
    FigureTree* figures_;
    View* view_;
    std::shared_ptr<SearchCache> cache_ = std::make_shared<SearchCache>();
    LatestJob job_;
};

} // namespace navkiln
