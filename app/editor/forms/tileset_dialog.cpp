#include "app/editor/forms/tileset_dialog.h"

#include "app/editor/forms/sheet_view.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/formats/files.h"
#include "core/formats/tiled/tileset_file.h"
#include "core/level/edits/art_edits.h"
#include "core/level/edits/new_entry.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace navkiln {
namespace {

QDir levelFolder(const Document& document) {
    return document.path().isEmpty() ? QDir::current() : QFileInfo(document.path()).absoluteDir();
}

struct SheetCut {
    int tile = 32;
    int margin = 0;
    int spacing = 0;
};

/// The first of the usual cuts that uses the whole image; the plainest if none does.
SheetCut likelyCut(QSize image) {
    for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        for (const int tile : {32, 16, 64, 48, 24}) {
            const QSize spanned = image + QSize(1, 1) * (spacing - 2 * margin);
            if (const int step = tile + spacing; std::min(spanned.width(), spanned.height()) >= step &&
                                                 spanned.width() % step == 0 && spanned.height() % step == 0) {
                return {tile, margin, spacing};
            }
        }
    }
    return {};
}

/// Empty unless the cut leaves more than a border unused, which is the usual sign of a wrong one.
QString leftOverText(const TileSheet& sheet, int border) {
    const QPoint unused = sheet.image().rect().bottomRight() - sheet.tileRect(sheet.tileCount() - 1).bottomRight();
    return std::max(unused.x(), unused.y()) <= border
               ? QString()
               : QString(
                     " That leaves %1 px at the right and %2 px at the bottom, so check the size, margin and spacing.")
                     .arg(unused.x())
                     .arg(unused.y());
}

class TilesetDialog : public QDialog {
public:
    TilesetDialog(OpenLevel& open, QWidget* parent)
        : QDialog(parent), open_(open), image_(new QLineEdit), name_(new QLineEdit), preview_(new SheetView),
          summary_(quietLabel()), buttons_(dialogButtons(*this, "Add")), width_(addPixels("tile-width", 1, 32)),
          height_(addPixels("tile-height", 1, 32)), margin_(addPixels("margin", 0, 0)),
          spacing_(addPixels("spacing", 0, 0)) {
        setWindowTitle("Add a tileset");
        image_->setObjectName("image");
        name_->setObjectName("name");
        preview_->setFocusPolicy(Qt::NoFocus);
        summary_->setObjectName("summary");
        summary_->setWordWrap(true);

        auto* side = new QWidget;
        side->setFixedWidth(280);
        auto* rows = new QFormLayout(side);
        rows->setContentsMargins(0, 0, 0, 0);
        rows->addRow("&File", image_);
        rows->addRow("", addSources());
        rows->addRow("&Name", name_);
        rows->addRow("Tile &width", width_);
        rows->addRow("Tile &height", height_);
        rows->addRow("&Margin", margin_);
        rows->addRow("&Spacing", spacing_);
        rows->addRow(summary_);
        auto* page = new QGridLayout(this);
        page->addWidget(side, 0, 0);
        page->addWidget(preview_, 0, 1);
        page->addWidget(buttons_, 1, 0, 1, 2);
        resize(780, 460);

        // Most tiles are square, so the height follows the width until it is changed.
        connect(width_, &QSpinBox::valueChanged, this, [this, last = width_->value()](int width) mutable {
            height_->setValue(std::exchange(last, width) == height_->value() ? width : height_->value());
        });
        connect(image_, &QLineEdit::textChanged, this, [this] {
            guessCut();
            showCut();
        });
        connect(this, &QDialog::accepted, this, &TilesetDialog::add);
        connect(&open, &QObject::destroyed, this, &QDialog::close);
        showCut();
    }

private:
    QSpinBox* addPixels(const QString& name, int lowest, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(lowest, maxTilePixels);
        box->setValue(value);
        box->setSuffix(" px");
        connect(box, &QSpinBox::valueChanged, this, [this] {
            if (!isGuessing_) {
                isCutChosen_ = true;
                showCut();
            }
        });
        return box;
    }

    QLayout* addSources() {
        auto* browse = new QPushButton("&Browse…");
        connect(browse, &QPushButton::clicked, this, [this] {
            browseForImage(
                this, open_.document(),
                [this](const std::string& image) { image_->setText(shownImage(image, open_.document())); }, true);
        });
        auto* builtin = new QPushButton("B&uilt in");
        builtin->setObjectName("builtin");
        builtin->setMenu(new QMenu(builtin));
        for (const auto& [title, topology] : {std::pair("Meadow, squares", Topology::Square8),
                                              {"Meadow, pointy hexes", Topology::HexOddR},
                                              {"Meadow, flat hexes", Topology::HexOddQ}}) {
            builtin->menu()->addAction(title, this, [this, sheet = builtinTileset(topology)] {
                width_->setValue(sheet.tileWidth);
                height_->setValue(sheet.tileHeight);
                margin_->setValue(0);
                spacing_->setValue(0);
                image_->setText(text(sheet.image));
            });
        }
        auto* row = new QHBoxLayout;
        for (QPushButton* button : {browse, builtin}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        return row;
    }

    Tileset wanted() const {
        const QString typed = name_->text().trimmed();
        return {.name = (typed.isEmpty() ? name_->placeholderText() : typed).toStdString(),
                .image = typedImage(image_->text(), open_.document()),
                .tileWidth = width_->value(),
                .tileHeight = height_->value(),
                .margin = margin_->value(),
                .spacing = spacing_->value()};
    }

    void guessCut() {
        const QString typed = image_->text().trimmed();
        if (isCutChosen_ || typed.isEmpty() || typed.toStdString().starts_with(builtinImagePrefix)) {
            return;
        }
        const SheetCut cut = likelyCut(imageSize(wanted().image));
        isGuessing_ = true;
        width_->setValue(cut.tile);
        height_->setValue(cut.tile);
        margin_->setValue(cut.margin);
        spacing_->setValue(cut.spacing);
        isGuessing_ = false;
    }

    void showCut() {
        name_->setPlaceholderText(QFileInfo(image_->text().trimmed().section(':', -1)).completeBaseName());
        const bool isFile = isTilesetFile(image_->text().trimmed());
        std::ranges::for_each(std::array{width_, height_, margin_, spacing_},
                              [&](QSpinBox* box) { box->setEnabled(!isFile); });
        file_.reset();
        if (isFile) {
            return showFile();
        }
        if (image_->text().trimmed().isEmpty()) {
            preview_->showMessage("Browse for a PNG sheet or a Tiled tileset, or choose a built-in sheet.");
        } else {
            preview_->showTileset(wanted());
        }
        const TileSheet* sheet = preview_->sheet();
        const int count = sheet != nullptr ? sheet->tileCount() : 0;
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(count > 0);
        summary_->setText(count > 0 ? countText(count, "tile") + " in " + countText(sheet->columns(), "column") + "." +
                                          leftOverText(*sheet, std::max(margin_->value(), spacing_->value()))
                          : sheet != nullptr ? sheet->problem() + "."
                                             : "");
    }

    void showFile() try {
        file_ = readTilesetFile(text(typedImage(image_->text(), open_.document())), open_.level());
        const Tileset& tileset = file_->tileset;
        for (const auto& [box, pixels] : {std::pair(width_, tileset.tileWidth),
                                          {height_, tileset.tileHeight},
                                          {margin_, tileset.margin},
                                          {spacing_, tileset.spacing}}) {
            const QSignalBlocker quiet(box);
            box->setValue(pixels);
        }
        name_->setPlaceholderText(text(tileset.name));
        preview_->showTileset(tileset);
        const TileSheet& sheet = *preview_->sheet();
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(sheet.tileCount() > 0);
        summary_->setText(sheet.tileCount() == 0
                              ? sheet.problem() + "."
                              : countText(sheet.tileCount(), "tile") + ", " +
                                    countText(tileset.edgeSets.size(), "edge set") + " and " +
                                    countText(tileset.animations.size(), "animation") +
                                    ". Collision or a terrain comes with " +
                                    countText(tileset.terrains.size() + tileset.fences.size(), "tile") + ". " +
                                    textsOf(file_->notes).join(' '));
    } catch (const FileError& error) {
        preview_->showMessage(error.what());
        summary_->clear();
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    }

    void add() {
        if (file_) {
            file_->tileset.name = wanted().name;
        }
        EntryRef added;
        if (open_.document().edit("Add tileset", [&](Level& level) {
                added = file_ ? addTileset(level, *file_) : addTileset(level, wanted());
            })) {
            open_.choose(&Choices::entry, added);
        }
    }

    OpenLevel& open_;
    QLineEdit* image_;
    QLineEdit* name_;
    SheetView* preview_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    std::optional<TilesetFile> file_;
    bool isGuessing_ = false;
    bool isCutChosen_ = false; ///< By the designer, whose numbers a guess never replaces.
};

} // namespace

void openTilesetDialog(OpenLevel& open, QWidget* parent) {
    auto* dialog = new TilesetDialog(open, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void browseForImage(QWidget* parent, const Document& document, const std::function<void(const std::string&)>& use,
                    bool orTileset) {
    auto* dialog = new QFileDialog(parent, "Choose a tile sheet", levelFolder(document).path(),
                                   orTileset ? "Sheets and Tiled tilesets (*.png *.tsx *.tsj);;All files (*)"
                                             : "PNG images (*.png);;All files (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [use](const QString& path) { use(QDir::cleanPath(path).toStdString()); });
    dialog->open();
}

QString shownImage(const std::string& image, const Document& document) {
    const bool isAsStored = image.starts_with(builtinImagePrefix) || document.path().isEmpty();
    return isAsStored ? text(image) : levelFolder(document).relativeFilePath(text(image));
}

std::string typedImage(const QString& typed, const Document& document) {
    QString path = typed.trimmed();
    if (path.isEmpty()) {
        throw EditRefused("Type the path of a file.");
    }
    if (!path.toStdString().starts_with(builtinImagePrefix)) {
        path = QDir::cleanPath(levelFolder(document).absoluteFilePath(path.replace('\\', '/')));
    }
    return path.toStdString();
}

} // namespace navkiln
