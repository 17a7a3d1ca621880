#include "app/editor/canvas/canvas.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "core/level/entries.h"

#include <QMouseEvent>

namespace navkiln {

Canvas::Canvas(OpenLevel& open) : MapView(open) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    takeTool();
    open.onChoice(&Choices::tool, this, [this] { takeTool(); });
    connect(&open, &OpenLevel::choicesChanged, this, [this](const Choices& before) {
        if (drag_ && pointer_ && drag_->followsPixels && before.fenceKind != this->open().choices().fenceKind) {
            drag_->move(*pointer_);
        }
    });
    connect(&open, &OpenLevel::previewChanged, this, [this] { update(); });
    connect(&open.document(), &Document::gestureCancelled, this, [this] { drag_.reset(); });
    connect(this, &MapView::viewportChanged, this, [this] {
        if (pointer_ && !isPanning()) {
            trackPointer(pointer_->position, pointer_->modifiers);
        }
    });
}

std::optional<Drag> Canvas::startDrag(const Pointer& pointer) {
    if (open().document().isReadOnly() && !toolKind(open().choices().tool).worksReadOnly) {
        emit open().announced(Document::readOnlyReason);
        return std::nullopt;
    }
    return tool_->press(pointer);
}

void Canvas::paintOver(QPainter& painter) {
    paintAnswers(painter);
    if (const auto& selection = open().choices().selection) {
        drawCellSet(painter, viewport(), *selection, withAlpha(ink::sky, 80), ink::sky);
    }
    const Level& level = open().level();
    if (const std::vector<std::string>& objects = open().choices().objects; showsSelection() && !objects.empty()) {
        std::vector<CellRun> runs;
        for (const int index : indicesIn(entryNames(level, Section::Markers), objects)) {
            std::ranges::copy(CellSet(level.markers[index].box()).runs(), std::back_inserter(runs));
        }
        drawCellSet(painter, viewport(), CellSet(std::move(runs)), withAlpha(ink::yellow, 50), ink::yellow);
    }
    entries_.setOverSprites(open().choices().style == MapStyle::Art);
    entries_.draw(painter, viewport(), level, showsSelection() ? open().choices().entry : std::nullopt);
    if (usesTool()) {
        tool_->paintGrips(painter, viewport());
    }
    if (drag_ && drag_->preview) {
        drag_->preview(painter, viewport());
    } else if (!drag_ && pointer_ && usesTool() && !isPanning() && !isPanKeyHeld()) {
        tool_->preview(painter, viewport(), *pointer_);
    }
    paintFront(painter);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    MapView::mousePressEvent(event);
    if (isPanning()) {
        return;
    }
    if (drag_) {
        abandonDrag();
        return;
    }
    trackPointer(event->position(), event->modifiers());
    Pointer pressed = *pointer_;
    pressed.button = dragButton_ = event->button();
    drag_ = startDrag(pressed);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    MapView::mouseMoveEvent(event);
    if (!isPanning()) {
        trackPointer(event->position(), event->modifiers());
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    MapView::mouseReleaseEvent(event);
    if (drag_ && event->button() == dragButton_) {
        trackPointer(event->position(), event->modifiers());
        std::exchange(drag_, std::nullopt)->finish();
    }
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (drag_) {
            abandonDrag();
        } else if (open().choices().selection) {
            open().choose(&Choices::selection, nullptr);
        } else {
            open().choose(&Choices::entry, std::nullopt);
        }
        return;
    }
    if (pointer_) {
        trackPointer(pointer_->position, event->modifiers());
    }
    MapView::keyPressEvent(event);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (pointer_) {
        trackPointer(pointer_->position, event->modifiers());
    }
    MapView::keyReleaseEvent(event);
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (!drag_) {
        pointer_.reset();
        emit open().hovered(std::nullopt);
        update();
    }
}

void Canvas::hideEvent(QHideEvent* /*event*/) {
    abandonDrag();
}

void Canvas::trackPointer(QPointF position, Qt::KeyboardModifiers modifiers) {
    const Cell cell = viewport().cellAt(position);
    const bool changed = !pointer_ || pointer_->cell != cell || pointer_->modifiers != modifiers;
    pointer_ = Pointer{.cell = cell,
                       .position = position,
                       .modifiers = modifiers,
                       .point = viewport().toPlane(position),
                       .zoom = viewport().zoom};
    if (drag_ && (changed || drag_->followsPixels)) {
        drag_->move(*pointer_);
    }
    if (!isPanKeyHeld() && (changed || !drag_)) {
        setCursor(usesTool() ? tool_->cursor(*pointer_) : Qt::PointingHandCursor);
    }
    if (changed) {
        emit open().hovered(open().level().grid.contains(cell) ? std::optional(cell) : std::nullopt);
    }
    update();
}

void Canvas::takeTool() {
    abandonDrag();
    tool_ = toolKind(open().choices().tool).make(open());
}

void Canvas::abandonDrag() {
    if (drag_) {
        drag_.reset();
        open().document().cancelGesture();
        update();
    }
}

} // namespace navkiln
