#pragma once

#include "core/level/cell_set.h"
#include "core/level/edits/motion.h"
#include "core/level/objects.h"

// Edits to classes, and to several markers at once. They throw EditRefused.

namespace navkiln {

/// Named after its class, and with that class's kind, size and reach. The layer may be empty.
EntryRef addObject(Level& level, const std::string& className, const std::string& layer, Cell cell);

/// Gives the marker what a new one of its class starts with.
void takeClassDefaults(const Level& level, Marker& marker);

/// An absent value goes back to the default.
void setFieldValue(const Level& level, Marker& marker, const ClassField& field, const Property& value);

/// Returns its name.
std::string addClassField(ObjectClass& objectClass, FieldType type);
/// The values of the level's markers follow.
void renameClassField(Level& level, const std::string& className, int index, const std::string& name);
void removeClassField(Level& level, const std::string& className, int index);

/// Takes the cells that the marker's fields name to others, or drops them.
void moveFieldCells(const Level& level, Marker& marker, const std::function<std::optional<Cell>(Cell)>& move);

/// The names of the markers that tools may take, and that touch the box.
std::vector<std::string> markersTouching(const Level& level, CellRect box);

/// Where a motion takes a marker's cells. An area covers the box around its corners.
CellRect movedBox(const Marker& marker, const Motion& motion);

/// Returns false, and changes nothing, if one would leave the map. Those that are locked stay.
bool moveMarkers(Level& level, const std::vector<std::string>& names, const Motion& motion);

void removeMarkers(Level& level, const std::vector<std::string>& names);

} // namespace navkiln
