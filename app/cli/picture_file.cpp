#include "app/cli/picture_file.h"

#include "app/cli/output/headless_gui.h"
#include "core/formats/images/png.h"
#include "core/level/schema/paths.h"

#include <QDir>
#include <QFileInfo>

namespace navkiln::cli {

Parameter pictureParameter(const std::string& subject) {
    return {"-o,--output", "FILE", "Also draw " + subject + " as FILE.png"};
}

void requirePictureName(const Arguments& arguments, const LevelFile& file) {
    if (!arguments.has("--output")) {
        return;
    }
    const QString output = arguments.path("--output");
    if (!output.endsWith(".png", Qt::CaseInsensitive)) {
        throw UsageError("--output must name a .png file");
    }
    const auto identity = [](const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
    };
    std::set<std::string> used = schema::pathsIn(file.level);
    used.insert(file.path.toStdString());
    const QString target = identity(output);
    if (std::ranges::any_of(used, [&](const auto& path) { return identity(QString::fromStdString(path)) == target; })) {
        throw FileError(output, 0,
                        "the level " + file.path.toStdString() +
                            " needs this file; choose another name for the picture");
    }
}

void writePicture(const Arguments& arguments, const std::function<QImage()>& draw) {
    if (arguments.has("--output")) {
        const HeadlessGui gui;
        writeFile(arguments.path("--output"), encodePng(draw()));
    }
}

} // namespace navkiln::cli
