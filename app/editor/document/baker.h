#pragma once

#include "app/editor/document/document.h"
#include "app/editor/document/latest_job.h"

namespace navkiln {

/// Bakes a document in the background, and makes the text of its file there too.
class Baker : public QObject {
    Q_OBJECT

public:
    explicit Baker(Document& document);

    void start();
    void cancel() { job_.cancel(); }
    bool isBusy() const { return job_.isBusy(); }

signals:
    void busyChanged();
    void progressed(int done, int total);
    /// The document has its new bake. `text` is ready to save, unless the document is untitled or was edited meanwhile.
    void baked(const std::optional<navkiln::LevelText>& text);
    void failed(const QString& reason);

private:
    Document& document_;
    LatestJob job_;
};

} // namespace navkiln
