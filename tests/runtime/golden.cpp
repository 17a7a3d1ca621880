// Plays seeded games through the whole interface, and hashes every status, message and number that comes back. The hash
// must be the same with every compiler, processor and build, with or without exceptions. Usage: navkiln_golden
// format-1-prepared.nav
//
// A change that gives other results changes the hash. Take the new one only if that is meant, since it parts the
// players of a lockstep game who have different releases.
#include "random_game.h"

#include <cinttypes>
#include <cstdio>
#include <cstring>

// NOLINTBEGIN(modernize-*): C++11, as a game may be.
namespace {

using namespace navkiln::api;
using navkiln::test::Dice;
using navkiln::test::GameMap;

constexpr uint64_t goldenHash = 0x80A9E45F83A46FDA;

/// FNV-1a, over whole numbers.
class Hash {
public:
    uint64_t value() const { return value_; }

    void addBits(uint64_t bits) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            value_ = (value_ ^ (bits >> shift & 255U)) * 1099511628211U;
        }
    }
    void add(double number) {
        uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        addBits(bits);
    }
    void add(Point point) {
        add(point.x);
        add(point.y);
    }
    void add(Cell cell) { add(Point{1.0 * cell.x, 1.0 * cell.y}); }
    void add(const Status& status) {
        add(status.code);
        for (const char letter : status.message) {
            addBits(static_cast<unsigned char>(letter));
        }
    }
    template <typename Item>
    void addAll(Span<Item> items) {
        for (const Item& item : items) {
            add(item);
        }
    }
    void add(const Path& path) {
        add(path.cost);
        addAll(path.walk());
        addAll(path.line());
    }
    void add(const navkiln_hit& hit) { add(hit.point); }
    void add(const navkiln_range& range) {
        addAll(Span<Cell>(range.cells, range.count));
        addAll(Span<double>(range.costs, range.count));
    }
    template <typename Value>
    void add(const Result<Value>& result) {
        add(static_cast<const Status&>(result));
        add(result.value);
    }
    void add(int32_t number) { addBits(static_cast<uint32_t>(number)); }

private:
    uint64_t value_ = 14695981039346656037U;
};

void ask(Hash& hash, const Level& level, Query& query, Cell from, Cell to) {
    for (int32_t method = NAVKILN_EXACT; method <= NAVKILN_MESH; ++method) {
        hash.add(query.findPath(from, to, {method, true, 1.5}));
    }
    hash.add(query.findPathTowards(from, to));
    hash.add(query.findPathToAny(from, {to, Cell{to.y, to.x}}));
    hash.add(query.findRange(from, 4));
    hash.add(query.castRay(level.centreOf(from), level.centreOf(to)));
    hash.add(query.randomCell(from, 7, 9));
    hash.add(query.wouldReach({Cell{from.x, to.y}}, {from}, to));
    hash.add(query.safeScale(NAVKILN_EUCLIDEAN));
}

void playGenerated(Hash& hash, int32_t topology) {
    Dice dice(static_cast<uint64_t>(topology) + 1);
    const GameMap map(dice, topology, NAVKILN_CORNERS_ONE);
    Level level = map.build();
    Query query = *level.createQuery();
    const Cell goal = *query.nearestStandable({20, 15});
    Field field = *query.buildField({goal});
    Field flight = *query.buildFleeField({goal}, 9);
    Replanner replanner = *level.createReplanner(goal);
    navkiln_crowd_options options = sized<navkiln_crowd_options>();
    options.avoidance = topology % 2;
    options.avoids_congestion = topology % 3 == 1 ? 1 : 0;
    Crowd crowd = *level.createCrowd(&options);

    for (int turn = 0; turn < 60; ++turn) {
        map.changeAtRandom(dice, level);
        hash.add(field.repair());
        const Cell from = map.anyCell(dice);
        const Cell to = map.anyCell(dice);
        Costs costs;
        if (turn % 3 == 0) {
            costs.terrains.push_back({"mud", 0.75});
            costs.addExtra(map.anyCell(dice), 3);
        }
        hash.add(query.setCosts(costs));
        ask(hash, level, query, from, to);
        hash.add(replanner.replan(from));
        hash.add(flight.sampleCell(from).next);

        const UnitId id = *crowd.add(level.centreOf(from), 0.25, 2 + turn % 3);
        hash.add(turn % 4 == 0 ? crowd.followPath(id, {to}) : crowd.follow(id, field));
        hash.add(crowd.step(0.125));
        const CrowdState state = *crowd.read();
        hash.addAll(state.allPositions());
        for (const navkiln_event& event : state.allEvents()) {
            hash.add(event.kind);
        }
    }
    const std::vector<uint8_t> saved = *level.saveChanges();
    for (const uint8_t byte : saved) {
        hash.addBits(byte);
    }
}

/// By C's streams, since WebAssembly has no <fstream>.
std::vector<char> bytesOf(const char* path) {
    std::vector<char> bytes(size_t{1} << 20U);
    std::FILE* file = std::fopen(path, "rb");
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    std::fclose(file);
    return bytes;
}

bool playFile(Hash& hash, const char* path) {
    const Result<Level> opened = Level::open(path);
    if (!opened) {
        std::puts(opened.message.c_str());
        return false;
    }
    std::vector<char> bytes = bytesOf(path);
    Level level = *opened;
    Query query = *level.createQuery();
    for (int32_t turn = 0; turn < 12; ++turn) {
        ask(hash, level, query, {turn % 3, 0}, {11 - turn, 2});
        hash.add(level.setCells({Cell{turn, turn % 4}}, turn % 2 == 0 ? "mud" : "floor"));
        hash.add(level.setDoor("gate", turn % 3 == 0));
        hash.add(level.checkRoute("patrol"));
    }

    // Mistakes.
    hash.add(level.setDoor("hatch", true));
    hash.add(level.setCells({Cell{-1, 0}}, "mud"));
    hash.add(level.setFence({0, 0}, 9, NAVKILN_BARS_BOTH));
    hash.add(level.restoreChanges({1, 2, 3}));
    hash.add(query.continuePath(1));
    hash.add(static_cast<const Status&>(level.createQuery("nobody")));
    hash.add(Level::open("").code);
    for (size_t size = 1; size < 40; ++size) {
        hash.add(static_cast<const Status&>(Level::openMemory(bytes.data(), size)));
    }
    bytes[bytes.size() / 2] ^= 1;
    hash.add(static_cast<const Status&>(Level::openMemory(bytes.data(), bytes.size())));
    return true;
}

} // namespace

int main(int argc, char** argv) {
    Hash hash;
    for (int32_t topology = NAVKILN_SQUARE4; topology <= NAVKILN_HEX_EVEN_Q; ++topology) {
        playGenerated(hash, topology);
    }
    const bool isRead = playFile(hash, argc > 1 ? argv[1] : "");
    std::printf("the hash is 0x%016" PRIX64 ", and should be 0x%016" PRIX64 "\n", hash.value(), goldenHash);
    return isRead && hash.value() == goldenHash ? 0 : 1;
}
// NOLINTEND(modernize-*)
