#include "app/editor/exchange/exchange_commands.h"

#include "app/editor/document/live_answers.h"
#include "app/editor/document/open_world.h"
#include "app/editor/exchange/import_dialog.h"
#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"
#include "app/render/painters/picture.h"
#include "app/render/text.h"
#include "core/formats/export/exporters.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScopeGuard>
#include <QVBoxLayout>

namespace navkiln {
namespace {

/// Absent when the designer cancels.
std::optional<Preparations> askForPreparations(QWidget& parent, bool allowsMesh) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Export for the game");
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new QLabel("The file holds the grid, fields and routes. Also prepare, for each agent:"));
    Preparations chosen;
    for (const auto& [preparation, title] :
         {std::pair(Preparation::Exact, "&Tables that speed up exact paths (32 to 48 bytes a cell)"),
          std::pair(Preparation::Hierarchy, "A waypoint &hierarchy, for long paths on large maps"),
          std::pair(Preparation::NavMesh, "A navigation &mesh, for free movement on a square grid")}) {
        auto* box = new QCheckBox(title);
        box->setObjectName("prepare-" + text(nameOf(preparation)));
        box->setEnabled(preparation != Preparation::NavMesh || allowsMesh);
        QObject::connect(box, &QCheckBox::toggled, &dialog, [&chosen, which = preparation] {
            if (chosen.erase(which) == 0) {
                chosen.insert(which);
            }
        });
        layout->addWidget(box);
    }
    layout->addWidget(dialogButtons(dialog, "Export"));
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

bool mayReplaceFiles(QWidget& parent, const QStringList& paths, const QString& noun, const QString& choice) {
    PlainMessage box(&parent, QMessageBox::Warning,
                     "The export will replace " + countText(paths.size(), noun) + " in that folder.",
                     "To keep what is there, cancel and choose another " + choice + ".");
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names),
                           [](const QString& path) { return QFileInfo(path).fileName(); });
    box.list(names);
    return box.choose({{QMessageBox::Cancel, "Cancel"}, {QMessageBox::Save, "&Replace"}}) == QMessageBox::Save;
}

} // namespace

std::optional<Level> importWithDialog(QWidget& parent, const QString& path, std::optional<Level> existing) {
    try {
        ImportDialog dialog(&parent, path, std::move(existing));
        return dialog.exec() == QDialog::Accepted ? std::optional(dialog.level()) : std::nullopt;
    } catch (const FileError& error) {
        ask(&parent, QMessageBox::Warning, "The map could not be imported.", error.what());
        return std::nullopt;
    }
}

void reimportWithDialog(QWidget& parent, OpenLevel& open) {
    if (const auto level = importWithDialog(parent, text(open.level().source->file), open.level())) {
        open.document().edit("Re-import", [&](Level& edited) { edited = *level; });
    }
}

void exportWithDialog(QWidget& parent, OpenLevel& open) {
    QStringList filters;
    for (const Exporter& exporter : exporters()) {
        filters << QString("%1 (*.%2)").arg(exporter.title, exporter.extension);
    }
    const QFileInfo own(open.document().path());
    QFileDialog dialog(&parent, "Export the level", own.path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(exporters().front().extension);
    dialog.selectFile(own.completeBaseName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(exporters()[filters.indexOf(filter)].extension);
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Choices& choices = open.choices();
    PictureOptions picture{.look = {.style = choices.style,
                                    .agent = choices.overlay.agent,
                                    .grid = choices.showGrid,
                                    .fences = choices.showFences},
                           .overlay = choices.overlay};
    std::ranges::transform(open.answers().routes(), std::back_inserter(picture.routes), &RouteLine::name);
    try {
        const QString path = dialog.selectedFiles().front();
        const auto preparations = exporterFor(path).takesPreparations
                                      ? askForPreparations(parent, whyNoMesh(open.level().grid).empty())
                                      : Preparations();
        if (!preparations) {
            return;
        }
        std::vector<std::string> notes;
        const QStringList paths = exportLevel(
            {open.level(), open.document().bake().get(), path, *preparations, picture.overlay.agent,
             [&] { return drawPicture(open.level(), picture); },
             [&](const QStringList& others) { return mayReplaceFiles(parent, others, "other file", "name"); }, &notes});
        if (paths.empty()) {
            return;
        }
        if (!notes.empty()) {
            ask(&parent, QMessageBox::Information, "The level was exported, with notes.", textsOf(notes).join("\n\n"));
        }
        emit open.announced(
            "Exported " + QFileInfo(paths.last()).fileName() +
            (paths.size() > 1 ? ", with " + countText(paths.size() - 1, "image") + " beside it." : "."));
    } catch (const Error& error) {
        ask(&parent, QMessageBox::Warning, "The level could not be exported.", error.what());
    }
}

void exportWithDialog(QWidget& parent, OpenWorld& open) try {
    if (!open.reading().errors.empty()) {
        throw FileError(open.reading().errors.front());
    }
    // A copy, since the files may be read again while a dialog is open.
    const World world = open.world();
    const QString folder =
        QFileDialog::getExistingDirectory(&parent, "Export a .nav file for each level", QFileInfo(open.path()).path());
    if (folder.isEmpty()) {
        return;
    }
    const QStringList paths = navPathsOf(world, folder);
    QStringList replaced = paths;
    replaced.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const bool allowsMesh = std::ranges::all_of(
        world.levels, [](const WorldLevel& member) { return whyNoMesh(member.level->grid).empty(); });
    const auto preparations = askForPreparations(parent, allowsMesh);
    if (preparations && (replaced.isEmpty() || mayReplaceFiles(parent, replaced, "file", "folder"))) {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
        writeNavFiles(world, folder, *preparations);
        emit open.announced("Exported " + countText(paths.size(), ".nav file") + " into " +
                            QDir::toNativeSeparators(folder) + ".");
    }
} catch (const Error& error) {
    ask(&parent, QMessageBox::Warning, "The world could not be exported.", error.what());
}

QString openableFilter() {
    QString patterns;
    QString filters;
    for (const Importer& importer : importers) {
        patterns += ' ' + QString(importer.patterns);
        filters += QString(";;%1 (%2)").arg(capitalised(importer.title), importer.patterns);
    }
    return "Levels, worlds and maps (*.yaml *.yml" + patterns + ");;Levels and worlds (*.yaml *.yml)" + filters +
           ";;All files (*)";
}

} // namespace navkiln
