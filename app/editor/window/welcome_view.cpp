#include "app/editor/window/welcome_view.h"

#include "app/editor/style/layouts.h"
#include "app/editor/style/preferences.h"
#include "app/editor/style/widgets.h"
#include "app/editor/window/sample_card.h"
#include "app/editor/window/samples.h"

#include <QDir>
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

} // namespace navkiln
