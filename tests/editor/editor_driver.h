#pragma once

#include "app/editor/document/live_answers.h"
#include "app/editor/panels/problem_row.h"
#include "app/editor/window/main_window.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace navkiln::test {

/// A real editor window, worked by mouse and keyboard, with a folder of its own for files.
class EditorDriver {
public:
    /// Starts with no settings and nothing to recover, unless it is given the `home` of an earlier editor.
    explicit EditorDriver(const QString& home = {});

    MainWindow& window() { return window_; }
    LevelTab& tab() { return *window_.workspace().current(); }
    OpenLevel& open() { return tab().open(); }
    const Level& level() { return open().level(); }
    MapView& view() { return tab().view(); }
    QString pathOf(const QString& name) const { return folder_.filePath(name); }

    /// Each writes a file in the folder, opens it, and returns its path.
    QString openText(const std::string& text, const QString& name = "level.yaml");
    QString openLevel(const Level& level, const QString& name = "level.yaml");
    QString openSample(const QString& name);

    /// Waits for the background answers and any bake or save.
    void settle();

    /// Sends a shortcut, or a key, to whatever has the focus, and waits for a save that it starts.
    void press(const QKeySequence& keys);
    QPoint pixelOf(Cell cell) { return view().viewport().centre(cell).toPoint(); }
    void moveTo(Cell cell, Qt::MouseButtons held = Qt::NoButton, Qt::KeyboardModifiers modifiers = {});
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    /// Presses on the first cell, jumps to each of the others, and releases on the last.
    void drag(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});

    /// The visible widget with that object name, or null.
    template <typename Widget>
    Widget* find(const QString& name = {}, QWidget* within = nullptr) {
        QCoreApplication::processEvents();
        for (Widget* widget : (within != nullptr ? within : &window_)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    /// Clicks the row with that text in a panel's tree.
    void clickItem(const QString& panel, const QString& text);
    /// Replaces the text of a line edit or spin box, and presses Return.
    void type(const QString& editor, const QString& text);
    /// Picks a combo box's item with the keyboard.
    void pick(const QString& box, const QString& item);
    /// Clicks a button that has a menu, and chooses one of its items.
    void chooseFromMenu(QAbstractButton* button, const QString& item);

    /// The problems panel's first row for a rule, or null.
    ProblemRow* problem(const std::string& rule);
    /// The terrain glyphs of one row of the map.
    std::string row(int y);

private:
    /// Points NAVKILN_HOME at a folder while it lives.
    class Home {
    public:
        explicit Home(const QString& path);
        ~Home();

    private:
        QTemporaryDir fresh_;
        QByteArray earlier_ = qgetenv("NAVKILN_HOME");
    };

    QTemporaryDir folder_;
    Home home_;
    MainWindow window_;
};

/// Saves the widget as NAME.png in the folder NAVKILN_PICTURES, if that is set. See scripts/screenshots.
void takePicture(QWidget& widget, const QString& name);

/// Calls `use` on the next modal dialog that opens, from inside its event loop.
void onNextDialog(const std::function<void(QDialog&)>& use);

/// Answers the next message box, and stores what it said.
void answerNextMessage(QMessageBox::StandardButton answer, QString* said = nullptr);

} // namespace navkiln::test
