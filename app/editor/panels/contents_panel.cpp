#include "app/editor/forms/form.h"
#include "app/editor/forms/tileset_dialog.h"
#include "app/editor/panels/entry_commands.h"
#include "app/editor/panels/entry_tree.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/painters/object_painter.h"
#include "app/render/text.h"
#include "core/level/entries.h"
#include "core/level/objects.h"

#include <QMenu>

namespace navkiln {
namespace {

constexpr std::array listedSections{Section::Markers, Section::Fields,   Section::Routes,   Section::Doors,
                                    Section::Links,   Section::Portals,  Section::Agents,   Section::Checks,
                                    Section::Rules,   Section::Accepted, Section::Tilesets, Section::Pictures};

/// Lists what a level holds besides its cells. The selection is what the inspector edits.
class ContentsPanel : public QWidget {
public:
    explicit ContentsPanel(OpenLevel& open) : open_(open), tree_(new EntryTree(open)), filter_(new QLineEdit) {
        tree_->setIndentation(14);
        tree_->allowSeveral();
        tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        filter_->setObjectName("filter");
        filter_->setPlaceholderText("Filter");
        filter_->setToolTip("Finds names, and markers by their class, layer or property values");
        filter_->setClearButtonEnabled(true);
        QLayout* buttons = buttonRow({addButton(), tree_->button(EntryTree::Command::Remove), filter_});
        setLayout(columnOf({tree_, buttons}, noSpacing));
        addFixedRow(std::nullopt, icon("settings"), "Level");
        addFixedRow(EntryRef{Section::Search}, sectionIcon(Section::Search), "Game's A*");
        for (const Section section : listedSections) {
            QTreeWidgetItem* group = groups_[section] =
                new QTreeWidgetItem(tree_, {capitalised(text(nameOf(section)))});
            group->setFlags(Qt::ItemIsEnabled);
            showSection(section);
            group->setExpanded(true);
        }
        showSelection();

        connect(tree_, &QTreeWidget::itemDoubleClicked, this, &ContentsPanel::revealOrRename);
        connect(filter_, &QLineEdit::textChanged, this,
                [this] { std::ranges::for_each(listedSections, [this](Section section) { applyFilter(section); }); });
        open.onChoice([](const Choices& choices) { return std::tie(choices.entry, choices.objects); }, this,
                      [this] { showSelection(); });
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
            for (const Section section : listedSections) {
                if (change.touches({section}) && !listsAlike(before, open_.level(), section)) {
                    showSection(section);
                }
            }
            if (change.touches({Section::Classes}) ||
                (change.touches({Section::Markers}) && !filter_->text().isEmpty())) {
                showSection(Section::Markers);
            }
            if (change.beyondCells()) {
                showSelection();
            }
        });
    }

private:
    static bool listsAlike(const Level& a, const Level& b, Section section) {
        if (section == Section::Markers) {
            return std::ranges::equal(a.markers, b.markers, [](const Marker& one, const Marker& other) {
                return one.name == other.name && one.kind == other.kind && one.className == other.className;
            });
        }
        return entryNames(a, section) == entryNames(b, section);
    }

    QToolButton* addButton() {
        QToolButton* add = menuButton("add", "Add an entry");
        for (const Section section : listedSections) {
            if (section == Section::Rules || section == Section::Accepted) {
                continue; // They are made from a finding.
            }
            add->menu()->addAction(sectionIcon(section), capitalised(text(entryNoun(section))), this, [this, section] {
                filter_->clear();
                if (section == Section::Tilesets) {
                    openTilesetDialog(open_, window());
                } else if (section == Section::Pictures) {
                    browseForImage(this, open_.document(), [this](const std::string& image) { addPicture(image); });
                } else {
                    addAndSelect(open_, section);
                }
            });
        }
        return add;
    }

    void addPicture(const std::string& image) {
        const std::string name =
            freeName(open_.level(), Section::Pictures, QFileInfo(text(image)).completeBaseName().toStdString());
        if (open_.document().edit("Add picture", [&](Level& level) { level.pictures.push_back({name, image}); })) {
            selectEntry(open_, EntryRef{Section::Pictures, name});
        }
    }

    void addFixedRow(std::optional<EntryRef> entry, const QIcon& picture, const QString& label) {
        auto* item = new EntryTree::Item;
        item->entry = std::move(entry);
        item->setIcon(0, picture);
        item->setText(0, label);
        tree_->addTopLevelItem(item);
    }

    void revealOrRename(QTreeWidgetItem* item) {
        if (item->parent() == nullptr) {
            return;
        }
        if (const std::vector<Cell> cells = entryCells(open_.level(), *open_.choices().entry); !cells.empty()) {
            emit open_.revealRequested(cells);
        } else {
            tree_->editItem(item);
        }
    }

    void showSection(Section section) {
        const Level& level = open_.level();
        const QIcon common = sectionIcon(section);
        std::map<std::string, QIcon> classIcons;
        for (const ObjectClass& each :
             std::span(level.classes).first(section == Section::Markers ? level.classes.size() : 0)) {
            art_.use(level);
            classIcons[each.name] = QPixmap::fromImage(classSwatch(level, art_, each, 32));
        }
        tree_->showSection(groups_[section], section, [&](EntryTree::Item& item) {
            const Marker* marker = section == Section::Markers ? &level.markers[item.index] : nullptr;
            const QIcon& picture = marker == nullptr           ? common
                                   : marker->className.empty() ? markerIcons_[static_cast<int>(marker->kind)]
                                                               : classIcons[marker->className];
            if (item.icon(0).cacheKey() != picture.cacheKey()) {
                item.setIcon(0, picture);
            }
        });
        applyFilter(section);
    }

    void applyFilter(Section section) {
        QTreeWidgetItem* group = groups_[section];
        const QString wanted = filter_->text().trimmed();
        const auto hasWanted = [&](const std::string& words) {
            return text(words).contains(wanted, Qt::CaseInsensitive);
        };
        bool isEmpty = true;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            const bool matches =
                item->text(0).contains(wanted, Qt::CaseInsensitive) ||
                (section == Section::Markers && mentions(open_.level(), open_.level().markers[row], hasWanted));
            if (item->isHidden() == matches) {
                item->setHidden(!matches);
            }
            isEmpty = isEmpty && !matches;
        }
        group->setHidden(isEmpty);
    }

    void showSelection() {
        const auto& entry = open_.choices().entry;
        QTreeWidgetItem* selected = nullptr;
        if (!entry || entry->section == Section::Search) {
            selected = tree_->topLevelItem(entry ? 1 : 0);
        } else if (groups_.contains(entry->section)) {
            selected = groups_[entry->section]->child(indexOfEntry(open_.level(), *entry));
        }
        QList<QTreeWidgetItem*> wanted(selected != nullptr && open_.choices().objects.empty() ? 1 : 0, selected);
        for (const int row : open_.choices().objects.empty()
                                 ? std::vector<int>()
                                 : indicesIn(entryNames(open_.level(), Section::Markers), open_.choices().objects)) {
            wanted << groups_[Section::Markers]->child(row);
        }
        tree_->showSelected(wanted);
    }

    OpenLevel& open_;
    EntryTree* tree_;
    QLineEdit* filter_;
    TileArt art_;
    std::map<Section, QTreeWidgetItem*> groups_;
    std::array<QIcon, 4> markerIcons_{markerIcon(MarkerKind::Point), markerIcon(MarkerKind::Spawn),
                                      markerIcon(MarkerKind::Goal), markerIcon(MarkerKind::Key)};
};

} // namespace

QWidget* makeContentsPanel(OpenLevel& open) {
    return new ContentsPanel(open);
}

} // namespace navkiln
