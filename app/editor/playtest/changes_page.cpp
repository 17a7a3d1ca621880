#include "app/editor/playtest/changes_page.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/widgets.h"
#include "app/render/colors.h"
#include "app/render/painters/diff_painter.h"
#include "app/render/text.h"
#include "core/formats/old_version.h"

#include <QFileDialog>

namespace navkiln {
namespace {

enum Version : std::uint8_t { SavedFile, ThisMoment, OtherFile };

template <typename Item, typename Describe>
void addGroup(std::vector<Figure>& figures, Figure heading, const std::vector<Item>& items, Describe describe) {
    constexpr std::size_t mostListed = 30;
    for (const Item& item : std::span(items).first(std::min(items.size(), mostListed))) {
        heading.parts.push_back(describe(item));
    }
    if (items.size() > mostListed) {
        heading.parts.push_back({QString("and %1 more").arg(items.size() - mostListed)});
    }
    if (!items.empty() || !heading.value.isEmpty()) {
        figures.push_back(std::move(heading));
    }
}

std::vector<Figure> diffFigures(const LevelDiff& diff) {
    const auto line = [](const std::string& words) { return Figure{text(words)}; };
    const auto count = [](std::size_t number, const char* noun) {
        return number > 0 ? countText(number, noun) : QString();
    };
    std::vector<Figure> figures;
    addGroup(figures,
             {"New errors", {}, "The Problems panel explains each, and offers a fix.", severityIcon(Severity::Error)},
             diff.newErrors, line);
    const QString costAdvice = "What the way cost before, and what it costs now. The old way is drawn thin. Undo if "
                               "that is more than you meant.";
    for (std::size_t index = 0; index < diff.trips.size(); ++index) {
        const LevelDiff::Trip& trip = diff.trips[index];
        figures.push_back({text(trip.name),
                           {},
                           costAdvice,
                           index < mostTripsDrawn ? colorIcon(tripColor(index)) : QIcon(),
                           trip.newCells,
                           {{.label = text(costChangeText(trip)), .cells = trip.oldCells}}});
    }
    addGroup(figures,
             {"Cut off", count(diff.cutOff.size(), "cell"),
              "No spawn gets here any more. Open a way, unless you meant to close it.", colorIcon(ink::vermilion)},
             diff.markersCutOff, line);
    addGroup(figures,
             {"Opened up", count(diff.openedUp.size(), "cell"),
              "A spawn now gets here. See that it is no short cut past a lock.", colorIcon(ink::sky)},
             diff.markersOpenedUp, line);
    addGroup(figures,
             {"Repainted", count(diff.repainted.size(), "cell"), "Cells with another terrain than before.",
              colorIcon(ink::yellow)},
             diff.repaints, [](const LevelDiff::Repaint& repaint) {
                 return Figure{text(repaint.from + " → " + repaint.to), QString::number(repaint.cells)};
             });
    addGroup(figures,
             {"Fences", count(diff.fences.size(), "side"), "Sides that are fenced otherwise than before.",
              colorIcon(ink::pink)},
             std::vector<std::string>(), line);
    addGroup(figures,
             {"Art", count(diff.tiles + diff.ground, "tile"), "Art that differs. By itself it changes no way."},
             std::vector<std::string>(), line);
    addGroup(figures, {"Entries", {}, "Select one in the Contents panel to see it."}, diff.entries,
             [&](const Difference& entry) { return line(differenceText(entry)); });
    addGroup(figures, {"Reordered", {}, "The first agent is the default, and layers are drawn in order."},
             diff.reordered, [&](Section section) { return line(nameOf(section)); });
    addGroup(figures,
             {"Not compared", count(diff.tripsLeftOut, "way"),
              "There are too many spawns and goals. Add a route for a way that matters."},
             std::vector<std::string>(), line);
    if (figures.empty()) {
        figures.push_back(
            {"Nothing has changed yet", {}, "Paint on this map, and what it does to the player's ways shows here."});
    }
    return figures;
}

} // namespace

struct ChangesPage::Baseline {
    std::function<Level()> read;
    std::optional<Level> level;
    std::shared_ptr<SearchCache> cache = std::make_shared<SearchCache>();
};

ChangesPage::ChangesPage(OpenLevel& open)
    : ChangesPage(open, choiceBox("changes-since", "The version to compare with",
                                  {"Since the last save", "From this moment on", "Against another file…"})) {}

ChangesPage::ChangesPage(OpenLevel& open, QComboBox* versions)
    : AnswerPage(open, "changes", versions), versions_(versions),
      asMade_(open.document().original() ? nullptr : open.document().snapshot()) {
    versions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(versions, &QComboBox::activated, this, &ChangesPage::chooseVersion);
    connect(&open.document(), &Document::fileChanged, this, [this] {
        if (isVisible() && savedFingerprint_ != this->open().document().fingerprint()) {
            ask();
        }
    });
    connect(&job(), &LatestJob::failed, this, [this](const QString& reason) {
        showAnswer({.legend = {.title = "Nothing to compare with", .note = reason},
                    .figures = {{"That version cannot be read", {}, reason}}});
    });
}

void ChangesPage::chooseVersion(int index) {
    if (index == OtherFile) {
        const QString path = QFileDialog::getOpenFileName(
            this, "Compare With", QFileInfo(open().document().path()).path(), "Levels (*.yaml *.yml);;All files (*)");
        if (path.isEmpty()) {
            versions_->setCurrentIndex(chosen_);
            return;
        }
        versions_->setItemText(OtherFile, "Against " + QFileInfo(path).fileName() + "…");
        compareWithFile(path);
    } else {
        baseline_ = index == SavedFile ? nullptr : std::make_shared<Baseline>(Baseline{.level = open().level()});
    }
    chosen_ = index;
    ask();
}

void ChangesPage::compareWithFile(const QString& path) {
    const Document& document = open().document();
    const auto& original = document.original();
    baseline_ = std::make_shared<Baseline>();
    if (path.isEmpty() && (document.path().isEmpty() || document.isReadOnly())) {
        baseline_->level = original ? original->level : *asMade_;
        return;
    }
    baseline_->read = [current = LevelFile{.path = document.path(),
                                           .level = document.level(),
                                           .definitions = original ? original->definitions : nullptr},
                       path] {
        return oldVersion(readVersion(path.isEmpty() ? current.path : path, &current), current);
    };
}

void ChangesPage::ask() {
    const std::uint64_t fingerprint = open().document().fingerprint();
    if ((std::exchange(savedFingerprint_, fingerprint) != fingerprint && chosen_ == SavedFile) || !baseline_) {
        compareWithFile({});
    }
    job().start(
        [baseline = baseline_, level = open().document().snapshot(), cache = cache()](StopToken stop) {
            if (!baseline->level) {
                baseline->level = baseline->read();
            }
            return std::make_shared<const LevelDiff>(
                diffLevels({*baseline->level, stop, baseline->cache}, {*level, stop, cache}));
        },
        [this](const std::shared_ptr<const LevelDiff>& diff) {
            showAnswer({.paint = [diff](QPainter& painter, const Viewport& view) { drawDiff(painter, view, *diff); },
                        .legend = diff->comparesCells() ? Legend() : diffLegend(*diff),
                        .figures = diffFigures(*diff)});
        });
}

} // namespace navkiln
