#include "app/editor/document/autosave.h"

namespace navkiln {
namespace {

constexpr int autosaveMilliseconds = 2000;

} // namespace

Autosave::Autosave(const Document& document) : document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::fileChanged, this, &Autosave::onChanged);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::onChanged);
    connect(&job_, &LatestJob::failed, this,
            [this](const QString& reason) { emit failed("Autosave failed: " + reason); });
}

Autosave::~Autosave() {
    discard();
}

void Autosave::onChanged() {
    if (!document_.isModified()) {
        discard();
    } else if (!timer_.isActive()) {
        // Not restarted by each edit, or steady work would never be saved.
        timer_.start(autosaveMilliseconds);
    }
}

void Autosave::write() {
    if (job_.isBusy()) {
        timer_.start(autosaveMilliseconds);
        return;
    }
    if (!folder_) {
        folder_ = std::make_shared<RecoveryFolder>();
    }
    const auto& original = document_.original();
    const RecoveryLabel label{document_.title(), document_.path(), document_.fingerprint(),
                              original ? original->path : QString()};
    job_.start([folder = folder_, label, level = document_.snapshot(), bake = document_.bake(),
                original](StopToken) -> std::function<void()> {
        folder->write(label, *level, bake.get(), original.get());
        return [] {};
    });
}

void Autosave::discard() {
    timer_.stop();
    job_.cancel();
    if (const auto folder = std::exchange(folder_, nullptr)) {
        folder->discard();
    }
}

} // namespace navkiln
