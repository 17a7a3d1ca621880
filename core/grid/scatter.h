#pragma once

#include "core/grid/cell.h"

namespace navkiln {

/// A number that is the same for a cell on every run, with no visible pattern. Each `seed` gives other numbers.
constexpr unsigned scatterOf(Cell cell, unsigned seed = 0) {
    unsigned mixed =
        static_cast<unsigned>(cell.x) * 0x9E3779B1U ^ static_cast<unsigned>(cell.y) * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    mixed = (mixed ^ mixed >> 15U) * 0x2C1B3C6DU;
    return mixed >> 12U;
}

} // namespace navkiln
