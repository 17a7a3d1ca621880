#include "app/editor/window/samples.h"

#include <QDir>

namespace navkiln {

const std::vector<LevelFile>& samples() {
    static const std::vector<LevelFile> all = [] {
        std::vector<LevelFile> files;
        for (const QFileInfo& entry : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name)) {
            files.push_back(readLevelFile(entry.filePath()));
            files.back().path.clear();
        }
        return files;
    }();
    return all;
}

} // namespace navkiln
