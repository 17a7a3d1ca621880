#pragma once

#include "app/editor/forms/sheet_view.h"
#include "tests/editor/editor_driver.h"

#include <QDockWidget>
#include <QTest>

// Working the docked panels by mouse and keyboard.

namespace navkiln::test {

inline QWidget* raisePanel(EditorDriver& editor, const QString& name) {
    editor.window().findChild<QDockWidget*>(name + "-dock")->raise();
    QCoreApplication::processEvents();
    return editor.tab().panel(name.toStdString());
}

inline void clickButton(QWidget* panel, const QString& name) {
    QTest::mouseClick(panel->findChild<QToolButton*>(name), Qt::LeftButton);
}

inline void dragAcross(QWidget* widget, const std::vector<QPoint>& points) {
    QTest::mousePress(widget, Qt::LeftButton, {}, points.front());
    for (const QPoint point : points) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, points.back());
}

inline void pickTiles(SheetView& sheet, int first, int last) {
    dragAcross(sheet.viewport(), {sheet.boxOf(first).center().toPoint(), sheet.boxOf(last).center().toPoint()});
}

inline QMenu* openMenuOf(SheetView& sheet) {
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(&sheet, &request);
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

inline void chooseTerrain(SheetView& sheet, int submenu, const QString& item) {
    QMenu* menu = openMenuOf(sheet);
    menu->setActiveAction(menu->actions()[submenu]);
    QMenu* terrains = menu->actions()[submenu]->menu();
    const QList<QAction*> actions = terrains->actions();
    terrains->setActiveAction(
        *std::ranges::find(actions, item, [](const QAction* action) { return action->text().section('\t', 0, 0); }));
    QTest::keyClick(terrains, Qt::Key_Return);
}

} // namespace navkiln::test
