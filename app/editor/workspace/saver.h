#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"

#include <QWidget>

#include <deque>

namespace navkiln {

/// Saves a level in the background, as it was when the save was asked for, with the questions and errors that go with
/// that. Saves are made one at a time, in order.
class Saver : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `parent`.
    Saver(OpenLevel& open, QWidget& parent);

    /// `text` is the file's text, where a bake has made it already. `news` is announced in place of "Saved".
    void start(const QString& path, std::optional<LevelText> text = {}, const QString& news = {});
    bool isBusy() const { return !saves_.empty(); }
    /// Takes no input until every save has ended. Returns false if the last one failed or was cancelled.
    bool wait();
    /// The document's path once the saves have ended.
    QString path() const { return isBusy() ? saves_.back()->path : open_.document().path(); }

signals:
    void saved(const QString& path);

private:
    struct Save {
        QString path;
        std::shared_ptr<const Level> level;
        std::shared_ptr<const Bake> bake;
        std::shared_ptr<const LevelFile> original;
        std::optional<LevelText> text;
        QString news;
        std::optional<std::uint64_t> expected; ///< The fingerprint of the only file that may be replaced unasked.
        Level knownShared;
        QString definitionsPath; ///< Empty unless the save has changed them.
    };

    void makeText();
    void checkComments();
    void write();
    void askToOverwrite();
    void finish(bool isSaved);
    /// Runs a step that opens a dialog, when that interrupts nothing.
    void askWhenFree(std::function<void()> step);
    void askNow();

    OpenLevel& open_;
    QWidget& parent_;
    std::deque<std::shared_ptr<Save>> saves_; ///< The first is under way.
    std::function<void()> question_;
    bool wasSaved_ = true;
    LatestJob job_;
};

/// "the marker exit and the level": whose properties were typed but are not in the level. Empty when there are none.
QString draftOwnersText(const OpenLevel& open);

} // namespace navkiln
