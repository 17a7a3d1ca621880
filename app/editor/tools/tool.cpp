#include "app/editor/tools/tool.h"

namespace navkiln {

std::unique_ptr<Drag> makeDrag(std::function<void(const Pointer&)> move, std::function<void()> finish) {
    struct FunctionDrag : Drag {
        void move(const Pointer& pointer) override { onMove(pointer); }
        void finish() override { onFinish(); }

        std::function<void(const Pointer&)> onMove;
        std::function<void()> onFinish;
    };
    auto drag = std::make_unique<FunctionDrag>();
    drag->onMove = std::move(move);
    drag->onFinish = std::move(finish);
    return drag;
}

} // namespace navkiln
