#include "core/formats/import/ldtk_project.h"

#include "core/formats/files.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"
#include "core/text/wording.h"

#include <QRegularExpression>

namespace navkiln {

std::vector<std::pair<std::string, Fields>> ldtkLevelsOf(const Fields& project) {
    std::vector<Fields> worlds = project.list("worlds");
    const bool hasSeveral = worlds.size() > 1;
    worlds.push_back(project);
    std::vector<std::pair<std::string, Fields>> levels;
    for (const Fields& world : worlds) {
        for (const Fields& level : world.list("levels")) {
            levels.emplace_back((hasSeveral ? world.text("identifier") + "/" : "") + level.text("identifier"), level);
        }
    }
    if (levels.empty()) {
        project.fail("this is no LDtk project, or it has no levels");
    }
    return levels;
}

LdtkFile ldtkFile(const QString& path, SourceCache& cache) {
    return cache.remember("ldtk " + path, [&] {
        static const QRegularExpression iid(R"re("iid"\s*:\s*"([^"]*)")re");
        const std::string text = readFile(path);
        return LdtkFile{Fields::parse(text, path),
                        std::make_shared<const std::map<std::string, int>>(linesOfCaptures(text, iid))};
    });
}

Fields ldtkLevelNamed(const Fields& project, const std::string& name) {
    std::vector<std::string> names;
    std::vector<Fields> matches;
    for (const auto& [full, level] : ldtkLevelsOf(project)) {
        names.push_back(full);
        if (name.empty() || full == name || level.text("identifier") == name) {
            matches.push_back(level);
        }
    }
    if (matches.size() != 1) {
        project.fail((matches.empty() ? "there is no level named " + shown(name) : "choose one level") +
                     "; the project has " + nameList(names));
    }
    return matches.front();
}

std::vector<std::string> listLdtkLevels(const QString& path) {
    std::vector<std::string> names;
    for (const auto& [name, level] : ldtkLevelsOf(Fields::parse(readFile(path), path))) {
        names.push_back(name);
    }
    return names;
}

std::vector<LdtkPlacement> ldtkLayout(const QString& path, SourceCache& cache) {
    const Fields project = ldtkFile(path, cache).root;
    std::vector<Fields> worlds = project.list("worlds");
    worlds.push_back(project);
    const auto named = ldtkLevelsOf(project);
    std::vector<LdtkPlacement> placements;
    for (int world = 0; world < std::ssize(worlds); ++world) {
        const std::string layout = worlds[world].text("worldLayout");
        // In a linear layout the levels follow each other, and have no coordinates.
        QPoint next;
        for (const Fields& level : worlds[world].list("levels")) {
            const auto pixels = [&](const char* key) { return level.whole(key, -mostLdtkPixels, mostLdtkPixels, 0); };
            placements.push_back({named[placements.size()].first,
                                  layout.starts_with("Linear") ? next : QPoint(pixels("worldX"), pixels("worldY")),
                                  {world, pixels("worldDepth")}});
            next += layout == "LinearVertical" ? QPoint(0, pixels("pxHei")) : QPoint(pixels("pxWid"), 0);
            next = {std::min(next.x(), mostLdtkPixels), std::min(next.y(), mostLdtkPixels)};
        }
    }
    return placements;
}

} // namespace navkiln
