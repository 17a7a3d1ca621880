#pragma once

#include "core/runtime/live/game_field.h"
#include "core/runtime/live/game_query.h"

// The handles that several parts of the C interface share.

// NOLINTBEGIN(readability-identifier-naming): the C interface names them.
struct navkiln_field : navkiln::runtime::GameField {
    using GameField::GameField;
};

struct navkiln_level : navkiln::runtime::LiveLevel {
    navkiln_level(std::unique_ptr<const navkiln::nav::File> opened, const navkiln_open_options& options);

    std::vector<navkiln_field> fields;
    std::vector<navkiln::runtime::PathArrays> routes;
};

struct navkiln_query : navkiln::runtime::GameQuery {
    using GameQuery::GameQuery;
};
// NOLINTEND(readability-identifier-naming)
