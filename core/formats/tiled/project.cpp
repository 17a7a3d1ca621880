#include "core/formats/tiled/project.h"

#include "core/formats/files.h"
#include "core/formats/text.h"
#include "core/formats/tiled/tiled_document.h"

namespace navkiln::tiled {
namespace {

bool holds(const Fields& project, const QString& map) {
    const QDir folder = QFileInfo(project.file()).absoluteDir();
    const QJsonArray folders = project.object()["folders"].toArray();
    return folders.isEmpty() || std::ranges::any_of(folders, [&](const QJsonValue& name) {
               return map.startsWith(resolvedPath(folder, name.toString()) + '/');
           });
}

std::optional<Fields> projectOf(const QString& map) {
    constexpr int mostFoldersUp = 6;
    QDir folder = QFileInfo(map).absoluteDir();
    for (int up = 0; up <= mostFoldersUp && (up == 0 || folder.cdUp()); ++up) {
        for (const QFileInfo& file : folder.entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name)) {
            if (Fields project = Fields::parse(readFile(file.filePath()), file.filePath());
                holds(project, QDir::cleanPath(QFileInfo(map).absoluteFilePath()))) {
                return project;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Project::Project(const QString& map, SourceMap& source) : source_(source) {
    const std::optional<Fields> project =
        source.cache->remember("project " + QFileInfo(map).absolutePath(), [&] { return projectOf(map); });
    for (const Fields& type : project ? project->list("propertyTypes") : std::vector<Fields>()) {
        if (type.text("type") == "class") {
            classes_.emplace(type.text("name"), type);
        }
    }
}

QJsonObject Project::defaultsOf(const std::string& className, int depth) const {
    constexpr int deepest = 4; // A class may hold itself.
    const auto found = classes_.find(className);
    if (found == classes_.end() || depth > deepest) {
        return {};
    }
    if (!source_.otherFiles.contains(found->second.file())) {
        source_.otherFiles << found->second.file();
    }
    QJsonObject defaults;
    for (const Fields& member : found->second.list("members")) {
        if (member.text("type") == "class") {
            defaults[member.object()["name"].toString()] = defaultsOf(member.text("propertyType"), depth + 1);
        }
    }
    return overlaid(defaults, tiled::propertiesOf({{{"properties", found->second.object()["members"]}}, {}}));
}

QJsonObject Project::propertiesOf(const Fields& owner, const std::string& className) const {
    QJsonObject defaults = defaultsOf(className);
    for (const Fields& property : classes_.empty() ? std::vector<Fields>() : owner.list("properties")) {
        if (const QString name = property.object()["name"].toString();
            property.text("type") == "class" && !defaults.contains(name)) {
            defaults[name] = defaultsOf(property.text("propertytype"));
        }
    }
    return overlaid(defaults, tiled::propertiesOf(owner));
}

Reading readingOf(const Traits& traits, const Fields& owner, const QString& label) try {
    return navkiln::readingOf(traits, label);
} catch (const TextError& error) {
    owner.fail(error.what());
}

} // namespace navkiln::tiled
