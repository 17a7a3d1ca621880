#include "app/editor/document/document.h"

#include "core/level/edits/edits.h"

#include <QFileInfo>

#include <xxhash.h>

namespace navkiln {

/// Both levels share every chunk that the edit left alone, so a step costs about what it changed.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, Level before, Level after, bool merge)
        : QUndoCommand(description), document_(document), before_(std::move(before)), after_(std::move(after)),
          merge_(merge) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return merge_ ? 1 : -1; }

    bool mergeWith(const QUndoCommand* later) override {
        if (later->text() != text()) {
            return false;
        }
        after_ = static_cast<const Step*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Level before_;
    Level after_;
    bool merge_;
};

std::uint64_t fingerprintOf(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

Document::Document(LevelFile file)
    : level_(file.level), bake_(file.bake), savedBake_(bake_), path_(file.path),
      fingerprint_(fingerprintOf(file.text)) {
    if (!file.text.empty()) {
        original_ = std::make_shared<const LevelFile>(std::move(file));
    }
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document() {
    // The stack signals as it clears itself, when this is half gone.
    undoStack_.disconnect();
}

QString Document::title() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return level_.name.empty() ? "Untitled" : QString::fromStdString(level_.name).simplified();
}

bool Document::edit(const QString& description, const Change& change, bool merge) {
    cancelGesture();
    Level after = level_;
    if (!tryChange(after, change)) {
        return false;
    }
    if (after != level_) {
        undoStack_.push(new Step(*this, description, level_, std::move(after), merge));
    }
    return true;
}

void Document::extendGesture(const Change& change) {
    if (!beforeGesture_) {
        beforeGesture_ = level_;
    }
    if (Level after = level_; tryChange(after, change)) {
        show(std::move(after));
    }
}

void Document::replaceGesture(const Change& change) {
    extendGesture([&](Level& level) {
        level = *beforeGesture_;
        change(level);
    });
}

void Document::finishGesture(const QString& description) {
    if (auto before = std::exchange(beforeGesture_, std::nullopt); before && *before != level_) {
        undoStack_.push(new Step(*this, description, std::move(*before), level_, false));
    }
}

void Document::cancelGesture() {
    if (auto before = std::exchange(beforeGesture_, std::nullopt)) {
        show(std::move(*before));
        emit gestureCancelled();
    }
}

void Document::undo() {
    if (beforeGesture_) {
        cancelGesture();
    } else {
        undoStack_.undo();
    }
}

void Document::redo() {
    cancelGesture();
    undoStack_.redo();
}

void Document::setBake(std::shared_ptr<const Bake> bake) {
    if (bake_ && *bake_ == *bake) {
        return;
    }
    bake_ = std::move(bake);
    emit bakeChanged();
    emit fileChanged();
}

void Document::save(const QString& path, const LevelText& text, std::shared_ptr<const Bake> bake) {
    writeFile(path, text.text);
    path_ = path;
    fingerprint_ = fingerprintOf(text.text);
    isFileReplaced_ = false;
    lostComments_ = {text.lostComments.begin(), text.lostComments.end()};
    savedBake_ = std::move(bake);
    undoStack_.setClean();
    emit fileChanged();
}

std::vector<std::string> Document::newlyLostComments(const LevelText& text) const {
    std::vector<std::string> comments = text.lostComments;
    std::erase_if(comments, [this](const std::string& comment) { return lostComments_.contains(comment); });
    return comments;
}

void Document::reload(LevelFile file) {
    edit("Reload", [&](Level& level) { level = file.level; });
    fingerprint_ = fingerprintOf(file.text);
    isFileReplaced_ = false;
    lostComments_.clear();
    bake_ = savedBake_ = file.bake;
    original_ = std::make_shared<const LevelFile>(std::move(file));
    undoStack_.setClean();
    emit bakeChanged();
    emit fileChanged();
}

void Document::setFileReplaced(bool replaced) {
    if (std::exchange(isFileReplaced_, replaced) != replaced) {
        emit fileChanged();
    }
}

void Document::recover(const LevelFile& work, const QString& path, std::uint64_t fingerprint) {
    path_ = path;
    fingerprint_ = fingerprint;
    bake_ = work.bake;
    edit("Recover", [&](Level& level) { level = work.level; });
    // The file may have been saved since it was opened, so no step of this stack is known to match it.
    undoStack_.resetClean();
    emit bakeChanged();
    emit fileChanged();
}

void Document::show(Level level) {
    const Level before = std::exchange(level_, std::move(level));
    if (const LevelChange change = changeBetween(before, level_); change.any()) {
        emit levelChanged(before, change);
    }
}

bool Document::tryChange(Level& level, const Change& change) {
    try {
        change(level);
        return true;
    } catch (const EditRefused& refusal) {
        emit refused(QString::fromUtf8(refusal.what()));
        return false;
    }
}

} // namespace navkiln
