#pragma once

#include "core/formats/import/json_fields.h"

namespace navkiln::tiled {

/// A Tiled map, tileset or template, in the shape of Tiled's JSON whichever form its file has. Throws FileError.
Fields readDocument(const QString& path);

/// The custom properties of a map, layer, tile or object.
QJsonObject propertiesOf(const Fields& owner);

/// A property by its name in any letter case; undefined when there is none.
QJsonValue propertyNamed(const QJsonObject& properties, const char* name);

/// Tiled 1.9 alone saved `type` as `class`.
std::string classOf(const Fields& owner);

} // namespace navkiln::tiled
