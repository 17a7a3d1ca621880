#include "app/editor/style/theme.h"

#include "app/editor/style/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include <map>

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
    // Or disabled text is embossed, which blurs it.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, QColor(0x4A9BDD));
    return palette;
}

/// Fusion, with this project's icons in place of its own.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_MessageBoxIconSize:
            return 32;
        case PM_ToolBarExtensionExtent:
            return 20;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    /// Fusion edges a check box with a darker window colour, which vanishes in a dark theme.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ItemViewItem ? usual.expandedTo({0, 22}) : usual;
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> plainIcons{{SP_LineEditClearButton, "close"},
                                                                      {SP_ToolBarHorizontalExtensionButton, "down"},
                                                                      {SP_ArrowBack, "undo"},
                                                                      {SP_ArrowForward, "redo"},
                                                                      {SP_FileDialogToParent, "up"},
                                                                      {SP_FileDialogNewFolder, "add"},
                                                                      {SP_FileDialogListView, "grid"},
                                                                      {SP_FileDialogDetailedView, "layers"}};
        switch (which) {
        case SP_MessageBoxCritical:
            return severityIcon(Severity::Error);
        case SP_MessageBoxWarning:
            return severityIcon(Severity::Warning);
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion:
            return severityIcon(Severity::Note);
        default:
            return plainIcons.contains(which) ? icon(plainIcons.at(which))
                                              : QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

} // namespace

void applyTheme(Theme theme) {
    const ThemeColors colors = colorsOf(theme);
    qApp->setStyleSheet({});
    QApplication::setStyle(new FlatStyle);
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
        QDockWidget { border: 1px solid %1; }
        QToolButton#close-tab, QToolButton#close-dock { padding: 1px; }
        QMainWindow > QTabBar::tab { font-weight: bold; padding: 5px 8px; }
        QMenuBar { background: palette(window); border: none; }
        QMenuBar::item { padding: 4px 8px; border-radius: 4px; }
        QMenuBar::item:selected { background: %1; }
        QHeaderView::section { background: palette(window); color: %2; border: none; padding: 4px; }
        #notice, #action-search { background: palette(window); border: 1px solid %3; }
        #notice { border-radius: 6px; }
        #recent-file { border: none; border-radius: 4px; }
        #recent-file:hover, #recent-file:focus { background: palette(highlight); }
        QLabel[heading=true] { font-weight: bold; }
        QStatusBar { border-top: 1px solid %1; }
        QStatusBar::item { border: none; }
        QTreeView, QListView { border: none; }
        QComboBox QListView { border: 1px solid %2; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 11px; }
        QScrollBar:horizontal { height: 11px; }
        QScrollBar::handle { background: %1; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::handle:hover, QScrollBar::handle:pressed { background: %2; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QToolBarExtension { padding: 0; }
        QTabWidget::pane { border: none; }
        QTabBar::tab { padding: 5px 10px; border: none; border-bottom: 2px solid transparent; color: %2; }
        QTabBar::tab:selected { border-bottom-color: %3; color: palette(text); }
        QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: %1; }
        QSlider::sub-page:horizontal { border-radius: 2px; background: %3; }
        QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: %4; }
        QLabel[quiet=true] { color: %2; }
        QPushButton[primary=true] { background: %3; color: white; border: none; border-radius: 4px; padding: 5px 12px; }
        QPushButton[primary=true]:hover, QPushButton[primary=true]:focus { background: %4; }
        QPushButton[primary=true]:disabled { background: %1; color: %2; }
    )")
            .arg(colors.line.name(), colors.quiet.name(), colors.accent.name(), colors.accent.lighter(112).name()));
}

} // namespace navkiln
