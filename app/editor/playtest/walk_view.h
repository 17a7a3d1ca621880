#pragma once

#include "app/editor/canvas/map_view.h"
#include "app/editor/playtest/walk_player.h"
#include "app/render/painters/entry_painter.h"

namespace navkiln {

/// The level where the player is. Its keys and clicks move the player.
class WalkView : public MapView {
    Q_OBJECT

public:
    /// The player outlives this.
    WalkView(OpenLevel& open, WalkPlayer& player);

protected:
    const QImage& withSprites(const QImage& cells, const Viewport& view) override;
    void paintOver(QPainter& painter) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showPlayer();
    void steer(bool stepsNow);
    void pressArrow(const QKeyEvent& event);

    WalkPlayer& player_;
    std::set<int> heldKeys_;
    /// An arrow key going down or up.
    struct KeyMoment {
        int key = 0;
        quint64 milliseconds = 0;
    };
    KeyMoment lastPress_;
    KeyMoment lastRelease_;
    std::size_t positionBeforePress_ = 0;
    /// What is shown: a level, less the keys that have been taken.
    std::shared_ptr<const Level> level_;
    Items done_;
    std::optional<LevelCell> place_;
    MapRenderer renderer_;
    EntryPainter entries_;
    QImage picture_;
};

} // namespace navkiln
