#include "app/editor/forms/resize_dialog.h"

#include "app/editor/forms/form.h"
#include "app/editor/forms/resize_preview.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/level/edits/resize.h"

#include <QButtonGroup>
#include <QDialog>
#include <QGridLayout>
#include <QSpinBox>

namespace navkiln {
namespace {

constexpr std::array anchorNames{"Top left", "Top",         "Top right", "Left",        "Centre",
                                 "Right",    "Bottom left", "Bottom",    "Bottom right"};

/// "Adds 2 columns on the left. Cuts 1 row at the top."
QString edgesText(const GridShape& grid, const Resize& resize) {
    const Cell shift = resizeShift(grid, resize);
    QStringList added;
    QStringList cut;
    const auto note = [&](int lines, const QString& noun, const QString& where) {
        if (lines != 0) {
            (lines > 0 ? added : cut) << countText(std::abs(lines), noun) + where;
        }
    };
    note(shift.x, "column", " on the left");
    note(resize.width - grid.width - shift.x, "column", " on the right");
    note(shift.y, "row", " at the top");
    note(resize.height - grid.height - shift.y, "row", " at the bottom");
    QString words = (added.isEmpty() ? "" : "Adds " + added.join(", ") + ". ") +
                    (cut.isEmpty() ? "" : "Cuts " + cut.join(", ") + ". ");
    if (shift != resizeShift({.width = grid.width, .height = grid.height}, resize)) {
        words += "Hexes move in pairs of lines, to keep their neighbours.";
    }
    return words;
}

QString lossesText(const ResizeLosses& losses) {
    return text((losses.removed.empty() ? "" : "This removes " + entriesText(losses.removed) + ". ") +
                (losses.trimmed.empty() ? "" : "This shortens " + entriesText(losses.trimmed) + "."));
}

class ResizeDialog : public QDialog {
public:
    ResizeDialog(OpenLevel& open, QWidget* parent)
        : QDialog(parent), open_(open), width_(addSide("width", open.level().grid.width)),
          height_(addSide("height", open.level().grid.height)), anchors_(new QButtonGroup(this)),
          fill_(narrowComboBox()), edges_(quietLabel()), losses_(complaintLabel()),
          preview_(new ResizePreview(open.level())), buttons_(dialogButtons(*this, "Resize")) {
        setWindowTitle("Resize the map");
        fill_->setObjectName("fill");
        fill_->addItems(namesIn(open.level(), Section::Terrains));
        fill_->setCurrentIndex(groundTerrain(open.level()));
        edges_->setWordWrap(true);

        auto* rows = new QFormLayout;
        rows->addRow("&Width", width_);
        rows->addRow("&Height", height_);
        rows->addRow("Anchor", addAnchors());
        rows->addRow("&New cells", fill_);
        setLayout(columnOf({{rowOf({rows, {preview_, 1}}, {QMargins(), 12}), 1}, edges_, losses_, buttons_}));
        resize(620, 380);
        width_->setFocus();
        width_->selectAll();

        connect(anchors_, &QButtonGroup::idToggled, this, &ResizeDialog::showEffect);
        connect(fill_, &QComboBox::currentIndexChanged, this, &ResizeDialog::showEffect);
        connect(this, &QDialog::accepted, this, [this] {
            open_.document().edit("Resize the map", [this](Level& level) { resizeLevel(level, wanted()); });
        });
        // Its terrains and warnings are about the level as it was.
        connect(&open, &OpenLevel::levelChanged, this, &QDialog::close);
        connect(&open, &QObject::destroyed, this, &QDialog::close);
        showEffect();
    }

private:
    QSpinBox* addSide(const QString& name, int cells) const {
        QSpinBox* box = spinBox(name, 1, maxGridSide, cells);
        box->setSuffix(" cells");
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::showEffect);
        return box;
    }

    QLayout* addAnchors() {
        auto* square = new QGridLayout;
        square->setSpacing(2);
        square->setColumnStretch(3, 1);
        for (int index = 0; index < std::ssize(anchorNames); ++index) {
            auto* button = new QToolButton;
            button->setText(QString("↖↑↗←•→↙↓↘").at(index));
            button->setCheckable(true);
            button->setFixedSize(28, 28);
            button->setObjectName(anchorNames[index]);
            button->setAccessibleName(anchorNames[index]);
            button->setToolTip(anchorNames[index]);
            button->setChecked(index == 0);
            anchors_->addButton(button, index);
            square->addWidget(button, index / 3, index % 3);
        }
        return square;
    }

    Resize wanted() const {
        return {width_->value(), height_->value(), static_cast<Anchor>(anchors_->checkedId() % 3),
                static_cast<Anchor>(anchors_->checkedId() / 3), fill_->currentIndex()};
    }

    void showEffect() {
        preview_->showResize(open_.level(), wanted());
        edges_->setText(edgesText(open_.level().grid, wanted()));
        QPushButton* confirm = buttons_->button(QDialogButtonBox::Ok);
        try {
            losses_->setText(lossesText(resizeLosses(open_.level(), wanted())));
            confirm->setEnabled(true);
        } catch (const EditRefused& refusal) {
            losses_->setText(text(refusal.what()));
            confirm->setEnabled(false);
        }
        resize(width(), std::max(height(), heightForWidth(width())));
    }

    OpenLevel& open_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
    QComboBox* fill_;
    QLabel* edges_;
    QLabel* losses_;
    ResizePreview* preview_;
    QDialogButtonBox* buttons_;
};

} // namespace

void openResizeDialog(OpenLevel& open, QWidget* parent) {
    auto* dialog = new ResizeDialog(open, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace navkiln
