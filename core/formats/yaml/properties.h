#pragma once

#include "core/formats/yaml/node.h"

namespace navkiln::yaml {

Property propertyOf(const Node& node);
Node propertyNode(const Property& property);

} // namespace navkiln::yaml
