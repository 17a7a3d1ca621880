#include "app/editor/workspace/saver.h"

#include "app/editor/style/dialogs.h"
#include "app/editor/style/widgets.h"
#include "app/render/text.h"
#include "core/level/entries.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace navkiln {

Saver::Saver(OpenLevel& open, QWidget& parent) : open_(open), parent_(parent) {
    connect(&job_, &LatestJob::failed, this, [this](const QString& reason) {
        askWhenFree([this, reason] {
            ask(&parent_, QMessageBox::Warning, "The level could not be saved. The file on disk is as it was.", reason);
            finish(false);
        });
    });
}

void Saver::start(const QString& path, std::optional<LevelText> text, const QString& news) {
    Document& document = open_.document();
    document.cancelGesture();
    if (saves_.size() > 1 && saves_.back()->path == path) {
        saves_.pop_back();
    }
    saves_.push_back(std::make_shared<Save>(
        Save{path, document.snapshot(), document.bake(), document.original(), std::move(text), news, std::nullopt}));
    if (saves_.size() == 1) {
        makeText();
    }
}

bool Saver::wait() {
    while (isBusy()) {
        if (question_) {
            askNow();
        } else {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
        }
    }
    return wasSaved_;
}

void Saver::makeText() {
    const Document& document = open_.document();
    const std::shared_ptr<Save> save = saves_.front();
    if (!document.path().isEmpty() && QFileInfo(save->path) == QFileInfo(document.path())) {
        save->expected = document.fingerprint();
    }
    save->knownShared = document.knownShared();
    emit open_.announced("Saving " + QFileInfo(save->path).fileName() + "…");
    job_.start([this, save](StopToken) -> std::function<void()> {
        if (!save->text) {
            save->text = levelText(*save->level, save->bake.get(), save->path, save->original.get());
        }
        return [this] { checkComments(); };
    });
}

void Saver::checkComments() {
    const QStringList comments = textsOf(open_.document().newlyLostComments(*saves_.front()->text));
    if (comments.isEmpty()) {
        return write();
    }
    askWhenFree([this, comments] {
        PlainMessage box(&parent_, QMessageBox::Warning,
                         "Saving " + open_.document().title() + " will drop " + countText(comments.size(), "comment") +
                             ".",
                         "A comment cannot be kept when what it describes is removed or rewritten.");
        box.list(comments);
        const auto answer = box.choose({{QMessageBox::Save, "&Save Anyway"}, {QMessageBox::Cancel, "Cancel"}});
        answer == QMessageBox::Save ? write() : finish(false);
    });
}

void Saver::write() {
    job_.start([this, save = saves_.front()](StopToken) -> std::function<void()> {
        // The file itself is read, because a change may be newer than the last look at it.
        if (save->expected && QFileInfo::exists(save->path) && fingerprintOf(readFile(save->path)) != save->expected) {
            return [this] { askWhenFree([this] { askToOverwrite(); }); };
        }
        // First, since the level cannot be opened without them.
        save->definitionsPath = saveSharedEdits(*save->level, save->knownShared, QFileInfo(save->path).absoluteDir());
        writeFile(save->path, save->text->text);
        return [this] { finish(true); };
    });
}

void Saver::askToOverwrite() {
    PlainMessage box(&parent_, QMessageBox::Warning, open_.document().title() + " was changed by another program.",
                     "Saving will replace those changes with your version. To keep both, cancel and use Save As.");
    if (box.choose({{QMessageBox::Cancel, "Cancel"}, {QMessageBox::Save, "&Overwrite"}}) != QMessageBox::Save) {
        return finish(false);
    }
    saves_.front()->expected.reset();
    write();
}

void Saver::finish(bool isSaved) {
    const std::shared_ptr<Save> save = saves_.front();
    saves_.pop_front();
    wasSaved_ = isSaved;
    const QString name = QFileInfo(save->path).fileName();
    if (isSaved) {
        open_.document().noteSaved(save->path, *save->level, save->bake, *save->text);
        emit saved(save->path);
        const QString owners = draftOwnersText(open_);
        emit open_.announced(
            (save->news.isEmpty() ? "Saved " + name + "." : save->news) +
            (save->definitionsPath.isEmpty()
                 ? QString()
                 : " What it shares is now in " + QDir::toNativeSeparators(save->definitionsPath) + ".") +
            (owners.isEmpty()
                 ? QString()
                 : " The properties typed for " + owners + " are not in the file: mend them in the inspector."));
    } else {
        // A save to the same file would only ask again, or fail again.
        std::erase_if(saves_, [&](const auto& later) { return later->path == save->path; });
        emit open_.announced(name + " was not saved.");
    }
    if (isBusy()) {
        makeText();
    }
}

void Saver::askWhenFree(std::function<void()> step) {
    question_ = std::move(step);
    whenDesignerIsFree(*this, [this] { askNow(); });
}

void Saver::askNow() {
    if (const std::function<void()> step = std::exchange(question_, nullptr)) {
        step();
    }
}

QString draftOwnersText(const OpenLevel& open) {
    const auto& drafts = open.choices().propertyDrafts;
    std::vector<EntryRef> entries;
    for (const auto& [owner, typed] : drafts) {
        if (owner && indexOfEntry(open.level(), *owner) >= 0) {
            entries.push_back(*owner);
        }
    }
    const char* level = !drafts.contains(std::nullopt) ? "" : entries.empty() ? "the level" : "the level and ";
    return level + text(entriesText(entries));
}

} // namespace navkiln
