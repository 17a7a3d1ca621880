#include "app/editor/style/widgets.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/icons.h"

#include <QMenu>
#include <QTextDocument>

namespace navkiln {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* quietLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("quiet", true);
    return label;
}

QString plainTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QPushButton* pushButton(const QString& name, const QString& caption, const std::function<void()>& onClick) {
    auto* button = new QPushButton(caption);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& tip, const std::function<void()>& onClick) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setObjectName(iconName);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QToolButton* closeButton(const QString& name, const QString& tip, const std::function<void()>& onClick) {
    QToolButton* button = iconButton("close", tip, onClick);
    button->setObjectName(name);
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* menuButton(const QString& iconName, const QString& tip) {
    QToolButton* button = iconButton(iconName, tip, [] {});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

QSpinBox* spinBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QComboBox* choiceBox(const QString& name, const QString& tip, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    box->addItems(items);
    return box;
}

QComboBox* narrowComboBox(int characters) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    return box;
}

void showItems(QComboBox* box, const QStringList& items, const QString& current) {
    const QSignalBlocker quiet(box);
    bool same = box->count() == items.size();
    for (int index = 0; same && index < box->count(); ++index) {
        same = box->itemText(index) == items[index];
    }
    if (!same) {
        box->clear();
        box->addItems(items);
    }
    box->setCurrentIndex(std::max(0, static_cast<int>(items.indexOf(current))));
}

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& detail,
                                QMessageBox::StandardButtons buttons) {
    PlainMessage box(parent, icon, headline, detail);
    box.setStandardButtons(buttons);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace navkiln
