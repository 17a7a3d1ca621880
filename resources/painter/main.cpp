#include "core/level/art/meadow_sheet.h"
#include "resources/painter/sheet.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace navkiln;
    if (argc != 2) {
        std::cerr << "usage: paint_tilesets FOLDER\n";
        return 2;
    }
    for (const Topology topology : {Topology::Square8, Topology::HexOddR, Topology::HexOddQ}) {
        const std::string file = std::string(argv[1]) + '/' + std::string(meadow::sheetFor(topology).name) + ".png";
        if (!painter::paintSheet(topology).save(QString::fromLocal8Bit(file.c_str()))) {
            std::cerr << file << ": cannot be written\n";
            return 2;
        }
    }
    return 0;
}
