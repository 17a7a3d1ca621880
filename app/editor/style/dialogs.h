#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

#include <functional>

namespace navkiln {

/// A message box whose texts are plain.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& detail);

    /// Adds lines under the text. When there are many, all but the first few are behind a button.
    void list(const QStringList& lines);
    /// Shows these buttons, each with its caption, and returns the one that was chosen. The first is the default.
    StandardButton choose(std::initializer_list<std::pair<StandardButton, QString>> choices);
};

/// Save, Discard or Cancel.
QMessageBox::StandardButton askToSave(QWidget& parent, const QString& title);

/// Cancel, and a button with this caption that accepts the dialog.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& caption);

/// Whether a mouse button is down, or a menu or dialog is open.
bool isDesignerBusy();

/// Runs what nobody has just asked for, such as a dialog about a bake, as soon as it would interrupt nothing: a dialog
/// in the middle of a drag would swallow its release. It is dropped if `context` is deleted first.
void whenDesignerIsFree(QObject& context, const std::function<void()>& run);

} // namespace navkiln
