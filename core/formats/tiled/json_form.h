#pragma once

#include "core/formats/tiled/element.h"

#include <QJsonObject>

// Tiled's two forms of a file hold the same things, under names and shapes that differ a little.

namespace navkiln::tiled {

enum class JsonUse {
    Reading, ///< Each object has its `#line`, and tile data stays text.
    File,    ///< With every member that loaders expect.
};

QJsonObject jsonOf(const Element& root, JsonUse use);
Element elementOf(const QJsonObject& map);

/// A tileset's tiles, also as JSON had them before Tiled 1.2.
QJsonArray tilesOf(const QJsonObject& tileset);

/// A `<property>`, or with no name an `<item>`, whose type follows from the value.
Element propertyElement(const QString& name, const QJsonValue& value);

} // namespace navkiln::tiled
