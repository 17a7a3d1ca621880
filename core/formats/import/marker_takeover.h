#pragma once

#include "core/formats/mapping/source_object.h"
#include "core/level/level.h"

#include <set>

namespace navkiln {

/// Gives a level the markers of its source's new version. Each object keeps the marker that it had.
class MarkerTakeover {
public:
    /// `own` is the level as the designer left it. `fresh` must outlive this.
    MarkerTakeover(const Level& own, const Level& fresh);

    /// The fresh level with only the markers that are known without their places, under the level's names for them.
    /// These show how the map has moved.
    Level freshWithKnownMarkers() const;

    /// `level` is `own` on the fresh grid, where its entries have moved by `shift`. Returns the markers that had been
    /// moved in Navkiln and are now where the source has them.
    std::vector<EntryRef> apply(Level& level, Cell shift, std::vector<std::string>& notes);

private:
    /// What has become of an object since it was imported.
    struct History {
        std::string marker;     ///< Empty when the designer has removed it.
        std::optional<Cell> at; ///< Where the marker is.
        bool isMoved = false;
        bool mayBeMoved = false; ///< The object's place was not recorded.
    };

    void recall(const Level& own);
    std::string takeFreeName(const std::string& wanted, const std::string& stem);
    void update(const Level& level, Marker& kept, int freshIndex, int oldIndex);
    void removeGone(Level& level, const std::set<std::string>& claimed, std::vector<std::string>& notes);
    void report(std::vector<std::string>& notes) const;

    const Level& fresh_;
    std::vector<std::string> keys_; ///< For each fresh marker.
    std::vector<SourceObject> objects_;
    std::vector<SourceObject> oldObjects_;
    std::vector<History> histories_; ///< For each old object.

    std::set<std::string> takenNames_;
    std::map<std::string, int> lastNumbers_;
    std::map<std::string, std::string> newNames_; ///< Empty for a marker that goes.
    std::vector<EntryRef> movedBack_;
    std::vector<EntryRef> perhapsMovedBack_;
    std::vector<EntryRef> guessed_;
    std::vector<EntryRef> renamed_;
    std::vector<EntryRef> rewritten_;
    std::vector<EntryRef> removed_;
};

} // namespace navkiln
