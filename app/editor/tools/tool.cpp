#include "app/editor/tools/tool.h"

namespace navkiln {

std::unique_ptr<Drag> makeDrag(std::function<void(const Pointer&)> move, std::function<void()> finish,
                               std::function<void(QPainter&, const Viewport&)> preview) {
    struct FunctionDrag : Drag {
        void move(const Pointer& pointer) override { onMove(pointer); }
        void finish() override { onFinish(); }
        void preview(QPainter& painter, const Viewport& view) override {
            if (onPreview) {
                onPreview(painter, view);
            }
        }

        std::function<void(const Pointer&)> onMove;
        std::function<void()> onFinish;
        std::function<void(QPainter&, const Viewport&)> onPreview;
    };
    auto drag = std::make_unique<FunctionDrag>();
    drag->onMove = std::move(move);
    drag->onFinish = std::move(finish);
    drag->onPreview = std::move(preview);
    return drag;
}

} // namespace navkiln
