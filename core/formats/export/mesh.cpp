#include "core/formats/export/exports.h"
#include "core/level/agent_grid.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace navkiln {
namespace {

struct MeshFace {
    std::vector<std::size_t> vertices;
    const Terrain* terrain = nullptr;
    double cost = 0;
    std::vector<NavMesh::Polygon> neighbours; ///< One for each of `edges`.
    std::vector<std::vector<Cell>> edges;     ///< The ends of each stretch by which it can be left.
    std::vector<std::string> doors;           ///< Shutting any of them takes the whole polygon away.
};

/// A mesh as other programs take it: shared vertices, and faces that name what they stand for.
struct IndexedMesh {
    IndexedMesh(const Level& level, const Agent& agent)
        : mesh(levelMesh(level, agent.name, agentGrid(level, agent.name))) {
        const auto covered = [&](Cell from) { return footprint(level.grid.topology, from, agent.size); };
        std::map<Cell, std::size_t> numbers;
        for (NavMesh::Polygon polygon = 0; polygon < mesh.boxes().size(); ++polygon) {
            const Terrain* terrain = &costliestTerrain(level, agent, covered(mesh.boxes()[polygon].topLeft()));
            MeshFace& face = faces.emplace_back(MeshFace{.terrain = terrain, .cost = mesh.costOf(polygon)});
            for (const Cell corner : mesh.outlineOf(polygon)) {
                const auto [entry, isNew] = numbers.try_emplace(corner, vertices.size());
                vertices.resize(vertices.size() + (isNew ? 1 : 0), corner);
                face.vertices.push_back(entry->second);
            }
            for (const std::uint32_t index : mesh.portalsOf(polygon)) {
                if (const NavMesh::Portal& portal = mesh.portals()[index]; portal.leadsOutOf(polygon)) {
                    face.neighbours.push_back(portal.beyond(polygon));
                    face.edges.push_back({portal.from, portal.to});
                }
            }
        }
        for (const Door& door : level.doors) {
            for (const Cell cell : door.cells) {
                for (const Cell standing : covered(cell - Cell{agent.size - 1, agent.size - 1})) {
                    noteDoor(standing, door.name);
                }
            }
        }
    }

    void noteDoor(Cell place, const std::string& name) {
        if (const auto polygon = mesh.polygonAt(place);
            polygon && std::ranges::count(faces[*polygon].doors, name) == 0) {
            faces[*polygon].doors.push_back(name);
        }
    }

    NavMesh mesh;
    std::vector<Cell> vertices;
    std::vector<MeshFace> faces;
};

/// OBJ has no quoting, so a name must be one plain word.
std::string objWord(const std::string& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_.-])");
    return QString::fromStdString(name).replace(unsafe, "_").toStdString();
}

} // namespace

void writeMesh(JsonWriter& json, const Level& level, const Agent& agent) {
    const IndexedMesh indexed(level, agent);
    json.member("vertices", indexed.vertices).key("polygons").beginArray();
    for (const MeshFace& face : indexed.faces) {
        json.beginObject()
            .member("vertices", face.vertices)
            .member("terrain", face.terrain->name)
            .member("cost", face.cost);
        if (indexed.mesh.grid().hasFences()) {
            json.member("edges", face.edges);
        }
        json.member("neighbours", face.neighbours).member("doors", face.doors).end();
    }
    json.end().key("links").beginArray();
    for (const NavMesh::Hop& hop : indexed.mesh.hops()) {
        json.beginObject().member("from", hop.move.from).member("to", hop.move.to).member("cost", hop.move.cost);
        json.member("from_polygon", hop.from).member("to_polygon", indexed.mesh.polygonAt(hop.move.to).value()).end();
    }
    json.end();
}

std::string meshObj(const Level& level, std::string_view agent) {
    const IndexedMesh indexed(level, agentNamed(level, agent));
    std::string text = "# A Navkiln navigation mesh. Y is up, and a unit is a cell. Polygons count from 0.\no " +
                       objWord(agentNamed(level, agent).name) + '\n';
    for (const Cell vertex : indexed.vertices) {
        text += "v " + std::to_string(vertex.x) + " 0 " + std::to_string(vertex.y) + '\n';
    }
    if (indexed.mesh.grid().hasFences()) {
        text += "# The level has fences: faces that touch are joined only at the edges that are listed.\n";
    }
    const Terrain* group = nullptr;
    for (std::size_t number = 0; const MeshFace& face : indexed.faces) {
        if (std::exchange(group, face.terrain) != face.terrain) {
            text += "g " + objWord(face.terrain->name) + '\n';
        }
        text += "# polygon " + std::to_string(number++) + " cost " + roundedText(face.cost, 9) + " neighbours";
        std::ranges::for_each(face.neighbours, [&](auto other) { text += ' ' + std::to_string(other); });
        std::ranges::for_each(face.doors, [&](const std::string& door) { text += " door " + objWord(door); });
        for (std::size_t index = 0; indexed.mesh.grid().hasFences() && index < face.edges.size(); ++index) {
            text += "\n# edge to " + std::to_string(face.neighbours[index]) + " from " +
                    cellText(face.edges[index][0]) + " to " + cellText(face.edges[index][1]);
        }
        text += "\nf";
        std::ranges::for_each(face.vertices, [&](auto vertex) { text += ' ' + std::to_string(vertex + 1); });
        text += '\n';
    }
    for (const NavMesh::Hop& hop : indexed.mesh.hops()) {
        text += "# link " + std::to_string(hop.from) + ' ' +
                std::to_string(indexed.mesh.polygonAt(hop.move.to).value()) + " cost " + roundedText(hop.move.cost, 9) +
                '\n';
    }
    return text;
}

} // namespace navkiln
