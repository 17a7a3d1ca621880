#pragma once

#include "core/grid/cell.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace navkiln {

/// A 2D array whose copies share the chunks that neither has changed. A copy costs one reference count, which is what
/// makes a whole level cheap enough to be an undo step or a background job's snapshot.
template <typename T>
class SharedGrid {
public:
    static constexpr int chunkShift = 6;
    static constexpr int chunkSide = 1 << chunkShift;

    SharedGrid() = default;
    SharedGrid(int width, int height, T fill = {}) : width_(width), height_(height), columns_(chunksAcross(width)) {
        auto chunk = std::make_shared<Chunk>();
        chunk->fill(fill);
        chunks_ = std::make_shared<Table>(static_cast<std::size_t>(columns_) * chunksAcross(height), chunk);
    }

    int width() const { return width_; }
    int height() const { return height_; }
    CellRect bounds() const { return {0, 0, width_, height_}; }

    T at(Cell cell) const { return run(cell).front(); }

    void set(Cell cell, T value) {
        if (at(cell) != value) {
            *ownedRun(cell) = value;
        }
    }

    /// The values from `cell` rightwards that lie together in memory: at least one.
    std::span<const T> run(Cell cell) const {
        const int length = std::min(chunkSide - (cell.x & (chunkSide - 1)), width_ - cell.x);
        return {(*chunks_)[chunkIndex(cell)]->data() + indexInChunk(cell), static_cast<std::size_t>(length)};
    }

    /// Fills `values` from `start` rightwards.
    void read(Cell start, std::span<T> values) const {
        for (std::size_t done = 0; done < values.size();) {
            const auto piece = run({start.x + static_cast<int>(done), start.y});
            const std::size_t count = std::min(piece.size(), values.size() - done);
            std::copy_n(piece.begin(), count, values.begin() + done);
            done += count;
        }
    }

    /// Sets the values from `start` rightwards.
    void write(Cell start, std::span<const T> values) {
        for (std::size_t done = 0; done < values.size();) {
            const Cell cell{start.x + static_cast<int>(done), start.y};
            const auto piece = values.subspan(done, std::min(run(cell).size(), values.size() - done));
            if (!std::equal(piece.begin(), piece.end(), run(cell).begin())) {
                std::ranges::copy(piece, ownedRun(cell));
            }
            done += piece.size();
        }
    }

    /// Row-major.
    std::vector<T> flattened() const {
        std::vector<T> values(static_cast<std::size_t>(width_) * height_);
        for (int y = 0; y < height_; ++y) {
            read({0, y}, std::span(values).subspan(static_cast<std::size_t>(y) * width_, width_));
        }
        return values;
    }

    /// Replaces every value with `change(value)`.
    template <typename Change>
    void transform(Change change) {
        std::vector<T> row(width_);
        for (int y = 0; y < height_; ++y) {
            read({0, y}, row);
            std::ranges::transform(row, row.begin(), change);
            write({0, y}, row);
        }
    }

    /// A rectangle around the cells that differ. Shared chunks are not read.
    CellRect difference(const SharedGrid& other) const {
        if (bounds() != other.bounds()) {
            return bounds().united(other.bounds());
        }
        CellRect changed;
        for (std::size_t index = 0; chunks_ && chunks_ != other.chunks_ && index < chunks_->size(); ++index) {
            if ((*chunks_)[index] != (*other.chunks_)[index]) {
                changed = changed.united(differenceInChunk(other, static_cast<int>(index)));
            }
        }
        return changed;
    }

    friend bool operator==(const SharedGrid& a, const SharedGrid& b) { return a.difference(b).empty(); }

private:
    using Chunk = std::array<T, chunkSide * chunkSide>;
    using Table = std::vector<std::shared_ptr<Chunk>>;

    static int chunksAcross(int cells) { return (cells + chunkSide - 1) >> chunkShift; }
    static int indexInChunk(Cell cell) { return (cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1)); }
    int chunkIndex(Cell cell) const { return (cell.y >> chunkShift) * columns_ + (cell.x >> chunkShift); }

    template <typename Shared>
    static Shared& owned(std::shared_ptr<Shared>& pointer) {
        if (pointer.use_count() > 1) {
            pointer = std::make_shared<Shared>(*pointer);
        }
        // Orders our writes after the reads of a thread that has just dropped the other reference.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *pointer;
    }

    T* ownedRun(Cell cell) { return owned(owned(chunks_)[chunkIndex(cell)]).data() + indexInChunk(cell); }

    CellRect differenceInChunk(const SharedGrid& other, int index) const {
        const Cell corner{index % columns_ * chunkSide, index / columns_ * chunkSide};
        CellRect changed;
        for (int y = corner.y; y < std::min(corner.y + chunkSide, height_); ++y) {
            const auto ours = run({corner.x, y});
            if (!std::ranges::equal(ours, other.run({corner.x, y}))) {
                changed = changed.united({corner.x, y, corner.x + static_cast<int>(ours.size()), y + 1});
            }
        }
        return changed;
    }

    int width_ = 0;
    int height_ = 0;
    int columns_ = 0;
    std::shared_ptr<Table> chunks_;
};

} // namespace navkiln
