#pragma once

#include "app/editor/workspace/workspace.h"
#include "core/world/renames.h"

namespace navkiln {

/// What is done across the levels of the open world, with the questions and error dialogs that go with that.
class WorldCommands : public QObject {
    Q_OBJECT

public:
    explicit WorldCommands(Workspace& workspace);

    /// Each returns false if the designer cancelled, or it failed.
    bool save();
    /// Offers to save. It closes nothing.
    bool mayClose();

    /// Null when it cannot be opened.
    OpenLevel* openLevel(const std::string& name, bool inFront = true);

private:
    OpenWorld& world() const { return workspace_.world()->open(); }
    void watch(WorldTab& tab);
    void showFinding(const WorldFinding& found, bool takesOver);
    void follow(OpenLevel& from, const Destination& place);
    void makePortal(OpenLevel& from, const std::vector<Cell>& cells);
    /// To its level or, for a map that is read in place, to the world.
    void addPortal(const std::string& level, Portal portal);
    void followMarker(const Rename& rename);
    void renameLevel(const std::string& level);

    Workspace& workspace_;
};

} // namespace navkiln
