#include "app/editor/exchange/rule_editor.h"

#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "core/formats/mapping/mapping.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

namespace navkiln {

RuleEditor::RuleEditor() {
    tree_->setObjectName("subjects");
    tree_->setHeaderLabels({"Click to add a rule for", "Count"});
    tree_->setUniformRowHeights(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->resizeSection(1, 65);
    text_->setObjectName("rules");
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setPlaceholderText("The mapping file. Rules appear here, and can be edited or typed.");
    setLayout(columnOf({{tree_, 3}, {text_, 2}}, {QMargins(0, 6, 0, 0)}));
    connect(tree_, &QTreeWidget::itemClicked, this, &RuleEditor::offerRules);
    connect(new QShortcut(Qt::Key_Return, tree_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
            [this] { offerRules(tree_->currentItem()); });
    connect(text_, &QPlainTextEdit::textChanged, this, &RuleEditor::changed);
}

void RuleEditor::showSource(const SourceMap& source) {
    constexpr std::array headings{"Layers", "Classes of tiles", "Properties of tiles", "Classes of objects",
                                  "Properties of objects"};
    tree_->clear();
    subjects_ = ruleSubjectsOf(source);
    QTreeWidgetItem* group = nullptr;
    for (std::size_t index = 0; index < subjects_.size(); ++index) {
        const RuleSubject& subject = subjects_[index];
        if (index == 0 || subject.kind != subjects_[index - 1].kind) {
            group = new QTreeWidgetItem(tree_, {headings[static_cast<std::size_t>(subject.kind)]});
            group->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QTreeWidgetItem(group, {subject.label.simplified(), QString::number(subject.count)});
        item->setData(0, Qt::UserRole, static_cast<int>(index));
        item->setToolTip(0, plainTip(subject.label));
    }
    tree_->expandAll();
}

void RuleEditor::setText(const std::string& text) {
    const QSignalBlocker quiet(this);
    text_->setPlainText(QString::fromStdString(text));
}

void RuleEditor::offerRules(QTreeWidgetItem* item) {
    if (item == nullptr || item->parent() == nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const RuleDraft& draft : subjects_[item->data(0, Qt::UserRole).toInt()].drafts) {
        menu->addAction(draft.title, this, [this, rule = draft.rule] {
            // Through a cursor, so that it can be undone.
            QTextCursor all(text_->document());
            all.select(QTextCursor::Document);
            all.insertText(QString::fromStdString(withRule(text(), rule)));
            text_->ensureCursorVisible();
        });
    }
    menu->popup(tree_->viewport()->mapToGlobal(tree_->visualItemRect(item).center()));
}

} // namespace navkiln
