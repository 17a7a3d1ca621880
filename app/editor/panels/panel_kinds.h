#pragma once

#include "app/editor/document/open_level.h"

#include <QWidget>

#include <span>

namespace navkiln {

/// A dock's contents. Each tab makes its own, so a panel serves one level for life.
struct PanelKind {
    const char* name;
    const char* title;
    Qt::DockWidgetArea area;
    int height; ///< At first, relative to the others in its area.
    QWidget* (*make)(OpenLevel&);
    bool isTabbed = false; ///< At first it is a tab behind the panel before it.
    int width = 240;       ///< At first.
};

/// From the top of each area down.
std::span<const PanelKind> panelKinds();

QWidget* makeTerrainPanel(OpenLevel& open);
QWidget* makeTilesPanel(OpenLevel& open);
QWidget* makeObjectsPanel(OpenLevel& open);
QWidget* makeStampsPanel(OpenLevel& open);
QWidget* makeLayersPanel(OpenLevel& open);
QWidget* makeObjectLayersPanel(OpenLevel& open);
QWidget* makeMinimapPanel(OpenLevel& open);
QWidget* makeRoutesPanel(OpenLevel& open);
QWidget* makeContentsPanel(OpenLevel& open);
QWidget* makeInspectorPanel(OpenLevel& open);
QWidget* makeHistoryPanel(OpenLevel& open);
QWidget* makeProblemsPanel(OpenLevel& open);

} // namespace navkiln
