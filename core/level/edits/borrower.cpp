#include "core/level/edits/borrower.h"

#include "core/level/edits/new_entry.h"

namespace navkiln {
Borrower::Borrower(Level& level, const Level& lender) : level_(level), lender_(lender) {
    for (const Terrain& lent : lender.terrains) {
        terrains_.push_back(indexOfNamed(level.terrains, lent.name));
    }
    for (const Tileset& lent : lender.tilesets) {
        int match = -1;
        for (int place = 0; place < std::ssize(level.tilesets); ++place) {
            if (level.tilesets[place].cut() == lent.cut() && (match < 0 || level.tilesets[place].name == lent.name)) {
                match = place;
            }
        }
        tilesets_.push_back(match);
    }
    for (const TileLayer& lent : lender.tileLayers) {
        layers_.push_back(indexOfNamed(level.tileLayers, lent.name));
    }
}

std::uint8_t Borrower::terrain(int lent) {
    if (terrains_[lent] < 0) {
        Terrain copy = lender_.terrains[lent];
        copy.glyph = freeGlyph(level_, copy.glyph);
        addEntry(level_, Section::Terrains);
        // It is in place before its art is followed, since that may lead back to it.
        terrains_[lent] = static_cast<int>(level_.terrains.size()) - 1;
        level_.terrains.back() = copy;
        if (copy.art) {
            const int sheet = tileset(indexOfNamed(lender_.tilesets, copy.art->tileset));
            copy.art->tileset = level_.tilesets[sheet].name;
            if (!copy.art->under.empty()) {
                terrain(indexOfNamed(lender_.terrains, copy.art->under));
            }
            std::erase_if(copy.art->joins, [&](const std::string& name) { return !findNamed(level_.terrains, name); });
            level_.terrains[terrains_[lent]] = copy;
        }
    }
    return static_cast<std::uint8_t>(terrains_[lent]);
}

Tile Borrower::tile(Tile lent) {
    return lent.empty() ? lent : Tile(tileset(lent.tileset()), lent.index(), lent.flips());
}

int Borrower::layer(int lent, bool needed) {
    if (layers_[lent] < 0 && needed) {
        addEntry(level_, Section::TileLayers);
        level_.tileLayers.back().name = lender_.tileLayers[lent].name;
        layers_[lent] = static_cast<int>(level_.tileLayers.size()) - 1;
    }
    return layers_[lent];
}

int Borrower::tileset(int lent) {
    if (tilesets_[lent] < 0) {
        Tileset copy = lender_.tilesets[lent];
        std::erase_if(copy.terrains, [&](const auto& carried) { return !findNamed(level_.terrains, carried.second); });
        requireRoom(level_, Section::Tilesets);
        copy.name = freeName(level_, Section::Tilesets, copy.name);
        level_.tilesets.push_back(std::move(copy));
        tilesets_[lent] = static_cast<int>(level_.tilesets.size()) - 1;
    }
    return tilesets_[lent];
}

} // namespace navkiln
