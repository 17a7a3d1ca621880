#include "tests/editor/editor_driver.h"

#include "app/editor/document/baker.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

namespace navkiln::test {
namespace {

constexpr int patienceMilliseconds = 60000;

/// Calls `use` as soon as `find` gives something.
template <typename Find, typename Use>
void whenFound(const Find& find, const Use& use) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [=] {
        if (auto* found = find()) {
            timer->stop();
            timer->deleteLater();
            use(*found);
        }
    });
    timer->start(5);
}

/// The offscreen platform warns at every window operation that it lacks.
void hideOffscreenWarnings() {
    static QtMessageHandler testHandler = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (!message.startsWith("This plugin does not support")) {
            testHandler(type, context, message);
        }
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter) {
        testHandler = previous;
    }
}

} // namespace

EditorDriver::Home::Home(const QString& path) {
    qputenv("NAVKILN_HOME", (path.isEmpty() ? fresh_.path() : path).toLocal8Bit());
}

EditorDriver::Home::~Home() {
    qputenv("NAVKILN_HOME", earlier_);
}

EditorDriver::EditorDriver(const QString& home) : home_(home) {
    hideOffscreenWarnings();
    window_.resize(1366, 768);
    window_.show();
    window_.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window_));
}

QString EditorDriver::openText(const std::string& text, const QString& name) {
    writeFile(pathOf(name), text);
    window_.files().open(pathOf(name));
    settle();
    return pathOf(name);
}

QString EditorDriver::openLevel(const Level& level, const QString& name) {
    return openText(levelText(level, nullptr, pathOf(name), nullptr).text, name);
}

QString EditorDriver::openSample(const QString& name) {
    return openText(readFile(":/levels/" + name), name);
}

void EditorDriver::settle() {
    const auto isIdle = [this] {
        if (WorldTab* world = window_.workspace().world();
            world != nullptr && !(world->open().isSettled() && world->view().isSettled())) {
            return false;
        }
        return window_.workspace().current() == nullptr ||
               (open().answers().isSettled() && !open().baker().isBusy() && !tab().saver().isBusy());
    };
    QVERIFY(QTest::qWaitFor(isIdle, patienceMilliseconds));
    QCoreApplication::processEvents();
}

void EditorDriver::press(const QKeySequence& keys) {
    // With no window manager, nothing makes the window active again after a dialog.
    window_.activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &window_);
    QWidget* focus = QApplication::focusWidget();
    QTest::keyClick(focus != nullptr ? focus : &window_, keys[0].key(), keys[0].keyboardModifiers());
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return window_.workspace().current() == nullptr || !tab().saver().isBusy(); },
                            patienceMilliseconds));
}

void EditorDriver::moveTo(Cell cell, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) {
    // QTest::mouseMove moves the real cursor, and carries no modifiers.
    QMouseEvent event(QEvent::MouseMove, pixelOf(cell), view().mapToGlobal(pixelOf(cell)), Qt::NoButton, held,
                      modifiers);
    QCoreApplication::sendEvent(&view(), &event);
}

void EditorDriver::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    drag({cell}, button, modifiers);
}

void EditorDriver::drag(const std::vector<Cell>& cells, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents();
    view().setFocus();
    QTest::mousePress(&view(), button, modifiers, pixelOf(cells.front()));
    for (const Cell cell : cells) {
        moveTo(cell, button, modifiers);
    }
    QTest::mouseRelease(&view(), button, modifiers, pixelOf(cells.back()));
}

void EditorDriver::clickItem(const QString& panel, const QString& text) {
    auto* tree = tab().panel(panel.toStdString())->findChild<QTreeWidget*>();
    const QList<QTreeWidgetItem*> items = tree->findItems(text, Qt::MatchExactly | Qt::MatchRecursive);
    QVERIFY2(!items.isEmpty(), qPrintable("no row " + text));
    tree->scrollToItem(items.front());
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(items.front()).center());
}

void EditorDriver::type(const QString& editor, const QString& text) {
    auto* widget = find<QWidget>(editor);
    QVERIFY2(widget != nullptr, qPrintable("no editor " + editor));
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Return);
    view().setFocus();
}

void EditorDriver::pick(const QString& box, const QString& item) {
    auto* combo = find<QComboBox>(box);
    QVERIFY2(combo != nullptr && combo->findText(item) >= 0, qPrintable("no " + item + " in " + box));
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(combo->findText(item), 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
}

void EditorDriver::chooseFromMenu(QAbstractButton* button, const QString& item) {
    const auto hasOpened = std::make_shared<bool>();
    whenFound([] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); },
              [item, hasOpened](QMenu& menu) {
                  *hasOpened = true;
                  const QList<QAction*> actions = menu.actions();
                  const auto found = std::ranges::find(actions, item, &QAction::text);
                  menu.setActiveAction(found != actions.end() ? *found : nullptr);
                  QTest::keyClick(&menu, found != actions.end() ? Qt::Key_Return : Qt::Key_Escape);
                  QVERIFY2(found != actions.end(), qPrintable("no menu item " + item));
              });
    QTest::mouseClick(button, Qt::LeftButton);
    // In newer versions of Qt, the click returns while the menu is still open.
    QTRY_VERIFY(*hasOpened);
}

ProblemRow* EditorDriver::problem(const std::string& rule) {
    settle();
    for (ProblemRow* shown : tab().panel("problems")->findChildren<ProblemRow*>()) {
        if (!shown->isHidden() && shown->finding().rule == rule) {
            return shown;
        }
    }
    return nullptr;
}

std::string EditorDriver::row(int y) {
    std::string glyphs;
    for (int x = 0; x < level().grid.width; ++x) {
        glyphs += level().terrainAt({x, y}).glyph;
    }
    return glyphs;
}

void takePicture(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("NAVKILN_PICTURES"); !folder.isEmpty()) {
        QTest::qWait(500);
        QVERIFY(widget.grab().save(folder + '/' + name + ".png", nullptr, 0));
    }
}

void onNextDialog(const std::function<void(QDialog&)>& use) {
    whenFound([] { return qobject_cast<QDialog*>(QApplication::activeModalWidget()); }, use);
}

void answerNextMessage(QMessageBox::StandardButton answer, QString* said) {
    whenFound([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); },
              [=](QMessageBox& box) {
                  if (said != nullptr) {
                      *said = box.text();
                  }
                  if (box.button(answer) == nullptr) {
                      box.reject();
                      QFAIL(qPrintable("another question: " + box.text()));
                  }
                  QTest::mouseClick(box.button(answer), Qt::LeftButton);
              });
}

} // namespace navkiln::test
