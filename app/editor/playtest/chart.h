#pragma once

#include <QWidget>

namespace navkiln {

/// Lines over two axes that start at zero or below.
class Chart : public QWidget {
public:
    struct Axis {
        QString title;
        QString unit; ///< Follows each number.
        double atLeast = 1;
    };
    struct Line {
        QString name; ///< Empty for a line that needs no key.
        QRgb color = 0;
        QPolygonF points;
        QStringList tags; ///< One for each point, which makes the points show as dots; may be empty.
        bool dashed = false;
    };
    struct Content {
        Axis across;
        Axis up;
        std::vector<Line> lines;
        std::optional<QPointF> ringed;
    };

    void setContent(Content content);
    const Content& content() const { return content_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the axes, and returns what takes values to pixels.
    QTransform paintAxes(QPainter& painter) const;
    void paintKeys(QPainter& painter) const;

    Content content_;
};

} // namespace navkiln
