#include "app/editor/exchange/import_dialog.h"

#include "app/editor/forms/grid_titles.h"
#include "app/editor/forms/typed_values.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/level/edits/edits.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QTabWidget>

namespace navkiln {
namespace {

constexpr auto mappingFilter = "Mappings and levels (*.yaml *.yml)";
constexpr auto noTerrainItem = "(what lies under it)";

void put(std::vector<Terrain>& terrains, const Terrain& terrain) {
    Terrain* known = findNamed(terrains, terrain.name);
    (known != nullptr ? *known : terrains.emplace_back()) = terrain;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, QString path, std::optional<Level> existing)
    : QDialog(parent), path_(std::move(path)), existing_(std::move(existing)) {
    setWindowTitle((existing_ ? "Re-import " : "Import ") + QFileInfo(path_).fileName());
    notes_->setObjectName("notes");
    notes_->setReadOnly(true);
    notes_->setFixedHeight(fontMetrics().height() * 6);
    QBoxLayout* left = columnOf(
        {{preview_, 1}, quietLabel("Red is blocked, yellow expensive and blue cheap. Click a cell to find its tile.")});
    auto* tabs = new QTabWidget;
    tabs->addTab(widgetWith(makeMapper()), "&Terrains");
    tabs->addTab(rules_, "R&ules");
    setLayout(columnOf({{rowOf({{left, 3}, {tabs, 2}}), 1}, notes_, makeButtons()}));

    if (existing_) {
        options_ = importOptionsOf(*existing_);
    } else if (const std::vector<std::string> levels = levelsInSource(path_); !levels.empty()) {
        options_.choice.level = levels.front();
    }
    showMappingFile(options_.mapping.file);
    readAgain();
    left->insertLayout(0, makeChoices());
    attempt([] {});
    connect(preview_, &ImportPreview::cellClicked, features_, &FeatureList::selectAt);
    connect(rules_, &RuleEditor::changed, this, [this] { attempt([] {}); });
    resize(1160, 720);
}

QLayout* ImportDialog::makeChoices() {
    auto* row = new QHBoxLayout;
    const auto addChoice = [&](const QString& label, QComboBox* box,
                               const std::function<void(const std::string&)>& choose) {
        box->setObjectName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(200);
        row->addWidget(plainLabel(label));
        row->addWidget(box);
        connect(box, &QComboBox::textActivated, this,
                [this, choose](const QString& item) { attempt([&] { choose(item.toStdString()); }); });
    };
    if (const std::vector<std::string> names = levelsInSource(path_); !names.empty()) {
        auto* levels = new QComboBox;
        showItems(levels, textsOf(names), text(options_.choice.level));
        addChoice("Level", levels, [this](const std::string& name) {
            options_.choice.level = name;
            readAgain();
        });
        addChoice("IntGrid", gridLayer_, [this](const std::string& name) {
            options_.choice.gridLayer = name;
            readAgain();
        });
    } else {
        gridLayer_->setParent(this);
        gridLayer_->hide();
    }

    const Topology own =
        levelFromSource(source_, path_, options_, existing_ ? &*existing_ : nullptr).level.grid.topology;
    QStringList fitting;
    for (const char* name : Spelling<Topology>::names) {
        const Topology topology = *parseName<Topology>(name);
        if (!importerFor(path_)->hasTopology || topology == own || (!isHex(topology) && !isHex(own))) {
            fitting << gridTitle(topology);
        }
    }

    showItems(topology_, fitting, gridTitle(own));
    addChoice("Grid", topology_, [this](const std::string& name) { options_.topology = gridOfTitle(text(name)); });
    row->addStretch();
    return row;
}

QLayout* ImportDialog::makeMapper() {
    terrain_->setObjectName("terrain");
    terrain_->setEditable(true);
    terrain_->setCompleter(nullptr);
    terrain_->setInsertPolicy(QComboBox::NoInsert);
    terrain_->setToolTip("Choose a terrain for the selected rows, or type a new name");
    cost_->setObjectName("cost");
    cost_->setMaximumWidth(80);
    cost_->setToolTip("0.01 to 1000, or blocked");
    connect(terrain_, &QComboBox::activated, this, &ImportDialog::assignTerrain);
    connect(terrain_->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (terrain_->lineEdit()->isModified()) {
            assignTerrain();
        }
    });
    connect(cost_, &QLineEdit::editingFinished, this, &ImportDialog::assignCost);
    connect(features_, &QTreeWidget::itemSelectionChanged, this, &ImportDialog::showSelection);

    return columnOf({{features_, 1}, rowOf({plainLabel("Terrain"), {terrain_, 1}, plainLabel("Cost"), cost_})},
                    {QMargins(0, 6, 0, 0)});
}

QWidget* ImportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirm_ = buttons->addButton(existing_ ? "Re-import" : "Import", QDialogButtonBox::YesRole);
    confirm_->setObjectName("import");
    connect(buttons->addButton("Load Mapping…", QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &ImportDialog::loadMapping);
    connect(buttons->addButton("Save Mapping…", QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &ImportDialog::saveMapping);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Return enters a terrain or a cost, and must not close the dialog too.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    return buttons;
}

void ImportDialog::readAgain() {
    source_ = readSource(path_, options_.choice);
    features_->showSource(source_);
    rules_->showSource(source_);
    showItems(gridLayer_, textsOf(source_.gridLayers), text(options_.choice.gridLayer));
}

void ImportDialog::attempt(const std::function<void()>& change) {
    try {
        change();
        takeTypedMapping();
        imported_ = levelFromSource(source_, path_, options_, existing_ ? &*existing_ : nullptr);
        preview_->showLevel(imported_->level);
        topology_->setCurrentText(gridTitle(imported_->level.grid.topology));
        features_->showTerrains(options_.mapping, imported_->level);
        notes_->setPlainText(imported_->notes.empty() ? "Everything in the map is carried over."
                                                      : "• " + textsOf(imported_->notes).join("\n• "));
        confirm_->setEnabled(true);
    } catch (const Error& error) {
        notes_->setPlainText(error.what());
        confirm_->setEnabled(false);
    }
    showSelection();
}

void ImportDialog::showSelection() {
    const std::vector<Feature> selected = features_->selectedFeatures();
    const std::string name = selected.empty() ? "" : terrainOf(selected.front(), options_.mapping);
    QStringList names{noTerrainItem, "floor", "wall", "road", "mud", "forest", "water"};
    for (const Terrain& terrain : imported_ ? imported_->level.terrains : std::vector<Terrain>()) {
        names << text(terrain.name);
    }
    names.removeDuplicates();
    showItems(terrain_, names, text(name));
    terrain_->setEditText(selected.empty() ? "Select a row" : terrain_->itemText(terrain_->currentIndex()));
    terrain_->setEnabled(!selected.empty());
    const Terrain* terrain = imported_ ? findNamed(imported_->level.terrains, name) : nullptr;
    cost_->setText(terrain != nullptr ? costText(terrain->cost) : QString());
    cost_->setEnabled(terrain != nullptr);
}

void ImportDialog::assignTerrain() {
    const QString name = terrain_->currentText().trimmed();
    attempt([&] {
        for (const Feature& feature : features_->selectedFeatures()) {
            options_.mapping.features[feature.key] = name == noTerrainItem ? "" : name.toStdString();
        }
    });
}

void ImportDialog::assignCost() {
    const Terrain* shown =
        imported_ ? findNamed(imported_->level.terrains, terrain_->currentText().toStdString()) : nullptr;
    if (shown == nullptr || !cost_->isModified()) {
        return;
    }
    attempt([&, terrain = *shown]() mutable {
        terrain.cost = typedCost(cost_->text());
        put(options_.mapping.terrains, terrain);
    });
}

void ImportDialog::loadMapping() {
    if (const QString path =
            QFileDialog::getOpenFileName(this, "Load a mapping", QFileInfo(path_).path(), mappingFilter);
        !path.isEmpty()) {
        attempt([&] {
            options_.mapping = readMapping(path);
            showMappingFile(options_.mapping.file);
        });
    }
}

bool ImportDialog::saveMapping() {
    const QString path = QFileDialog::getSaveFileName(this, "Save the mapping", mappingPath_, mappingFilter);
    bool isSaved = false;
    if (!path.isEmpty() && imported_) {
        attempt([&] {
            // The file's own terrains stay, since other maps may need them.
            Mapping whole{typed_.terrains, options_.mapping.features};
            std::ranges::for_each(imported_->level.terrains, [&](const Terrain& each) { put(whole.terrains, each); });
            writeFile(path, withFeatures(rules_->text(), whole));
            showMappingFile(path);
            isSaved = true;
        });
    }
    return isSaved;
}

void ImportDialog::showMappingFile(const QString& path) {
    mappingPath_ = path.isEmpty() ? QFileInfo(path_).dir().filePath("mapping.yaml") : path;
    rules_->setText(path.isEmpty() ? std::string() : std::string(withoutByteOrderMark(readFile(path))));
    savedText_ = rules_->text();
    typed_ = parseMapping(savedText_, mappingPath_);
}

void ImportDialog::takeTypedMapping() {
    const Mapping typed = parseMapping(rules_->text(), mappingPath_);
    Mapping& mapping = options_.mapping;
    mapping.takeRules(typed);
    // Only what has changed in the text, so that what was chosen in the list stays.
    for (const Terrain& terrain : typed.terrains) {
        if (std::ranges::count(typed_.terrains, terrain) == 0) {
            put(mapping.terrains, terrain);
        }
    }
    if (typed.features != typed_.features) {
        std::erase_if(mapping.features, [&](const auto& entry) { return typed_.features.contains(entry.first); });
        mapping.features.merge(FeatureTerrains(typed.features));
    }
    typed_ = typed;
}

void ImportDialog::accept() {
    // A level only refers to its rules, so they need a file.
    if (typed_.file.isEmpty() || rules_->text() == savedText_ || (saveMapping() && confirm_->isEnabled())) {
        QDialog::accept();
    }
}

} // namespace navkiln
