#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/source_map.h"
#include "core/formats/tiled/element.h"

namespace navkiln::tiled {

/// The name of the property that marks what Navkiln adds to a map that it exports.
constexpr const char* ownProperty = "navkiln";

/// A Tiled map, tileset or template, in the shape of Tiled's JSON whichever form its file has. Throws FileError.
Fields readDocument(const QString& path);
/// A map in the shape of Tiled's XML. Throws FileError.
Element readMapElement(const QString& path);
bool isJsonName(const QString& path);

/// The custom properties of a map, layer, tile or object, with lists as plain arrays.
QJsonObject propertiesOf(const Fields& owner);

/// The members of `over` replace those of `under`, also inside those that are objects in both.
QJsonObject overlaid(QJsonObject under, const QJsonObject& over);

/// Tiled 1.9 alone saved `type` as `class`.
std::string classOf(const Fields& owner);

/// Gives the objects of a JSON map their lines, which its parser does not tell.
void findObjectLines(const QString& path, SourceMap& source);

} // namespace navkiln::tiled
