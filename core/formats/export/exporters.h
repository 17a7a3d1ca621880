#pragma once

#include "core/formats/export/exports.h"

#include <QImage>

namespace navkiln {

struct ExportRequest {
    const Level& level;
    const Bake* bake; ///< May be null or stale; a format that needs one then bakes for itself.
    QString path;
    Preparations preparations;
    std::string agent;               ///< Whose mesh to write.
    std::function<QImage()> picture; ///< Draws the level, which only the programs can. May throw Error.
    /// Asked before anything is written, when other files beside `path` would be replaced. Absent, it refuses.
    std::function<bool(const QStringList&)> mayReplace;
    std::vector<std::string>* notes = nullptr; ///< Gains a sentence for each thing that is not carried over as it was.
};

struct Exporter {
    const char* title;
    const char* extension;
    std::vector<ExportedFile> (*files)(const ExportRequest&);
    bool drawsText = false; ///< It needs a QGuiApplication.
    bool takesPreparations = false;
};

std::span<const Exporter> exporters();

/// By the file's extension. Throws FileError.
const Exporter& exporterFor(const QString& path);

/// Writes the file, and returns its path after those of any that it needs beside it; nothing when `mayReplace` refuses.
/// Throws FileError, BakeFailure and UnfitSearch.
QStringList exportLevel(const ExportRequest& request);

} // namespace navkiln
