#include "app/editor/workspace/level_tab.h"

#include "app/editor/document/autosave.h"
#include "app/editor/panels/panel_kinds.h"
#include "app/editor/style/layouts.h"
#include "app/editor/workspace/definitions_watch.h"
#include "app/editor/workspace/disk_watch.h"
#include "app/editor/workspace/view_bar.h"

namespace navkiln {

LevelTab::LevelTab(LevelFile file)
    : open_(std::move(file)), body_(new QWidget), canvas_(new EditCanvas(open_)), playtest_(new Playtest(open_)),
      autosave_(std::make_unique<Autosave>(open_.document())) {
    auto* pages = new QStackedWidget;
    pages->addWidget(canvas_);
    pages->addWidget(playtest_);
    connect(&open_, &OpenLevel::choicesChanged, pages,
            [this, pages] { pages->setCurrentIndex(open_.choices().playtesting ? 1 : 0); });
    setFocusProxy(canvas_);
    diskWatch_ = std::make_unique<DiskWatch>(open_, saver_, *new NoticeBar(*pages));
    definitionsWatch_ = std::make_unique<DefinitionsWatch>(open_, saver_, *new NoticeBar(*pages));
    connect(autosave_.get(), &Autosave::failed, &open_, &OpenLevel::announced);

    body_->setLayout(columnOf({new ViewBar(open_), pages}, noSpacing));
    setLayout(columnOf({body_}, noSpacing));

    for (const PanelKind& kind : panelKinds()) {
        panels_[kind.name] = kind.make(open_);
        panels_[kind.name]->setObjectName(kind.name);
    }
}

LevelTab::~LevelTab() {
    // Children would otherwise be deleted after the level that they refer to.
    for (const auto& [name, panel] : panels_) {
        delete panel;
    }
    delete body_;
}

MapView& LevelTab::view() const {
    return open_.choices().playtesting ? playtest_->leadingView() : *canvas_;
}

} // namespace navkiln
