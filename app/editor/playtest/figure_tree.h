#pragma once

#include "core/grid/cell.h"

#include <QTreeWidget>

namespace navkiln {

/// A number with its name, and what to do about it. All its texts are plain.
struct Figure {
    QString label;
    QString value;
    QString advice; ///< Its parts have it too, unless they have their own.
    QIcon icon;
    std::vector<Cell> cells; ///< Where it is on the map.
    std::vector<Figure> parts;
};

/// A square of one colour, as in a legend.
QIcon colorIcon(QRgb color);

/// Figures in two columns. It keeps its rows as they are updated, so the selection and the scroll stay.
class FigureTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit FigureTree(const QString& name);

    void showFigures(std::vector<Figure> figures);
    /// Of the selected figure.
    std::vector<Cell> selectedCells() const;

private:
    std::vector<Figure> figures_;
};

} // namespace navkiln
