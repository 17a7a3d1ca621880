#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QMenu>
#include <QTreeWidget>

namespace navkiln {
namespace {

constexpr std::array listedSections{Section::Markers, Section::Fields, Section::Routes, Section::Doors,
                                    Section::Links,   Section::Agents, Section::Checks};

class EntryItem : public QTreeWidgetItem {
public:
    EntryItem(std::optional<EntryRef> shown, const QIcon& picture, const QString& label) : entry(std::move(shown)) {
        setIcon(0, picture);
        setText(0, label);
    }

    std::optional<EntryRef> entry; ///< Absent for the level itself.
};

QString capitalised(QString word) {
    return word.replace(0, 1, word[0].toUpper());
}

/// Lists what a level holds besides its cells. The selection is what the inspector edits.
class ContentsPanel : public QWidget {
public:
    explicit ContentsPanel(OpenLevel& open)
        : open_(open), tree_(new QTreeWidget),
          remove_(iconButton("remove", "Remove the selected entry", [this] { removeSelected(); })) {
        tree_->setHeaderHidden(true);
        tree_->setIndentation(14);
        QToolButton* add = iconButton("add", "Add an entry", [] {});
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        for (const Section section : listedSections) {
            add->menu()->addAction(sectionIcon(section), capitalised(text(entryNoun(section))), this,
                                   [this, section] { addAndSelect(open_, section); });
        }
        layOutPanel(this, tree_, {add, remove_});

        connect(tree_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (const auto* chosen = dynamic_cast<EntryItem*>(item)) {
                open_.choose(&Choices::entry, chosen->entry);
            }
        });
        connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this] {
            if (const auto& entry = open_.choices().entry) {
                emit open_.revealRequested(entryCells(open_.level(), *entry));
            }
        });
        connect(&open, &OpenLevel::choicesChanged, this, &ContentsPanel::showSelection);
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
            if (change.entries && !listsAlike(before, open_.level())) {
                showEntries();
            }
        });
        showEntries();
    }

private:
    static bool listsAlike(const Level& a, const Level& b) {
        return std::ranges::all_of(listedSections,
                                   [&](Section section) { return entryNames(a, section) == entryNames(b, section); }) &&
               std::ranges::equal(a.markers, b.markers, {}, &Marker::kind, &Marker::kind);
    }

    void removeSelected() {
        if (const auto& entry = open_.choices().entry) {
            removeAndReport(open_, *entry);
        }
    }

    void showEntries() {
        const QSignalBlocker quiet(tree_);
        const Level& level = open_.level();
        tree_->clear();
        tree_->addTopLevelItem(new EntryItem(std::nullopt, icon("settings"), "Level"));
        tree_->addTopLevelItem(new EntryItem(EntryRef{Section::Search}, sectionIcon(Section::Search), "Game's A*"));
        const std::array markerIcons{markerIcon(MarkerKind::Point), markerIcon(MarkerKind::Spawn),
                                     markerIcon(MarkerKind::Goal), markerIcon(MarkerKind::Key)};
        for (const Section section : listedSections) {
            const std::vector<std::string> names = entryNames(level, section);
            if (names.empty()) {
                continue;
            }
            auto* group = new QTreeWidgetItem(tree_, {capitalised(text(nameOf(section)))});
            group->setFlags(Qt::ItemIsEnabled);
            const QIcon common = sectionIcon(section);
            for (std::size_t place = 0; place < names.size(); ++place) {
                const QIcon& picture =
                    section == Section::Markers ? markerIcons[static_cast<int>(level.markers[place].kind)] : common;
                group->addChild(new EntryItem(EntryRef{section, names[place]}, picture, text(names[place])));
            }
            group->setExpanded(true);
        }
        showSelection();
    }

    void showSelection() {
        const QSignalBlocker quiet(tree_);
        const auto& entry = open_.choices().entry;
        QTreeWidgetItem* selected = nullptr;
        for (QTreeWidgetItemIterator item(tree_); *item != nullptr && selected == nullptr; ++item) {
            const auto* candidate = dynamic_cast<EntryItem*>(*item);
            selected = candidate != nullptr && candidate->entry == entry ? *item : nullptr;
        }
        tree_->setCurrentItem(selected);
        remove_->setEnabled(selected != nullptr && selected->parent() != nullptr);
    }

    OpenLevel& open_;
    QTreeWidget* tree_;
    QToolButton* remove_;
};

} // namespace

QWidget* makeContentsPanel(OpenLevel& open) {
    return new ContentsPanel(open);
}

} // namespace navkiln
