#pragma once

#include "app/editor/document/document.h"
#include "app/editor/document/latest_job.h"
#include "app/editor/document/recovery_folder.h"

#include <QTimer>

namespace navkiln {

/// Keeps a copy of a document in a recovery folder, for as long as it is open and modified.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document);
    ~Autosave() override;

    /// Carries on in the folder that the document was recovered from, so that the work is never without a copy.
    void adopt(std::shared_ptr<RecoveryFolder> folder) { folder_ = std::move(folder); }

signals:
    void failed(const QString& message);

private:
    void onChanged();
    void write();
    void discard();

    const Document& document_;
    std::shared_ptr<RecoveryFolder> folder_;
    QTimer timer_;
    LatestJob job_;
};

} // namespace navkiln
