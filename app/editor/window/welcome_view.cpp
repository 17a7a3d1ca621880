#include "app/editor/style/layouts.h"
#include "app/editor/style/preferences.h"
#include "app/editor/style/widgets.h"
#include "app/editor/window/window_parts.h"
#include "app/render/map_renderer.h"
#include "app/render/text.h"

#include <QAbstractButton>
#include <QDir>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>

namespace navkiln {
namespace {

QLabel* welcomeHeading(const QString& words, int points = 10) {
    QLabel* label = plainLabel(words);
    label->setStyleSheet(QString("font-size: %1pt; font-weight: bold").arg(points));
    return label;
}

QLayout* masthead() {
    constexpr int logoSide = 60;
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/app.svg").pixmap(logoSide));
    QLabel* motto = quietLabel("Paint a level, and see how it will be walked.");
    return rowOf({logo, {columnOf({welcomeHeading("Navkiln", 22), motto}, noSpacing), 1}}, {.between = 14});
}

QPushButton* startButton(const QString& name, const QString& caption, const std::function<void()>& run) {
    QPushButton* button = pushButton("welcome-" + name, caption, run);
    button->setFixedSize(116, 34);
    return button;
}

QPushButton* recentFileButton(const QString& path, FileCommands& files) {
    auto* button = new QPushButton;
    button->setObjectName("recent-file");
    button->setAccessibleName(path);
    button->setCursor(Qt::PointingHandCursor);
    button->setFixedHeight(28);
    const QFontMetrics metrics = button->fontMetrics();
    QLabel* name = plainLabel(metrics.elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 190));
    name->setFixedWidth(200);
    const QString folder = metrics.elidedText(QDir::toNativeSeparators(QFileInfo(path).path()), Qt::ElideMiddle, 520);
    button->setLayout(rowOf({name, {quietLabel(folder), 1}}, {QMargins(8, 0, 8, 0)}));
    // Queued, because opening a file replaces these buttons.
    QObject::connect(button, &QPushButton::clicked, &files, [&files, path] { files.open(path); }, Qt::QueuedConnection);
    return button;
}

QWidget* recentFileList(FileCommands& files) {
    constexpr int mostShown = 6;
    QBoxLayout* rows = columnOf({}, noSpacing);
    QWidget* list = widgetWith(rows);
    const auto fill = [list, rows, &files] {
        qDeleteAll(list->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const QString& path : recentFiles().mid(0, mostShown)) {
            rows->addWidget(recentFileButton(path, files));
        }
        if (recentFiles().isEmpty()) {
            rows->addWidget(quietLabel("Levels that you open are listed here. You can also drop one on this window."));
        }
    };
    QObject::connect(&files, &FileCommands::recentFilesChanged, list, fill);
    fill();
    return list;
}

constexpr QSize cardPicture(248, 156);
constexpr int cardCaptionHeight = 50;

/// Fills `size` with the middle of the level. It is drawn large and scaled down, so that its art shows.
QImage thumbnail(const Level& level, QSize size) {
    const QRectF box = Viewport::of(level).boxOf(level.grid.bounds()).adjusted(0.6, 0.6, -0.6, -0.6);
    QImage large(size * 3, QImage::Format_RGB32);
    const double zoom = std::ceil(std::max(large.width() / box.width(), large.height() / box.height()));
    const Viewport view =
        Viewport::of(level).placed((QRectF(large.rect()).center() - box.center() * zoom).toPoint(), zoom);
    MapRenderer().draw(large, large.rect(), view, level, {}, nullptr);
    return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// A button that shows a picture of a level, over its name and size. The level must outlive it.
class SampleCard : public QAbstractButton {
public:
    explicit SampleCard(const Level& level) : level_(level) {
        setText(plainCaption(navkiln::text(level.name)));
        setFixedSize(cardPicture + QSize(0, cardCaptionHeight));
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const QSize pixels = cardPicture * devicePixelRatioF(); picture_.size() != pixels) {
            picture_ = thumbnail(level_, pixels);
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        painter.fillPath(outline, palette().window());
        painter.setClipPath(outline);
        painter.drawImage(QRect({}, cardPicture), picture_);
        painter.setClipping(false);
        painter.strokePath(outline,
                           QPen(palette().color(underMouse() || hasFocus() ? QPalette::Link : QPalette::Mid), 2));

        const QRect caption = rect().adjusted(12, cardPicture.height() + 8, -12, -9);
        const GridShape& grid = level_.grid;
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            caption, Qt::AlignBottom,
            QString("%1 × %2 %3").arg(grid.width).arg(grid.height).arg(isHex(grid.topology) ? "hexes" : "squares"));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(caption, Qt::AlignTop, navkiln::text(level_.name));
    }

private:
    const Level& level_;
    QImage picture_;
};

QLayout* sampleCards(Workspace& workspace) {
    const int columns = samples().size() == 4 ? 4 : 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(14);
    for (const LevelFile& sample : samples()) {
        auto* card = new SampleCard(sample.level);
        card->setObjectName(QString::fromStdString(sample.level.name));
        QObject::connect(card, &QAbstractButton::clicked, card, [&workspace, &sample] { workspace.add(sample); });
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

} // namespace

QWidget* makeWelcomeView(Workspace& workspace, FileCommands& files) {
    QPushButton* create = startButton("new", "New Level…", [&files] { files.createLevel(); });
    create->setProperty("primary", true);
    QLayout* top = rowOf({{masthead(), 1}, create, startButton("open", "Open…", [&files] { files.chooseAndOpen(); })});

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(top);
    column->addSpacing(18);
    column->addWidget(welcomeHeading("Start from a sample"));
    column->addLayout(sampleCards(workspace));
    column->addSpacing(18);
    column->addWidget(welcomeHeading("Recent files"));
    column->addWidget(recentFileList(files));
    column->addStretch(3);

    QWidget* page = widgetWith(rowOf({{}, column, {}}));
    page->setBackgroundRole(QPalette::Base);
    auto* view = new QScrollArea;
    view->setObjectName("welcome");
    view->setFrameShape(QFrame::NoFrame);
    view->setWidgetResizable(true);
    view->setWidget(page);
    return view;
}

const std::vector<LevelFile>& samples() {
    static const std::vector<LevelFile> all = [] {
        std::vector<LevelFile> files;
        for (const QFileInfo& entry : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name)) {
            files.push_back(readLevelFile(entry.filePath()));
            files.back().path.clear();
        }
        return files;
    }();
    return all;
}

} // namespace navkiln
