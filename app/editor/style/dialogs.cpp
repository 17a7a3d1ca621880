#include "app/editor/style/dialogs.h"

#include <QApplication>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

namespace navkiln {

PlainMessage::PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& detail)
    : QMessageBox(icon, "Navkiln", {}, NoButton, parent) {
    // One text, because before Qt 6.5 the informative text ignores the format and may be read as markup.
    setTextFormat(Qt::PlainText);
    setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
}

void PlainMessage::list(const QStringList& lines) {
    constexpr int mostLines = 8;
    constexpr int widestLine = 440;
    QStringList shown = lines.mid(0, mostLines);
    for (QString& line : shown) {
        line = fontMetrics().elidedText(line, Qt::ElideMiddle, widestLine);
    }
    if (shown != lines) {
        setDetailedText(lines.join('\n'));
    }
    if (lines.size() > mostLines) {
        shown << QString("and %1 more").arg(lines.size() - mostLines);
    }
    setText(text() + "\n\n" + shown.join('\n'));
}

QMessageBox::StandardButton PlainMessage::choose(std::initializer_list<std::pair<StandardButton, QString>> choices) {
    for (const auto& [which, caption] : choices) {
        addButton(which)->setText(caption);
    }
    setDefaultButton(choices.begin()->first);
    defaultButton()->setProperty("primary", true);
    style()->unpolish(defaultButton());
    style()->polish(defaultButton());
    return static_cast<StandardButton>(exec());
}

QMessageBox::StandardButton askToSave(QWidget& parent, const QString& title) {
    return PlainMessage(&parent, QMessageBox::Question, title + " has unsaved changes.", "Save them before closing?")
        .choose({{QMessageBox::Save, "&Save"}, {QMessageBox::Discard, "&Discard"}, {QMessageBox::Cancel, "Cancel"}});
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& caption) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(caption);
    buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

bool isDesignerBusy() {
    return QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr;
}

void whenDesignerIsFree(QObject& context, const std::function<void()>& run) {
    constexpr int retryMilliseconds = 50;
    if (isDesignerBusy()) {
        QTimer::singleShot(retryMilliseconds, &context, [&context, run] { whenDesignerIsFree(context, run); });
    } else {
        run();
    }
}

} // namespace navkiln
