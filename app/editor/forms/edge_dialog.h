#pragma once

#include "app/editor/document/open_level.h"

#include <QIcon>
#include <QWidget>

namespace navkiln {

/// Lets the designer mark which sides and corners of a tileset's tiles show which terrain. Each change is an undo step.
/// `terrain`, which may be empty, takes its art from there and is the first to be marked.
void openEdgeDialog(OpenLevel& open, const std::string& tileset, const std::string& terrain, QWidget* parent);

/// A colour of an edge set, as lists show it.
struct ListedInk {
    EdgeInk ink;
    QString title;
    QIcon swatch;
};
std::vector<ListedInk> listedInks(const Tileset& tileset);

} // namespace navkiln
