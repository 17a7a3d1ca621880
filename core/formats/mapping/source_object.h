#pragma once

#include "core/level/level.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace navkiln {

/// An object of another tool's map, from which a marker is made.
struct SourceObject {
    std::string name;       ///< Several may share it.
    std::string id;         ///< Tiled's `id` or LDtk's `iid`. It may be empty, and real maps repeat it.
    std::optional<Cell> at; ///< Absent when it was not recorded.
    std::string form;       ///< The size, kind and reach that it gave its marker; empty when they were not recorded.
};

/// "2x1 goal beside".
std::string formOf(const Marker& marker);
/// Of a marker that has just been made.
SourceObject objectOfMarker(const Marker& marker);

/// Its key in Source::markers: "Guard (id 7 at 3,4 as 1x1 point none)". `copy` counts objects that are alike in all of
/// that, from 1.
std::string objectKey(const SourceObject& object, int copy = 1);
/// A key in any other form is a name alone.
SourceObject objectOfKey(const std::string& key);

struct ObjectMatch {
    int index = -1;       ///< Among the earlier objects; -1 for a new one.
    bool isGuess = false; ///< It was only the nearest of several with its name.
};

/// For each object of a map, the one that it was in an earlier version.
std::vector<ObjectMatch> matchObjects(std::span<const SourceObject> before, std::span<const SourceObject> after);

} // namespace navkiln
