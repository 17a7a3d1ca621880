#include "core/runtime/live/change_log.h"

#include <algorithm>

namespace navkiln::runtime {

void ChangeLog::touch(Cell cell) {
    if (const int block = blocks_.clusterOf(cell); touched_.empty() || touched_.back().first != block) {
        touched_.emplace_back(block, CellRect());
    }
    touched_.back().second = touched_.back().second.united(CellRect::spanning(cell, cell));
}

void ChangeLog::mergeTouched() {
    std::ranges::sort(touched_, {}, &std::pair<int, CellRect>::first);
    std::size_t kept = 0;
    for (const auto& [block, area] : touched_) {
        if (kept > 0 && touched_[kept - 1].first == block) {
            touched_[kept - 1].second = touched_[kept - 1].second.united(area);
        } else {
            touched_[kept++] = {block, area};
        }
    }
    touched_.resize(kept);
}

void ChangeLog::makeRoom() {
    recent_.resize(mostRecent);
    lastChange_.resize(blocks_.count());
}

void ChangeLog::commit() {
    mergeTouched();
    for (const auto& [block, area] : touched_) {
        recent_[version_ % mostRecent] = area;
        lastChange_[block] = ++version_;
    }
    touched_.clear();
}

void ChangeLog::since(Version version, std::vector<CellRect>& edited) const {
    edited.clear();
    if (version_ - version <= mostRecent) {
        for (; version < version_; ++version) {
            edited.push_back(recent_[version % mostRecent]);
        }
        return;
    }
    for (int block = 0; block < blocks_.count(); ++block) {
        if (lastChange_[block] > version) {
            edited.push_back(blocks_.boxOf(block));
        }
    }
}

std::vector<CellRect> ChangeLog::rectanglesOver(const GridShape& shape, std::span<const Cell> cells) {
    ChangeLog log(shape);
    std::ranges::for_each(cells, [&](Cell cell) { log.touch(cell); });
    log.mergeTouched();
    std::vector<CellRect> areas(log.touched_.size());
    std::ranges::transform(log.touched_, areas.begin(), &std::pair<int, CellRect>::second);
    return areas;
}

} // namespace navkiln::runtime
