#include "app/editor/forms/object_forms.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/painters/object_painter.h"
#include "app/render/text.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/object_edits.h"
#include "core/text/numbers.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace navkiln {
namespace {

/// A list of a class's fields, with rows under it for the one that is chosen.
class FieldRows : public QWidget {
public:
    FieldRows(Form& form, int index) : form_(form), index_(index), list_(new QListWidget) {
        list_->setObjectName("fields");
        list_->setAccessibleName("Fields");
        QToolButton* add = menuButton("add", "Add a field");
        add->setObjectName("add-field");
        for (const char* type : Spelling<FieldType>::names) {
            add->menu()->addAction(capitalised(type), this, [this, type] { addField(*parseName<FieldType>(type)); });
        }
        QToolButton* remove =
            iconButton("remove", "Remove the field, and its values on this level", [this] { removeField(); });
        remove->setObjectName("remove-field");
        setLayout(columnOf({list_, buttonRow({add, remove})}, noSpacing));
        connect(list_, &QListWidget::currentRowChanged, &form, &Form::refresh);
        form.addRow({}, this, [this](const Level& level) { showFields(level.classes[index_].fields); });
        addRows();
    }

private:
    template <typename Value>
    Binding<Value> bind(const std::function<Value(const ClassField&)>& get,
                        const std::function<void(ClassField&, const Value&)>& set) {
        return {[this, get](const Level& level) { return get(*chosen(level)); },
                [this, set](Level& level, const Value& value) {
                    set(level.classes[index_].fields.at(list_->currentRow()), value);
                    requireValid(level, Section::Classes, index_);
                }};
    }

    const ClassField* chosen(const Level& level) const {
        return list_->currentRow() < 0 ? nullptr : &level.classes[index_].fields[list_->currentRow()];
    }

    void addWhen(bool (*applies)(const ClassField&), const std::function<void()>& addThem) {
        form_.addWhen(
            [this, applies](const Level& level) { return chosen(level) != nullptr && applies(*chosen(level)); },
            addThem);
    }

    void addRows() {
        addWhen([](const ClassField&) { return true; },
                [this] {
                    form_.addText("Field name", {[this](const Level& level) { return text(chosen(level)->name); },
                                                 [this](Level& level, const QString& name) {
                                                     renameClassField(level, level.classes[index_].name,
                                                                      list_->currentRow(),
                                                                      name.trimmed().toStdString());
                                                 }});
                    form_.addFlag("Is a list", bind<bool>(&ClassField::isList, [](ClassField& field, bool isList) {
                                      field.isList = isList;
                                      field.fallback = {};
                                  }));
                });
        addWhen([](const ClassField& field) { return field.type == FieldType::Choice; },
                [this] {
                    const auto set = [](ClassField& field, const QString& typed) {
                        field.choices.clear();
                        std::ranges::transform(
                            valueOfText({.isList = true}, QString(typed).replace(',', ';').toStdString()).items,
                            std::back_inserter(field.choices), &Property::text);
                    };
                    form_.addText(
                        "Choices",
                        bind<QString>([](const ClassField& field) { return textsOf(field.choices).join(", "); }, set));
                });
        addWhen([](const ClassField& field) { return !pointsSomewhere(field.type); },
                [this] {
                    form_.addText(
                        "Default",
                        bind<QString>(
                            [](const ClassField& field) { return text(valueText(field, defaultValue(field))); },
                            [](ClassField& field, const QString& typed) {
                                field.fallback = typed.isEmpty() ? Property() : valueOfText(field, typed.toStdString());
                            }));
                });
        addWhen([](const ClassField& field) { return field.type == FieldType::Number; },
                [this] {
                    addBoundRow("Least", &ClassField::lowest);
                    addBoundRow("Most", &ClassField::highest);
                });
    }

    void addBoundRow(const QString& label, std::optional<double> ClassField::* bound) {
        const auto set = [bound](ClassField& field, const QString& typed) {
            field.*bound = parseNumber(typed.trimmed().replace(',', '.').toStdString());
            if (!typed.trimmed().isEmpty() && std::abs((field.*bound).value_or(HUGE_VAL)) > largestFieldBound) {
                throw EditRefused("Type a number, or nothing for no limit.");
            }
        };
        form_.addText(label,
                      bind<QString>(
                          [bound](const ClassField& field) {
                              return field.*bound ? text(exactText(*(field.*bound))) : QString();
                          },
                          set),
                      "any");
    }

    void showFields(const std::vector<ClassField>& fields) {
        const QSignalBlocker quiet(list_);
        const int row = list_->currentRow();
        while (list_->count() != std::ssize(fields)) {
            list_->count() < std::ssize(fields) ? list_->addItem("") : delete list_->takeItem(0);
        }
        for (int index = 0; index < list_->count(); ++index) {
            list_->item(index)->setText(
                text(fields[index].name + " (" + nameOf(fields[index].type) + (fields[index].isList ? " list)" : ")")));
        }
        list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
        list_->setFixedHeight(std::min(list_->count(), 6) * list_->sizeHintForRow(0) + 2 * list_->frameWidth());
    }

    void addField(FieldType type) {
        if (form_.commit("Fields", [&](Level& level) { addClassField(level.classes[index_], type); })) {
            list_->setCurrentRow(list_->count() - 1);
            auto* name = form_.findChild<QLineEdit*>("Field name");
            name->setFocus();
            name->selectAll();
        }
    }

    void removeField() {
        if (const int row = list_->currentRow(); row >= 0) {
            form_.commit("Fields", [&](Level& level) { removeClassField(level, level.classes[index_].name, row); });
        }
    }

    Form& form_;
    int index_;
    QListWidget* list_;
};

} // namespace

void useAsSprite(ObjectClass& objectClass, const TileBlock& picked) {
    const Cell block{std::min(picked.columns, maxSpriteBlock),
                     std::min(static_cast<int>(picked.indices.size()) / picked.columns, maxSpriteBlock)};
    objectClass.sprite = {.tileset = picked.tileset, .tile = picked.indices.front(), .block = block};
}

void fillClassForm(Form& form, KeyRows& rows, int index) {
    form.addHeading("Fields");
    new FieldRows(form, index);
    form.addHeading("Look");
    form.addButton({}, "Use the picked tiles", [&form, index] {
        form.commit("Use the picked tiles", [&](Level& level) {
            if (form.open().choices().tiles.indices.empty()) {
                throw EditRefused("Pick some tiles in the Tiles panel first.");
            }
            useAsSprite(level.classes[index], form.open().choices().tiles);
        });
    });
    form.addWhen([=](const Level& level) { return level.classes[index].sprite.has_value(); },
                 [&] {
                     form.addButton({}, "Use its icon instead", [&form, index] {
                         form.commit("Sprite", [&](Level& level) { level.classes[index].sprite.reset(); });
                     });
                 });
    rows.add("icon");
    form.addColor("Colour", {[=](const Level& level) { return classColor(level.classes[index]); },
                             [=](Level& level, QRgb color) { level.classes[index].color = withAlpha(color, 0); }});
    form.addHeading("A new one starts with");
    rows.addRest();
}

} // namespace navkiln
