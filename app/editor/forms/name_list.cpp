#include "app/editor/forms/name_list.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"

#include <QEvent>
#include <QSet>

namespace navkiln {
namespace {

constexpr int namesOnPage = 10;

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
    : fewest_(fewest), layout_(new QVBoxLayout(this)), pager_(new Pager(namesOnPage, [this] { showPage(); })),
      add_(new QPushButton(icon("add"), "Add " + noun)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(2);
    layout_->addWidget(pager_);
    layout_->addWidget(add_);
    connect(add_, &QPushButton::clicked, this, [this] {
        const QStringList listed = textsOf(names_);
        const QSet<QString> used(listed.begin(), listed.end());
        const auto unused = std::ranges::find_if(choices_, [&](const QString& name) { return !used.contains(name); });
        change([&](auto& names) {
            names.push_back((unused == choices_.end() ? choices_.front() : *unused).toStdString());
        });
        pager_->turnTo(names_.empty() ? 0 : names_.size() - 1);
        showPage();
    });
}

void NameList::showNames(const std::vector<std::string>& names, const QStringList& choices) {
    names_ = names;
    if (choices_ != choices) { // The boxes then see at a glance that they have the same list.
        choices_ = choices;
    }
    pager_->setCount(names.size());
    add_->setEnabled(!choices.isEmpty());
    showPage();
}

void NameList::showPage() {
    while (rows_.size() < pager_->shown()) {
        addRow();
    }
    // Spare rows are hidden, not deleted: one of them may be handling the click that removed it.
    for (std::size_t line = 0; line < rows_.size(); ++line) {
        const Row& row = rows_[line];
        row.widget->setVisible(line < pager_->shown());
        if (line < pager_->shown()) {
            const std::size_t index = pager_->first() + line;
            showItems(row.name, choices_, text(names_[index]));
            row.up->setEnabled(index > 0);
            row.remove->setEnabled(names_.size() > fewest_);
        }
    }
}

void NameList::addRow() {
    const std::size_t line = rows_.size();
    const auto index = [this, line] { return pager_->first() + line; };
    const Row row{
        new QWidget, formComboBox(3),
        iconButton("up", "Move up",
                   [this, index] { change([index](auto& names) { std::swap(names[index()], names[index() - 1]); }); }),
        iconButton("close", "Remove",
                   [this, index] { change([index](auto& names) { names.erase(names.begin() + index()); }); })};
    connect(row.name, &QComboBox::textActivated, this,
            [this, index](const QString& name) { change([&](auto& names) { names[index()] = name.toStdString(); }); });
    row.up->setIconSize({12, 12});
    row.remove->setIconSize({12, 12});
    row.widget->setLayout(rowOf({{row.name, 1}, row.up, row.remove}, noSpacing));
    layout_->insertWidget(static_cast<int>(line), row.widget);
    rows_.push_back(row);
}

void NameList::change(const std::function<void(std::vector<std::string>&)>& edit) {
    std::vector<std::string> names = names_;
    edit(names);
    emit edited(names);
}

} // namespace navkiln
