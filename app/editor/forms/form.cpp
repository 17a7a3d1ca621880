#include "app/editor/forms/form.h"

#include "app/editor/forms/name_list.h"
#include "app/editor/forms/typed_values.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPushButton>

namespace navkiln {

QStringList namesIn(const Level& level, Section section) {
    QStringList names;
    for (const std::string& name : entryNames(level, section)) {
        names << text(name);
    }
    return names;
}

Form::Form(OpenLevel& open) : open_(open), rows_(new QFormLayout), complaint_(plainLabel()) {
    complaint_->setObjectName("complaint");
    complaint_->setWordWrap(true);
    complaint_->setStyleSheet("color: #E5544B");
    complaint_->hide();
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    rows_->setVerticalSpacing(5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(complaint_);
    layout->addLayout(rows_);
    layout->addStretch();
}

void Form::refresh() {
    for (const auto& show : refreshers_) {
        show(open_.level());
    }
}

void Form::commit(const QString& label, const Document::Change& change) {
    if (!attached_) {
        return;
    }
    const auto listening = connect(&open_.document(), &Document::refused, complaint_, &QLabel::setText);
    const bool accepted = open_.document().edit("Change " + label.toLower(), change);
    disconnect(listening);
    complaint_->setVisible(!accepted);
    if (attached_) {
        refresh();
    }
}

void Form::addRow(const QString& label, QWidget* editor, std::function<void(const Level&)> show) {
    if (label.isEmpty()) {
        rows_->addRow(editor);
    } else {
        QLabel* caption = plainLabel(fontMetrics().elidedText(label, Qt::ElideRight, 110));
        editor->setObjectName(label);
        editor->setAccessibleName(label);
        rows_->addRow(caption, editor);
    }
    show(open_.level());
    refreshers_.push_back(std::move(show));
}

QLineEdit* Form::addText(const QString& label, const Binding<QString>& binding, const QString& placeholder) {
    auto* editor = new QLineEdit;
    editor->setPlaceholderText(placeholder);
    connect(editor, &QLineEdit::editingFinished, this, [this, editor, label, set = binding.set] {
        if (editor->isModified()) {
            editor->setModified(false);
            commit(label, [&](Level& level) { set(level, editor->text()); });
        }
    });
    addRow(label, editor, [editor, get = binding.get](const Level& level) {
        if (!editor->isModified()) {
            editor->setText(get(level));
            editor->setCursorPosition(0);
        }
    });
    return editor;
}

QLineEdit* Form::addText(const QString& label, const Binding<std::string>& binding, const QString& placeholder) {
    return addText(label, binding.as<QString>(text, [](const QString& typed) { return typed.trimmed().toStdString(); }),
                   placeholder);
}

void Form::addNumber(const QString& label, const Binding<double>& binding, double lowest, double highest) {
    addText(label, binding.as<QString>([](double number) { return numberText(number, 9); },
                                       [=](const QString& typed) { return typedNumber(typed, lowest, highest); }));
}

void Form::addInteger(const QString& label, const Binding<int>& binding, int lowest, int highest) {
    addText(label, binding.as<QString>([](int number) { return QString::number(number); },
                                       [=](const QString& typed) { return typedInteger(typed, lowest, highest); }));
}

void Form::addNumber(const QString& label, const Binding<std::optional<double>>& binding, double lowest, double highest,
                     const QString& absent) {
    const auto show = [](std::optional<double> number) { return number ? text(exactText(*number)) : QString(); };
    const auto read = [=](const QString& typed) {
        const QString word = typed.trimmed().toLower();
        return word.isEmpty() || word == absent ? std::nullopt : std::optional(typedNumber(word, lowest, highest));
    };
    addText(label, binding.as<QString>(show, read), absent);
}

void Form::addCell(const QString& label, const Binding<Cell>& binding) {
    addText(label, binding.as<QString>(typedCellText,
                                       [this](const QString& typed) { return typedCell(typed, open_.level().grid); }));
}

void Form::addFlag(const QString& label, const Binding<bool>& binding) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this,
            [this, label, set = binding.set](bool on) { commit(label, [&](Level& level) { set(level, on); }); });
    addRow(label, box, [box, get = binding.get](const Level& level) { box->setChecked(get(level)); });
}

void Form::addColor(const QString& label, const Binding<QRgb>& binding) {
    auto* button = new QPushButton;
    connect(button, &QPushButton::clicked, this, [this, label, binding] {
        auto* dialog = new QColorDialog(QColor(binding.get(open_.level())), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this, label, binding](const QColor& color) {
            commit(label, [&](Level& level) { binding.set(level, color.rgb()); });
        });
        dialog->open();
    });
    addRow(label, button, [button, get = binding.get](const Level& level) {
        QPixmap swatch(32, 32);
        swatch.fill(QColor(get(level)));
        button->setIcon(swatch);
        button->setText(QColor(get(level)).name());
    });
}

void Form::addChoice(const QString& label, const Binding<QString>& binding,
                     const std::function<QStringList(const Level&)>& items) {
    QComboBox* box = narrowComboBox();
    connect(box, &QComboBox::textActivated, this, [this, label, set = binding.set](const QString& item) {
        commit(label, [&](Level& level) { set(level, item); });
    });
    addRow(label, box,
           [box, items, get = binding.get](const Level& level) { showItems(box, items(level), get(level)); });
}

void Form::addName(const QString& label, const Binding<std::string>& binding, Section section, const QString& none) {
    const auto show = [none](const std::string& name) { return name.empty() ? none : text(name); };
    const auto read = [none](const QString& item) { return item == none ? std::string() : item.toStdString(); };
    addChoice(label, binding.as<QString>(show, read), [section, none](const Level& level) {
        return (none.isEmpty() ? QStringList() : QStringList(none)) + namesIn(level, section);
    });
}

void Form::addNames(const QString& label, const Binding<Names>& binding, Section section, std::size_t fewest) {
    auto* list = new NameList(text(entryNoun(section)), fewest);
    connect(list, &NameList::edited, this, [this, label, set = binding.set](const Names& names) {
        commit(label, [&](Level& level) { set(level, names); });
    });
    addRow(label, list, [list, section, get = binding.get](const Level& level) {
        list->showNames(get(level), namesIn(level, section));
    });
}

void Form::addNote(const std::function<QString(const Level&)>& note) {
    QLabel* label = quietLabel();
    label->setWordWrap(true);
    addRow({}, label, [label, note](const Level& level) { label->setText(note(level)); });
}

} // namespace navkiln
