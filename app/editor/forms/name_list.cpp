#include "app/editor/forms/name_list.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"

#include <QEvent>

namespace navkiln {
namespace {

class WheelPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

QComboBox* formComboBox(int characters) {
    QComboBox* box = narrowComboBox(characters);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(new WheelPasser(box));
    return box;
}

NameList::NameList(const QString& noun, std::size_t fewest)
    : fewest_(fewest), layout_(new QVBoxLayout(this)), add_(new QPushButton(icon("add"), "Add " + noun)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(2);
    layout_->addWidget(add_);
    connect(add_, &QPushButton::clicked, this, [this] {
        const auto isNew = [this](const QString& name) { return std::ranges::count(names_, name.toStdString()) == 0; };
        const auto unused = std::ranges::find_if(choices_, isNew);
        change([&](auto& names) {
            names.push_back((unused == choices_.end() ? choices_.front() : *unused).toStdString());
        });
    });
}

void NameList::showNames(const std::vector<std::string>& names, const QStringList& choices) {
    names_ = names;
    choices_ = choices;
    while (rows_.size() < names.size()) {
        addRow();
    }
    // Spare rows are hidden, not deleted: one of them may be handling the click that removed it.
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        row.widget->setVisible(index < names.size());
        if (index < names.size()) {
            showItems(row.name, choices, text(names[index]));
            row.up->setEnabled(index > 0);
            row.remove->setEnabled(names.size() > fewest_);
        }
    }
    add_->setEnabled(!choices.isEmpty());
}

void NameList::addRow() {
    const std::size_t index = rows_.size();
    const Row row{
        new QWidget, formComboBox(3),
        iconButton("up", "Move up",
                   [this, index] { change([index](auto& names) { std::swap(names[index], names[index - 1]); }); }),
        iconButton("close", "Remove",
                   [this, index] { change([index](auto& names) { names.erase(names.begin() + index); }); })};
    connect(row.name, &QComboBox::textActivated, this,
            [this, index](const QString& name) { change([&](auto& names) { names[index] = name.toStdString(); }); });
    row.up->setIconSize({12, 12});
    row.remove->setIconSize({12, 12});
    row.widget->setLayout(rowOf({{row.name, 1}, row.up, row.remove}, noSpacing));
    layout_->insertWidget(static_cast<int>(index), row.widget);
    rows_.push_back(row);
}

void NameList::change(const std::function<void(std::vector<std::string>&)>& edit) {
    std::vector<std::string> names = names_;
    edit(names);
    emit edited(names);
}

} // namespace navkiln
