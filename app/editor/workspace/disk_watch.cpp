#include "app/editor/workspace/disk_watch.h"

#include "app/editor/document/baker.h"
#include "app/editor/style/dialogs.h"

#include <QFileInfo>

namespace navkiln {
namespace {

constexpr int pollMilliseconds = 300;

} // namespace

DiskWatch::DiskWatch(OpenLevel& open, const Saver& saver, NoticeBar& notice)
    : open_(open), saver_(saver), notice_(notice) {
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::poll);
    connect(&open.document(), &Document::fileChanged, this, [this] {
        if (!open_.document().isModified()) {
            notice_.dismiss();
        }
    });
    timer_.start(pollMilliseconds);
}

DiskWatch::Reading DiskWatch::read(const QString& path, std::uint64_t known) try {
    if (!QFileInfo::exists(path)) {
        return {.problem = "has been deleted or moved. Your level is still here: save to write it again."};
    }
    std::string text = readFile(path);
    if (fingerprintOf(text) == known) {
        return {};
    }
    return {.changed = std::make_shared<LevelFile>(parseLevelFile(std::move(text), path))};
} catch (const FileError& error) {
    return {.problem = "has changed on disk and no longer opens. Your level is still here.\n" + QString(error.what())};
}

DiskWatch::Stamp DiskWatch::stamp() const {
    const QFileInfo file(open_.document().path());
    return {file.filePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
}

bool DiskWatch::mayLook() const {
    return !isDesignerBusy() && !saver_.isBusy();
}

void DiskWatch::poll() {
    const Document& document = open_.document();
    if (document.path().isEmpty() || job_.isBusy() || !mayLook() || seen_ == stamp()) {
        return;
    }
    job_.start([path = document.path(), known = document.fingerprint()](StopToken) { return read(path, known); },
               [this, before = stamp(), known = document.fingerprint()](const Reading& reading) {
                   // A reading that is out of date, or would interrupt, is dropped: the next poll makes another.
                   if (before == stamp() && known == open_.document().fingerprint() && mayLook()) {
                       seen_ = before;
                       react(reading);
                   }
               });
}

void DiskWatch::react(const Reading& reading) {
    Document& document = open_.document();
    if (reading.changed && !document.hasEdits()) {
        reload(std::move(*reading.changed));
        return;
    }
    document.setFileReplaced(reading.changed || !reading.problem.isEmpty());
    if (reading.changed) {
        notice_.offer(document.title() + " has changed on disk, and you have unsaved edits.", "Reload", "Keep My Edits",
                      [this, file = reading.changed] { reload(std::move(*file)); });
    } else if (!reading.problem.isEmpty()) {
        notice_.tell(document.title() + ' ' + reading.problem);
    } else {
        notice_.dismiss();
    }
}

void DiskWatch::reload(LevelFile file) {
    open_.baker().cancel();
    open_.document().reload(std::move(file));
    emit open_.announced("Reloaded " + open_.document().title() + ", which changed on disk.");
}

} // namespace navkiln
