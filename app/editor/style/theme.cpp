#include "app/editor/style/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace navkiln {
namespace {

struct ThemeColors {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor canvas;
    QColor text;
    QColor quiet;
    QColor selection;
    QColor accent;
};

ThemeColors colorsOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {0x282C34, 0x20232A, 0x363B46, 0x3D434F, 0x16181D, 0xE3E6EC, 0x98A0AE, 0x35577F, 0xC8641E};
    }
    return {0xF1F2F4, 0xFFFFFF, 0xFAFAFB, 0xCDD1D8, 0xD5D8DE, 0x1D2128, 0x666E7B, 0xC5DCF5, 0xBC5A14};
}

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.button, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role,
                         colors.window.lightness() < 128 ? colors.quiet.darker(140) : colors.quiet.lighter(150));
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.button);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::Dark, colors.canvas);
    palette.setColor(QPalette::PlaceholderText, colors.quiet);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, QColor(0x4A9BDD));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    const ThemeColors colors = colorsOf(theme);
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colors));
    QToolTip::setPalette(paletteOf(colors));
    QFont font = QApplication::font();
    font.setPointSizeF(9);
    QApplication::setFont(font);
    qApp->setStyleSheet(
        QString(R"(
        QToolBar { border: none; border-bottom: 1px solid %1; padding: 3px; spacing: 2px; background: palette(window); }
        QToolBar::separator { background: %1; width: 1px; margin: 4px 5px; }
        QToolButton { border: none; border-radius: 4px; padding: 4px; }
        QToolButton:hover { background: %1; }
        QToolButton:checked, QToolButton:pressed { background: palette(highlight); }
        QToolButton::menu-indicator { image: none; }
        QMainWindow::separator { background: %1; width: 1px; height: 1px; }
        QDockWidget { font-weight: bold; }
        QDockWidget::title { background: palette(window); padding: 6px 8px; }
        QStatusBar { border-top: 1px solid %1; }
        QStatusBar::item { border: none; }
        QTreeView, QListView { border: none; }
        QTreeView::item { padding: 2px; }
        QTabWidget::pane { border: none; }
        QTabBar::tab { padding: 5px 10px; border: none; border-bottom: 2px solid transparent; color: %2; }
        QTabBar::tab:selected { border-bottom-color: %3; color: palette(text); }
        QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: %1; }
        QSlider::sub-page:horizontal { border-radius: 2px; background: %3; }
        QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: %4; }
        QLabel[quiet=true] { color: %2; }
        QPushButton[primary=true] { background: %3; color: white; border: none; border-radius: 4px; padding: 5px 12px; }
        QPushButton[primary=true]:hover, QPushButton[primary=true]:focus { background: %4; }
    )")
            .arg(colors.line.name(), colors.quiet.name(), colors.accent.name(), colors.accent.lighter(112).name()));
}

} // namespace navkiln
