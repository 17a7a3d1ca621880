#pragma once

#include "app/editor/document/latest_job.h"
#include "app/editor/document/open_level.h"
#include "app/editor/workspace/notice_bar.h"
#include "app/editor/workspace/saver.h"

#include <QDateTime>
#include <QTimer>

namespace navkiln {

/// Follows what other programs do to a level's file: reloads it, or asks when there are edits, or says that it is gone.
/// It polls, because a system's file watch is lost when the file or its folder is replaced, and on network drives.
class DiskWatch : public QObject {
public:
    DiskWatch(OpenLevel& open, const Saver& saver, NoticeBar& notice);

private:
    /// What changes whenever the file does, and costs nothing to read.
    using Stamp = std::tuple<QString, qint64, QDateTime, QDateTime>;

    /// Neither is set when the file is as the document knows it.
    struct Reading {
        std::shared_ptr<LevelFile> changed;
        QString problem;
    };

    static Reading read(const QString& path, std::uint64_t known);
    Stamp stamp() const;
    /// Not while the designer would be interrupted, or a change may be a save of our own.
    bool mayLook() const;
    void poll();
    void react(const Reading& reading);
    void reload(LevelFile file);

    OpenLevel& open_;
    const Saver& saver_;
    NoticeBar& notice_;
    std::optional<Stamp> seen_;
    QTimer timer_;
    LatestJob job_;
};

} // namespace navkiln
