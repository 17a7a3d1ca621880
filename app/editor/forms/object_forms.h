#pragma once

#include "app/editor/document/choices.h"
#include "app/editor/forms/key_rows.h"

namespace navkiln {

/// The rows, after the name, of one marker or of several. They depend on fieldsInCommon().
void fillMarkerForm(Form& form, const std::vector<int>& indices);

/// The fields of the markers' class; none if they differ in class.
std::vector<ClassField> fieldsInCommon(const Level& level, const std::vector<int>& indices);

void fillClassForm(Form& form, KeyRows& rows, int index);

/// Gives a class the picked tiles, of which there is at least one, as its sprite.
void useAsSprite(ObjectClass& objectClass, const TileBlock& picked);

} // namespace navkiln
