#include "app/editor/style/widgets.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/icons.h"

#include <QListView>
#include <QMenu>
#include <QStringListModel>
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
    // Boxes share one list this way, where the usual model would make an object of each item for each box.
    auto* model = qobject_cast<QStringListModel*>(box->model());
    if (model == nullptr) {
        model = new QStringListModel(box);
        box->setModel(model);
    }
    if (model->stringList() != items) {
        model->setStringList(items);
    }
    if (constexpr int mostMeasured = 100; items.size() > mostMeasured && box->styleSheet().isEmpty()) {
        // Or opening the list would measure every item.
        box->setStyleSheet("QComboBox { combobox-popup: 0; }");
        static_cast<QListView*>(box->view())->setUniformItemSizes(true);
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
