#include "app/editor/forms/entry_forms.h"
#include "app/editor/forms/level_forms.h"
#include "app/editor/forms/object_forms.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QScrollArea>

namespace navkiln {
namespace {

/// Holds the form of the selected entry.
class InspectorPanel : public QScrollArea {
public:
    explicit InspectorPanel(OpenLevel& open) : open_(open) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        open.onChoice([](const Choices& choices) { return std::tie(choices.entry, choices.objects); }, this,
                      [this] { follow(false); });
        connect(&open, &OpenLevel::levelChanged, this, [this](const Level& before, const LevelChange& change) {
            if (change.beyondCells()) {
                follow(rowsDiffer(before, open_.level()));
            }
        });
        follow(true);
    }

private:
    /// What a form is bound to: a section and an index in it.
    using Subject = std::optional<std::pair<Section, int>>;

    /// The selected markers, and the fields that have rows.
    using Objects = std::pair<std::vector<int>, std::vector<ClassField>>;

    bool rowsDiffer(const Level& before, const Level& after) const {
        const bool listsTerrains = subject_ && subject_->first == Section::Agents;
        return listsTerrains && before.terrains != after.terrains;
    }

    void follow(bool rebuild) {
        const auto& entry = open_.choices().entry;
        const Subject subject = entry ? Subject({entry->section, indexOfEntry(open_.level(), *entry)}) : std::nullopt;
        const std::vector<int> markers =
            !open_.choices().objects.empty()
                ? indicesIn(entryNames(open_.level(), Section::Markers), open_.choices().objects)
            : subject && subject->first == Section::Markers ? std::vector{subject->second}
                                                            : std::vector<int>();
        const Objects objects{markers,
                              markers.empty() ? std::vector<ClassField>() : fieldsInCommon(open_.level(), markers)};
        rebuild = std::exchange(objects_, objects) != objects || rebuild;
        if (std::exchange(subject_, subject) == subject && !rebuild) {
            form_->refresh();
            return;
        }
        if (form_ != nullptr) {
            // Later, because one of its editors may be what caused this change.
            form_->detach();
            takeWidget()->deleteLater();
        }
        form_ = new Form(open_);
        if (markers.size() > 1) {
            form_->addHeading(countText(markers.size(), "marker"));
            form_->addNote([markers](const Level& level) {
                return text("The rows show " + level.markers[markers.back()].name + ", and change them all.");
            });
            fillMarkerForm(*form_, markers);
        } else if (entry) {
            fillEntryForm(*form_, *entry);
        } else {
            fillLevelForm(*form_);
        }
        form_->refresh();
        setWidget(form_);
    }

    OpenLevel& open_;
    Subject subject_;
    Objects objects_;
    Form* form_ = nullptr;
};

} // namespace

QWidget* makeInspectorPanel(OpenLevel& open) {
    return new InspectorPanel(open);
}

} // namespace navkiln
