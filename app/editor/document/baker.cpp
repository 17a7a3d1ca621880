#include "app/editor/document/baker.h"

#include <QCoreApplication>
#include <QPointer>

namespace navkiln {

Baker::Baker(Document& document) : document_(document) {
    connect(&job_, &LatestJob::busyChanged, this, &Baker::busyChanged);
    connect(&job_, &LatestJob::failed, this, &Baker::failed);
}

void Baker::start() {
    const auto report = [self = QPointer(this)](int done, int total) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, done, total] {
            if (self) {
                emit self->progressed(done, total);
            }
        });
    };
    job_.cancel();
    job_.start([this, report, level = document_.level(), path = document_.path(),
                original = document_.original()](StopToken stop) -> std::function<void()> {
        auto bake = std::make_shared<const Bake>(bakeLevel(level, {.stop = stop, .progress = report}).bake);
        std::optional<LevelText> text;
        if (!path.isEmpty()) {
            text = levelText(level, bake.get(), path, original.get());
        }
        return [this, level, path, bake = std::move(bake), text = std::move(text)] {
            document_.setBake(bake);
            emit baked(level == document_.level() && path == document_.path() ? text : std::nullopt);
        };
    });
}

} // namespace navkiln
