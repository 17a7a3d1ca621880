#pragma once

#include "core/level/schema/key.h"

namespace navkiln {

/// One entry, or one of the level's own keys, that two versions do not share.
struct Difference {
    enum class How { Added, Removed, Changed };

    const schema::Key* owner = nullptr; ///< One of the level's own keys, such as `markers` or `view`.
    std::string name;                   ///< Of the entry; empty where the owner has no entries.
    How how = How::Changed;
    std::vector<const schema::Key*> keys; ///< Of a changed record, those that differ.
};

template <>
struct Spelling<Difference::How> {
    static constexpr std::array names{"added", "removed", "changed"};
};

/// Compares every described key but the layers of cell_layers.h.
std::vector<Difference> differencesBetween(const Level& before, const Level& after);

/// The sections in which the entries that both versions have are in another order.
std::vector<Section> reorderedSections(const Level& before, const Level& after);

} // namespace navkiln
