#include "core/runtime/live/saved_changes.h"

#include "core/runtime/calls/arguments.h"
#include "core/runtime/file/nav_cursor.h"
#include "core/runtime/file/nav_writer.h"

namespace navkiln::runtime {
namespace {

constexpr std::string_view saveMagic = "NKSAV\r\n\x1A";
constexpr std::uint32_t saveVersion = 1;
constexpr std::size_t saveHeaderBytes = 16;

class SaveWriter : public nav::Writer {
public:
    void writeBody(const nav::File& file, const Differences& differences) {
        text(file.name);
        u32(toWire(file.shape.topology));
        cell({file.shape.width, file.shape.height});

        std::map<std::string_view, std::vector<Cell>> painted;
        for (const auto& [place, terrain] : differences.terrain) {
            painted[file.terrains[terrain].name].push_back(place);
        }
        list(painted, [&](const auto& terrain) {
            text(terrain.first);
            cells(terrain.second);
        });
        list(differences.fences, [&](const auto& fence) {
            cell(fence.first);
            u32(fence.second);
        });
        list(differences.closedDoors, [&](std::size_t door) { text(file.doors[door].name); });
        list(differences.links, [&](const auto& change) {
            const auto& [name, link] = change;
            text(name);
            u32(link ? 1 : 0);
            if (link) {
                linkEnds(*link);
            }
        });
    }
};

bool isSoundSave(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < saveHeaderBytes || std::memcmp(bytes.data(), saveMagic.data(), saveMagic.size()) != 0) {
        return fail(NAVKILN_DAMAGED, {"these bytes are not from navkiln_save_changes"});
    }
    nav::Cursor header(bytes.subspan(saveMagic.size()), "its header", "save");
    if (const auto found = header.read<std::uint32_t>(); found != saveVersion) {
        return fail(NAVKILN_UNSUPPORTED, {"the save is in format ", std::to_string(found),
                                          ", but this runtime reads format ", std::to_string(saveVersion)});
    }
    return header.read<std::uint32_t>() == nav::checksum(bytes.subspan(saveHeaderBytes)) ||
           fail(NAVKILN_DAMAGED, {"the save is damaged: its checksum is wrong"});
}

} // namespace

std::vector<std::uint8_t> saveChanges(const nav::File& file, const Differences& differences) {
    SaveWriter body;
    body.writeBody(file, differences);
    nav::Writer whole;
    whole.raw(saveMagic);
    whole.u32(saveVersion);
    whole.u32(nav::checksum(body.bytes));
    whole.raw(body.bytes);
    return std::move(whole.bytes);
}

std::optional<Differences> readChanges(const nav::File& file, std::span<const std::uint8_t> bytes) {
    if (!isSoundSave(bytes)) {
        return std::nullopt;
    }
    nav::Cursor in(bytes.subspan(saveHeaderBytes), "its body", "save");
    const std::string_view name = in.text();
    const GridShape shape{in.choice<Topology>(), in.read<std::int32_t>(), in.read<std::int32_t>()};
    if (in.isSound() &&
        (name != file.name || shape.topology != file.shape.topology || shape.bounds() != file.shape.bounds())) {
        fail(NAVKILN_INVALID_ARGUMENT, {"the save is for another level: \"", name, "\", ", nameOf(shape.topology), ", ",
                                        std::to_string(shape.width), " by ", std::to_string(shape.height)});
        return std::nullopt;
    }

    Differences saved;
    bool areNamesKnown = true;
    const auto indexOf = [&](const auto& entries, const char* kind) {
        std::size_t index = 0;
        const std::string_view wanted = in.text();
        areNamesKnown = areNamesKnown && in.isSound() && isNamed(entries, kind, terminated(wanted), index);
        return index;
    };
    in.list([&] {
        const auto terrain = static_cast<std::uint8_t>(indexOf(file.terrains, "terrain"));
        in.list([&] { saved.terrain.emplace_back(in.cell(file.shape), terrain); });
    });
    in.list([&] {
        const Cell cell = in.cell(file.shape);
        saved.fences.emplace_back(cell, static_cast<std::uint8_t>(in.whole(0, (1U << sideCount(shape.topology)) - 1)));
    });
    in.list([&] { saved.closedDoors.push_back(indexOf(file.doors, "door")); });
    in.list([&] {
        std::optional<LinkSpec>& link = saved.links[in.text()];
        link = in.whole(0, 1) == 1 ? std::optional(in.linkEnds(file.shape)) : std::nullopt;
    });
    return areNamesKnown && in.isSound() ? std::optional(std::move(saved)) : std::nullopt;
}

} // namespace navkiln::runtime
