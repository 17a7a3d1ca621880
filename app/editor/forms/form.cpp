#include "app/editor/forms/form.h"

#include "app/editor/forms/name_list.h"
#include "app/editor/forms/typed_values.h"
#include "app/editor/style/widgets.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTimer>

namespace navkiln {
namespace {

bool isBeingTyped(const QLineEdit& editor) {
    return editor.isModified();
}

bool isBeingTyped(const QPlainTextEdit& editor) {
    return editor.document()->isModified();
}

/// A text editor that hands in what was typed when it loses the focus, and before a shortcut such as Save runs.
template <typename Editor>
class Finishing : public Editor {
public:
    std::function<void()> finish;

    // NOLINTNEXTLINE(misc-override-with-different-visibility): public in one editor, and protected in the other.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && isLevelsUndo(*static_cast<QKeyEvent*>(event))) {
            return false;
        }
        const bool handled = Editor::event(event);
        if (isLeaving(*event) || isCommand(*event)) {
            finish();
        }
        return handled;
    }

private:
    /// Undo and Redo belong to the text only while something is being typed.
    bool isLevelsUndo(const QKeyEvent& press) const {
        return (press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo)) && !isBeingTyped(*this);
    }

    static bool isLeaving(const QEvent& event) {
        return event.type() == QEvent::FocusOut &&
               static_cast<const QFocusEvent&>(event).reason() != Qt::PopupFocusReason;
    }

    static bool isCommand(const QEvent& event) {
        if (event.type() != QEvent::ShortcutOverride || event.isAccepted()) {
            return false;
        }
        const auto& press = static_cast<const QKeyEvent&>(event);
        const bool isLetter = press.key() >= Qt::Key_A && press.key() <= Qt::Key_Z;
        return press.modifiers().testFlag(Qt::ControlModifier) &&
               (isLetter || press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter);
    }
};

/// Scrolls to a row of a form, once the layout has made room for it.
void scrollTo(QWidget* row) {
    QTimer::singleShot(0, row, [row] {
        const QWidget* viewport = row->parentWidget()->parentWidget();
        if (auto* area = viewport != nullptr ? qobject_cast<QScrollArea*>(viewport->parentWidget()) : nullptr) {
            area->ensureWidgetVisible(row, 0, 8);
        }
    });
}

} // namespace

QLabel* complaintLabel() {
    QLabel* label = plainLabel();
    label->setObjectName("complaint");
    label->setWordWrap(true);
    label->setStyleSheet("color: #E5544B");
    return label;
}

QStringList namesIn(const Level& level, Section section) {
    return textsOf(entryNames(level, section));
}

Form::Form(OpenLevel& open) : open_(open), layout_(new QFormLayout) {
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout_->setVerticalSpacing(5);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, 2, 8, 8);
    page->addLayout(layout_);
    page->addStretch();
}

Form::~Form() {
    // An editor calls back when it loses the focus, which must not happen once this is half gone.
    detach();
    if (QWidget* editor = focusWidget()) {
        editor->clearFocus();
    }
}

void Form::refresh() {
    for (const Row& row : rows_) {
        const bool applies = !row.applies || row.applies(open_.level());
        if (row.applies) {
            layout_->setRowVisible(row.editor, applies);
        }
        if (applies && row.show) {
            row.show(open_.level());
        }
    }
}

bool Form::commit(const QString& label, const Document::Change& change) {
    if (!attached_) {
        return false;
    }
    if (complaint_) {
        layout_->removeRow(complaint_);
    }
    const auto listening =
        connect(&open_.document(), &Document::refused, this, [&](const QString& reason) { complain(label, reason); });
    const bool accepted = open_.document().edit("Change " + label.toLower(), change);
    disconnect(listening);
    if (attached_) {
        refresh();
    }
    return accepted;
}

void Form::complain(const QString& label, const QString& reason) {
    complaint_ = complaintLabel();
    complaint_->setText(reason);
    int row = -1;
    QFormLayout::ItemRole role{};
    layout_->getWidgetPosition(findChild<QWidget*>(label, Qt::FindDirectChildrenOnly), &row, &role);
    layout_->insertRow(row + 1, complaint_);
    scrollTo(complaint_);
}

void Form::addRow(const QString& label, QWidget* editor, std::function<void(const Level&)> show) {
    if (label.isEmpty()) {
        layout_->addRow(editor);
    } else {
        editor->setObjectName(label);
        editor->setAccessibleName(label);
        layout_->addRow(plainLabel(fontMetrics().elidedText(label, Qt::ElideRight, 90)), editor);
    }
    rows_.push_back({editor, std::move(show), {}});
}

void Form::addWhen(const std::function<bool(const Level&)>& applies, const std::function<void()>& addRows) {
    const std::size_t first = rows_.size();
    addRows();
    for (Row& row : std::span(rows_).subspan(first)) {
        row.applies = applies;
    }
}

QLineEdit* Form::addText(const QString& label, const Binding<QString>& binding, const QString& placeholder) {
    auto* editor = new Finishing<QLineEdit>;
    editor->setPlaceholderText(placeholder);
    editor->setMaxLength(std::numeric_limits<int>::max());
    editor->finish = [this, editor, label, set = binding.set] {
        if (editor->isModified()) {
            editor->setModified(false);
            commit(label, [&](Level& level) { set(level, editor->text()); });
        }
    };
    connect(editor, &QLineEdit::editingFinished, this, editor->finish);
    addRow(label, editor, [editor, get = binding.get](const Level& level) {
        if (const QString shown = get(level); !editor->isModified() && editor->text() != shown) {
            editor->setText(shown);
            editor->setCursorPosition(0);
        }
    });
    return editor;
}

void Form::addProperties(const Binding<Property>& binding) {
    const QString label = "Properties";
    auto* editor = new Finishing<QPlainTextEdit>;
    editor->setObjectName(label);
    editor->setAccessibleName(label);
    editor->setPlaceholderText("Your game's own data, as YAML:\nmusic: bells");
    editor->setToolTip("Applied when you leave the box, or with Ctrl+Enter");
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(fontMetrics().lineSpacing() * 6);
    addHeading(label);
    addRow({}, editor, [editor, get = binding.get](const Level& level) {
        const QString shown = text(propertiesText(get(level)));
        if (!editor->document()->isModified() && editor->toPlainText() != shown) {
            const QSignalBlocker quiet(editor);
            editor->setPlainText(shown);
        }
    });
    // A complaint of its own, which stays while other rows are edited.
    QLabel* error = complaintLabel();
    addRow({}, error, {});
    error->hide();
    const auto read = [editor, error]() -> std::optional<Property> {
        try {
            Property properties = typedProperties(editor->toPlainText());
            error->hide();
            return properties;
        } catch (const EditRefused& refusal) {
            error->setText(QString::fromUtf8(refusal.what()));
            error->show();
            scrollTo(error);
            return std::nullopt;
        }
    };
    const auto& drafts = open_.choices().propertyDrafts;
    if (const auto draft = drafts.find(open_.choices().entry); draft != drafts.end()) {
        editor->setPlainText(draft->second);
        editor->document()->setModified(true);
        read();
    }
    // At each key, because the selection can change while the box still has the focus.
    connect(editor, &QPlainTextEdit::textChanged, this, [this, editor, error] {
        const bool isDraft = editor->document()->isModified();
        keepDraft(isDraft ? std::optional(editor->toPlainText()) : std::nullopt);
        error->setVisible(isDraft && !error->isHidden());
    });
    editor->finish = [this, editor, label, read, set = binding.set] {
        const std::optional<Property> properties =
            attached_ && editor->document()->isModified() ? read() : std::nullopt;
        if (properties && commit(label, [&](Level& level) { set(level, *properties); })) {
            editor->document()->setModified(false);
            keepDraft(std::nullopt);
        }
    };
}

void Form::keepDraft(const std::optional<QString>& typed) {
    if (!attached_) {
        return;
    }
    open_.choose([&](Choices& choices) {
        if (typed) {
            choices.propertyDrafts[choices.entry] = *typed;
        } else {
            choices.propertyDrafts.erase(choices.entry);
        }
    });
}

QPushButton* Form::addButton(const QString& label, const QString& caption, const std::function<void()>& onClick) {
    auto* button = new QPushButton(caption);
    button->setObjectName(caption);
    connect(button, &QPushButton::clicked, this, onClick);
    addRow(label, button, {});
    return button;
}

void Form::addHeading(const QString& title) {
    QLabel* heading = plainLabel(title);
    heading->setStyleSheet("font-weight: bold");
    heading->setContentsMargins(0, rows_.empty() ? 0 : 6, 0, 0);
    addRow({}, heading, {});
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
    QComboBox* box = formComboBox(6);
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
