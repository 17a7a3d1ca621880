#include "app/editor/document/document.h"

#include "core/level/edits/edits.h"
#include "core/level/edits/sharing.h"

#include <QFileInfo>

#include <xxhash.h>

namespace navkiln {
namespace {

/// Calls `visit(member, index)` for each member of Level that is a list of entries.
template <typename Visit>
void forEachEntryList(const Visit& visit) {
    const auto offer = [&](auto member, std::size_t index) {
        if constexpr (requires(Level level) { (level.*member).data(); }) {
            visit(member, index);
        }
    };
    std::size_t next = 0;
    std::apply([&](auto... members) { (offer(members, next++), ...); }, sectionMembers);
}

} // namespace

/// A step costs about what it changed. Both levels share every chunk that the edit left alone, and neither keeps the
/// entries that they have in common at the start and the end of a section.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, Level before, Level after, bool merge)
        : QUndoCommand(description), document_(document), merge_(merge) {
        keep(std::move(before), std::move(after));
    }

    void undo() override { document_.show(whole(before_, document_.level_)); }
    void redo() override { document_.show(whole(after_, document_.level_)); }
    int id() const override { return merge_ ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        if (command->text() != text()) {
            return false;
        }
        const auto& later = *static_cast<const Step*>(command);
        keep(whole(before_, later.whole(later.before_, document_.level_)), document_.level_);
        setObsolete(after_ == before_);
        return true;
    }

private:
    void keep(Level before, Level after) {
        forEachEntryList([&](auto member, std::size_t section) {
            auto& old = before.*member;
            auto& now = after.*member;
            const auto head = std::mismatch(old.begin(), old.end(), now.begin(), now.end()).first - old.begin();
            const auto tail =
                std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
            common_.at(section) = {head, tail};
            for (auto* entries : {&old, &now}) {
                *entries = std::remove_cvref_t<decltype(old)>(entries->begin() + head, entries->end() - tail);
            }
        });
        before_ = std::move(before);
        after_ = std::move(after);
    }

    /// `either` is the whole level from before this step, or from after it.
    Level whole(Level kept, const Level& either) const {
        forEachEntryList([&](auto member, std::size_t section) {
            const auto [head, tail] = common_.at(section);
            const auto& common = either.*member;
            auto& entries = kept.*member;
            entries.reserve(entries.size() + head + tail);
            entries.insert(entries.begin(), common.begin(), common.begin() + head);
            entries.insert(entries.end(), common.end() - tail, common.end());
        });
        return kept;
    }

    Document& document_;
    Level before_;
    Level after_;
    std::array<std::pair<std::ptrdiff_t, std::ptrdiff_t>, Spelling<Section>::names.size()> common_;
    bool merge_;
};

/// Undoing it also forgets the newer definitions, or a save would take the older values for edits, and write them back.
class Document::AdoptingStep : public Step {
public:
    AdoptingStep(Document& document, Level after, Level definitions)
        : Step(document, "Follow the shared definitions", document.level_, std::move(after), false), owner_(document),
          otherKnown_(std::move(definitions)) {}

    void undo() override {
        exchangeKnown(true);
        Step::undo();
    }
    void redo() override {
        exchangeKnown(false);
        Step::redo();
    }

private:
    void exchangeKnown(bool hasLeft) {
        std::swap(owner_.knownShared_, otherKnown_);
        owner_.hasLeftDefinitions_ = hasLeft;
    }

    Document& owner_;
    Level otherKnown_;
};

std::uint64_t fingerprintOf(std::string_view text) {
    return XXH3_64bits(text.data(), text.size());
}

Document::Document(LevelFile file)
    : level_(file.level), knownShared_(file.definitions ? file.definitions->entries : sharedPart(level_)),
      bake_(file.bake), savedBake_(bake_), path_(file.path), fingerprint_(fingerprintOf(file.text)) {
    if (!file.text.empty()) {
        original_ = std::make_shared<const LevelFile>(std::move(file));
    }
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document() {
    // The stack signals as it clears itself, when this is half gone.
    undoStack_.disconnect();
}

std::shared_ptr<const Level> Document::snapshot() const {
    if (!snapshot_) {
        snapshot_ = std::make_shared<const Level>(level_);
    }
    return snapshot_;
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
        shareNewReferences(after, knownShared_);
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

void Document::noteSaved(const QString& path, const Level& level, std::shared_ptr<const Bake> bake,
                         const LevelText& text) {
    path_ = path;
    fingerprint_ = fingerprintOf(text.text);
    isFileReplaced_ = false;
    lostComments_ = {text.lostComments.begin(), text.lostComments.end()};
    savedBake_ = std::move(bake);
    knownShared_ = withSharedEdits(knownShared_, level, knownShared_);
    if (level == (beforeGesture_ ? *beforeGesture_ : level_)) {
        undoStack_.setClean();
    } else {
        undoStack_.resetClean();
    }
    emit fileChanged();
}

std::vector<std::string> Document::newlyLostComments(const LevelText& text) const {
    std::vector<std::string> comments = text.lostComments;
    std::erase_if(comments, [this](const std::string& comment) { return lostComments_.contains(comment); });
    return comments;
}

void Document::reload(LevelFile file) {
    edit("Reload", [&](Level& level) { level = file.level; });
    knownShared_ = file.definitions ? file.definitions->entries : sharedPart(file.level);
    fingerprint_ = fingerprintOf(file.text);
    isFileReplaced_ = false;
    lostComments_.clear();
    bake_ = savedBake_ = file.bake;
    original_ = std::make_shared<const LevelFile>(std::move(file));
    undoStack_.setClean();
    emit bakeChanged();
    emit fileChanged();
}

void Document::adoptDefinitions(const Level& definitions) {
    const bool wasClean = undoStack_.isClean();
    cancelGesture();
    hasLeftDefinitions_ = false;
    Level after = level_;
    if (!tryChange(after, [&](Level& level) { adoptShared(level, knownShared_, definitions); })) {
        return;
    }
    if (after == level_) {
        knownShared_ = definitions;
    } else {
        undoStack_.push(new AdoptingStep(*this, std::move(after), definitions));
    }
    if (wasClean) {
        undoStack_.setClean();
    }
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
        snapshot_.reset();
        emit levelChanged(before, change);
    }
}

void Document::showReadOnly(Level level) {
    cancelGesture();
    isReadOnly_ = true;
    show(std::move(level));
}

bool Document::tryChange(Level& level, const Change& change) {
    if (isReadOnly_) {
        emit refused(readOnlyReason);
        return false;
    }
    try {
        change(level);
        return true;
    } catch (const EditRefused& refusal) {
        emit refused(QString::fromUtf8(refusal.what()));
        return false;
    }
}

} // namespace navkiln
