#pragma once

#include "app/editor/document/open_level.h"

#include <QWidget>

namespace navkiln {

/// Asks for an image and how to cut it, adds the tileset as one undo step, and selects it.
void openTilesetDialog(OpenLevel& open, QWidget* parent);

/// Asks for an image file, and calls `use` unless the designer cancels.
void browseForImage(QWidget* parent, const Document& document, const std::function<void(const std::string&)>& use,
                    bool orTileset = false);

/// A tileset's image as the level's file spells it, and back. Reading throws EditRefused.
QString shownImage(const std::string& image, const Document& document);
std::string typedImage(const QString& typed, const Document& document);

} // namespace navkiln
