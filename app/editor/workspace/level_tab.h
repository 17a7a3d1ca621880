#pragma once

#include "app/editor/canvas/edit_canvas.h"
#include "app/editor/playtest/playtest.h"
#include "app/editor/workspace/saver.h"

#include <QStackedWidget>

namespace navkiln {

class Autosave;
class DefinitionsWatch;
class DiskWatch;

/// One level in the window: the view bar, over the canvas or the playtest.
class LevelTab : public QWidget {
    Q_OBJECT

public:
    explicit LevelTab(LevelFile file);
    ~LevelTab() override;

    OpenLevel& open() { return open_; }
    Document& document() { return open_.document(); }
    Saver& saver() { return saver_; }
    Autosave& autosave() { return *autosave_; }
    /// The view that zooming and fitting act on.
    MapView& view() const;

    /// This tab's widget for the dock of that name.
    QWidget* panel(const std::string& name) const { return panels_.at(name); }

private:
    OpenLevel open_;
    Saver saver_{open_, *this};
    QWidget* body_;
    EditCanvas* canvas_;
    Playtest* playtest_;
    std::map<std::string, QWidget*> panels_;
    std::unique_ptr<Autosave> autosave_;
    std::unique_ptr<DiskWatch> diskWatch_;
    std::unique_ptr<DefinitionsWatch> definitionsWatch_;
};

} // namespace navkiln
