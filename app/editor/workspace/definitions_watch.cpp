#include "app/editor/workspace/definitions_watch.h"

#include "app/editor/style/dialogs.h"
#include "core/formats/definitions.h"
#include "core/formats/files.h"

namespace navkiln {

DefinitionsWatch::DefinitionsWatch(OpenLevel& open, const Saver& saver, NoticeBar& notice)
    : open_(open), saver_(saver), notice_(notice) {
    constexpr int period = 500;
    connect(&timer_, &QTimer::timeout, this, &DefinitionsWatch::poll);
    timer_.start(period);
}

void DefinitionsWatch::poll() try {
    Document& document = open_.document();
    if (document.path().isEmpty() || document.isReadOnly() || isDesignerBusy() || saver_.isBusy()) {
        return;
    }
    const QDir folder = QFileInfo(document.path()).absoluteDir();
    const QFileInfo file(definitionsPathFor(folder));
    const std::tuple stamp(file.filePath(), file.size(), file.lastModified());
    // Not while there is something to redo, which a new step would discard.
    const bool isBehind = document.hasLeftDefinitions() && !document.undoStack().canRedo() && !hasComplained_;
    if (std::exchange(seen_, stamp) == stamp && !isBehind) {
        return;
    }
    if (const std::shared_ptr<const Definitions> definitions = findDefinitions(folder)) {
        document.adoptDefinitions(definitions->entries);
    }
    if (std::exchange(hasComplained_, false)) {
        notice_.dismiss();
    }
} catch (const FileError& error) {
    hasComplained_ = true;
    notice_.tell("The shared definitions no longer open. This level keeps those that it had.\n" +
                 QString(error.what()));
}

} // namespace navkiln
