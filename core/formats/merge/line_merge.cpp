#include "core/formats/merge/line_merge.h"

#include <array>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace navkiln {
namespace {

/// Lines [from, to) of one text stand where the other has `lines`.
struct Hunk {
    std::size_t from = 0;
    std::size_t to = 0;
    std::span<const std::string_view> lines;
};

/// After a difference, the texts are taken to agree again at the nearest line that both have. Nearly every line of a
/// level is unique, so nothing cleverer is needed.
std::vector<Hunk> hunksBetween(const Lines& before, const Lines& after) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> places;
    for (std::size_t place = 0; place < after.size(); ++place) {
        places[after[place]].push_back(place);
    }
    std::vector<Hunk> hunks;
    for (std::size_t old = 0, fresh = 0; old < before.size() || fresh < after.size(); ++old, ++fresh) {
        std::pair nearest(before.size(), after.size());
        for (std::size_t tried = old; tried < before.size() && tried + fresh < nearest.first + nearest.second;
             ++tried) {
            const std::vector<std::size_t>& same = places[before[tried]];
            const auto next = std::ranges::lower_bound(same, fresh);
            if (next != same.end() && tried + *next < nearest.first + nearest.second) {
                nearest = {tried, *next};
            }
        }
        if (nearest != std::pair(old, fresh)) {
            hunks.push_back({old, nearest.first, std::span(after).subspan(fresh, nearest.second - fresh)});
        }
        std::tie(old, fresh) = nearest;
    }
    return hunks;
}

/// A block of changed lines as one hunk a line, so that neighbouring edits do not count as touching.
std::vector<Hunk> splitByLine(const std::vector<Hunk>& hunks) {
    std::vector<Hunk> parts;
    for (const Hunk& hunk : hunks) {
        if (hunk.to - hunk.from != hunk.lines.size()) {
            parts.push_back(hunk);
            continue;
        }
        for (std::size_t line = 0; line < hunk.lines.size(); ++line) {
            parts.push_back({hunk.from + line, hunk.from + line + 1, hunk.lines.subspan(line, 1)});
        }
    }
    return parts;
}

void appendLines(std::string& text, std::span<const std::string_view> lines) {
    for (const std::string_view line : lines) {
        text += text.empty() || text.ends_with('\n') ? "" : "\n";
        text += line;
    }
}

void appendConflict(std::string& text, std::span<const std::string_view> ours, std::span<const std::string_view> theirs,
                    std::string_view eol) {
    const auto appendMarker = [&](std::string_view marker) {
        appendLines(text, std::array{marker});
        text += eol;
    };
    appendMarker("<<<<<<< ours");
    appendLines(text, ours);
    appendMarker("=======");
    appendLines(text, theirs);
    appendMarker(">>>>>>> theirs");
}

/// Lines [from, to) of the base, with the hunks, which are in order and lie among them.
Lines patched(const Lines& base, std::size_t from, std::size_t to, std::span<const Hunk> hunks) {
    Lines lines;
    const auto add = [&](std::span<const std::string_view> more) {
        lines.insert(lines.end(), more.begin(), more.end());
    };
    for (const Hunk& hunk : hunks) {
        add(std::span(base).subspan(from, hunk.from - from));
        add(hunk.lines);
        from = hunk.to;
    }
    add(std::span(base).subspan(from, to - from));
    return lines;
}

/// One side's hunks, taken a group at a time.
struct HunkQueue {
    std::vector<Hunk> hunks;
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t nextLine() const { return end < hunks.size() ? hunks[end].from : SIZE_MAX; }
    std::span<const Hunk> takeGroup() {
        const std::size_t start = std::exchange(first, end);
        return std::span(hunks).subspan(start, end - start);
    }
};

} // namespace

std::string mergeLines(std::string_view base, std::string_view ours, std::string_view theirs) {
    const Lines baseLines = splitLines(base);
    const Lines ourLines = splitLines(ours);
    const Lines theirLines = splitLines(theirs);
    const std::vector<Hunk> ourHunks = splitByLine(hunksBetween(baseLines, ourLines));
    std::vector<Hunk> hunks = ourHunks;
    for (const Hunk& hunk : splitByLine(hunksBetween(baseLines, theirLines))) {
        const auto meets = [&](const Hunk& our) {
            return (our.from < hunk.to && hunk.from < our.to) ||
                   (our.from == hunk.from && std::ranges::equal(our.lines, hunk.lines));
        };
        const auto first = std::ranges::lower_bound(ourHunks, hunk.from, {}, &Hunk::to);
        const auto end = std::ranges::upper_bound(first, ourHunks.end(), hunk.to, {}, &Hunk::from);
        if (std::none_of(first, end, meets)) {
            hunks.push_back(hunk);
        }
    }
    std::ranges::stable_sort(hunks, {}, [](const Hunk& hunk) { return std::pair(hunk.from, hunk.to); });
    std::string text;
    appendLines(text, patched(baseLines, 0, baseLines.size(), hunks));
    return text;
}

MarkedText mergeLinesWithMarkers(std::string_view base, std::string_view ours, std::string_view theirs,
                                 std::string_view eol) {
    const Lines baseLines = splitLines(base);
    const Lines ourLines = splitLines(ours);
    const Lines theirLines = splitLines(theirs);
    HunkQueue our{hunksBetween(baseLines, ourLines)};
    HunkQueue their{hunksBetween(baseLines, theirLines)};
    const auto nearer = [&]() -> HunkQueue& { return our.nextLine() <= their.nextLine() ? our : their; };
    MarkedText merged;
    std::size_t done = 0;
    std::size_t line = 1;
    while (nearer().nextLine() != SIZE_MAX) {
        const std::size_t from = nearer().nextLine();
        appendLines(merged.text, std::span(baseLines).subspan(done, from - done));
        line += from - done;
        for (done = from; nearer().nextLine() <= done;) {
            HunkQueue& side = nearer();
            done = std::max(done, side.hunks[side.end++].to);
        }
        const Lines old = patched(baseLines, from, done, {});
        const Lines mine = patched(baseLines, from, done, our.takeGroup());
        const Lines yours = patched(baseLines, from, done, their.takeGroup());
        if (mine == old || yours == old || mine == yours) {
            const Lines& taken = mine == old ? yours : mine;
            appendLines(merged.text, taken);
            line += taken.size();
        } else {
            appendConflict(merged.text, mine, yours, eol);
            merged.conflictLines.push_back(static_cast<int>(line));
            line += mine.size() + yours.size() + 3;
        }
    }
    appendLines(merged.text, std::span(baseLines).subspan(done));
    return merged;
}

std::string withConflictMarkers(std::string_view ours, std::string_view theirs, std::string_view eol) {
    const Lines ourLines = splitLines(ours);
    const Lines theirLines = splitLines(theirs);
    std::string text;
    std::size_t done = 0;
    for (const Hunk& hunk : hunksBetween(ourLines, theirLines)) {
        appendLines(text, std::span(ourLines).subspan(done, hunk.from - done));
        appendConflict(text, std::span(ourLines).subspan(hunk.from, hunk.to - hunk.from), hunk.lines, eol);
        done = hunk.to;
    }
    appendLines(text, std::span(ourLines).subspan(done));
    return text;
}

} // namespace navkiln
