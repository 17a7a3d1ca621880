#include "app/editor/document/open_level.h"

#include "app/editor/document/baker.h"
#include "app/editor/document/live_answers.h"

namespace navkiln {

OpenLevel::OpenLevel(LevelFile file)
    : document_(std::move(file)), choices_(followLevel({}, level(), level())),
      answers_(std::make_unique<LiveAnswers>(*this)), baker_(std::make_unique<Baker>(document_)) {
    // On a blank map, the brush should not hold what is already everywhere.
    if (level().terrains.size() > 1 && std::ranges::max(level().cells.flattened()) == 0) {
        choices_.terrain = level().terrains[1].name;
    }
    connect(&document_, &Document::levelChanged, this, [this](const Level& before, const LevelChange& change) {
        const Choices earlier = choices_;
        if (change.beyondCells()) {
            choices_ = followLevel(choices_, before, level());
        }
        emit levelChanged(before, change);
        if (choices_ != earlier) {
            emit choicesChanged(earlier);
        }
    });
    connect(&document_, &Document::refused, this, &OpenLevel::announced);
    connect(this, &OpenLevel::hovered, this, [this](std::optional<Cell> cell) { pointedCell_ = cell; });
}

OpenLevel::~OpenLevel() = default;

void OpenLevel::setWorld(OpenWorld* world, const std::string& name) {
    if (world != world_ || name != nameInWorld_) {
        world_ = world;
        nameInWorld_ = name;
        emit worldChanged();
    }
}

void OpenLevel::choose(const std::function<void(Choices&)>& change) {
    const Choices before = choices_;
    change(choices_);
    if (choices_.entry != before.entry && choices_.objects == before.objects) {
        choices_.objects.clear();
    }
    if (choices_ != before) {
        emit choicesChanged(before);
    }
}

} // namespace navkiln
