#pragma once

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

namespace navkiln {

/// A label that never reads its text as markup. Use it for anything that can hold a name from a level.
QLabel* plainLabel(const QString& text = {});
QLabel* quietLabel(const QString& text = {});

/// Plain text, safe for a tool tip.
QString plainTip(const QString& text);
/// Plain text, safe for a button, tab or menu, where an ampersand would mark a shortcut.
QString plainCaption(QString text);

QPushButton* pushButton(const QString& name, const QString& caption, const std::function<void()>& onClick);
QToolButton* iconButton(const QString& iconName, const QString& tip, const std::function<void()>& onClick);
QToolButton* closeButton(const QString& name, const QString& tip, const std::function<void()>& onClick);
/// A button that opens its menu(), which starts empty.
QToolButton* menuButton(const QString& iconName, const QString& tip);

QSpinBox* spinBox(const QString& name, int least, int most, int value);
QComboBox* choiceBox(const QString& name, const QString& tip, const QStringList& items);
/// A combo box that long names cannot widen.
QComboBox* narrowComboBox(int characters = 6);

/// Replaces the items if they differ, and selects `current`, without signalling.
void showItems(QComboBox* box, const QStringList& items, const QString& current);

/// A message box whose texts are plain. Returns the button that was chosen.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

} // namespace navkiln
