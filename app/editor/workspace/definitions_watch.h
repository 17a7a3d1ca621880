#pragma once

#include "app/editor/document/open_level.h"
#include "app/editor/workspace/notice_bar.h"
#include "app/editor/workspace/saver.h"

#include <QDateTime>
#include <QTimer>

namespace navkiln {

/// Keeps a level up to date with its game's definitions file, which another tab or program may change. It polls, as
/// DiskWatch does.
class DefinitionsWatch : public QObject {
public:
    DefinitionsWatch(OpenLevel& open, const Saver& saver, NoticeBar& notice);

private:
    void poll();

    OpenLevel& open_;
    const Saver& saver_;
    NoticeBar& notice_;
    std::tuple<QString, qint64, QDateTime> seen_;
    bool hasComplained_ = false;
    QTimer timer_;
};

} // namespace navkiln
