#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/source_map.h"

namespace navkiln::tiled {

/// The classes of the nearest `.tiled-project` that holds a map. A map stores only what differs from their defaults.
class Project {
public:
    /// Throws FileError.
    Project(const QString& map, SourceMap& source);

    /// The owner's own, over those of its class. The project's file is among the source's once it has given any.
    QJsonObject propertiesOf(const Fields& owner, const std::string& className) const;
    QJsonObject defaultsOf(const std::string& className, int depth = 0) const;

private:
    SourceMap& source_;
    std::map<std::string, Fields> classes_;
};

/// Throws FileError about `owner`.
Reading readingOf(const Traits& traits, const Fields& owner, const QString& label = {});

} // namespace navkiln::tiled
