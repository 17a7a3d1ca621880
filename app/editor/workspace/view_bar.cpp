#include "app/editor/workspace/view_bar.h"

#include "app/editor/forms/form.h"
#include "app/editor/style/widgets.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/text.h"

#include <QDoubleSpinBox>

namespace navkiln {

ViewBar::ViewBar(OpenLevel& open) : open_(open) {
    setIconSize({16, 16});
    setStyleSheet("QToolBar { spacing: 5px; }");
    for (const ToolKind& tool : toolKinds()) {
        if (tool.makeOptions != nullptr) {
            toolOptions_[tool.name] = addWidget(tool.makeOptions(open));
        }
    }
    auto* gap = new QWidget;
    // As tall as any tool's options, so that the canvas does not jump when the tool changes.
    for (const auto& [tool, options] : toolOptions_) {
        gap->setMinimumHeight(std::max(gap->minimumHeight(), widgetForAction(options)->sizeHint().height()));
    }
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);

    overlay_ = addPicker("overlay", "The overlay", 13, [](Choices& choices, QComboBox& box) {
        choices.overlay.kind = box.currentData().toString().toStdString();
    });
    overlay_.box->addItem("No overlay");
    for (const OverlayKind& kind : overlayKinds()) {
        overlay_.box->addItem(kind.title, QString(kind.name));
    }
    const auto picks = [](std::string OverlayRequest::* name) {
        return [name](Choices& choices, QComboBox& box) { choices.overlay.*name = box.currentText().toStdString(); };
    };
    field_ = addPicker("overlay-field", "The field that the overlay shows", 7, picks(&OverlayRequest::field));
    marker_ = addPicker("overlay-marker", "The marker that the overlay is about", 7, picks(&OverlayRequest::marker));
    auto* budget = new QDoubleSpinBox;
    budget->setObjectName("budget");
    budget->setToolTip("The most that the agent may spend");
    budget->setLocale(QLocale::c());
    budget->setDecimals(1);
    budget->setRange(0, 99999);
    budget->setValue(open.choices().overlay.budget);
    connect(budget, &QDoubleSpinBox::valueChanged, this,
            [this](double cost) { open_.choose([cost](Choices& choices) { choices.overlay.budget = cost; }); });
    budget_ = addWidget(budget);
    agent_ = addPicker("agent", "The agent for overlays, costs and the playtest", 6, picks(&OverlayRequest::agent));
    style_ = addPicker("style", "How cells are drawn", 6, [](Choices& choices, QComboBox& box) {
        choices.style = static_cast<MapStyle>(box.currentIndex());
    });
    style_.box->addItems({"Art", "Terrain", "Costs"});

    connect(&open, &OpenLevel::choicesChanged, this, &ViewBar::showChoices);
    connect(&open, &OpenLevel::levelChanged, this, [this](const Level&, const LevelChange& change) {
        if (change.touches({Section::Agents, Section::Markers, Section::Fields})) {
            showChoices();
        }
    });
    showChoices();
}

ViewBar::Picker ViewBar::addPicker(const QString& name, const QString& tip, int characters,
                                   const std::function<void(Choices&, QComboBox&)>& pick) {
    QComboBox* box = narrowComboBox(characters);
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    connect(box, &QComboBox::activated, this,
            [this, box, pick] { open_.choose([&](Choices& choices) { pick(choices, *box); }); });
    return {box, addWidget(box)};
}

void ViewBar::showChoices() {
    using Subject = OverlayKind::Subject;
    const Choices& choices = open_.choices();
    const Level& level = open_.level();
    for (const auto& [tool, options] : toolOptions_) {
        options->setVisible(tool == choices.tool);
    }
    const auto kinds = overlayKinds();
    const OverlayKind* kind = choices.playtesting ? nullptr : findNamed(kinds, choices.overlay.kind);
    const auto isAbout = [kind](Subject subject) { return kind != nullptr && kind->subject == subject; };

    style_.box->setCurrentIndex(static_cast<int>(choices.style));
    overlay_.box->setCurrentIndex(std::max(0, overlay_.box->findData(text(choices.overlay.kind))));
    overlay_.presence->setVisible(!choices.playtesting);
    showItems(field_.box, namesIn(level, Section::Fields), text(choices.overlay.field));
    field_.presence->setVisible(isAbout(Subject::Field) && !level.fields.empty());
    const Marker* marker =
        chosenMarker(level, choices.overlay, isAbout(Subject::Goal) ? MarkerKind::Goal : MarkerKind::Spawn);
    const bool picksMarker = (isAbout(Subject::Goal) || isAbout(Subject::Origin)) && marker != nullptr;
    if (picksMarker) {
        showItems(marker_.box, namesIn(level, Section::Markers), text(marker->name));
    }
    marker_.presence->setVisible(picksMarker);
    budget_->setVisible(isAbout(Subject::Origin) && marker != nullptr);
    showItems(agent_.box, namesIn(level, Section::Agents), text(choices.overlay.agent));
    agent_.presence->setVisible(level.agents.size() > 1);
}

} // namespace navkiln
