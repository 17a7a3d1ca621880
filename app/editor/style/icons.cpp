#include "app/editor/style/icons.h"

#include "app/render/painters/entry_painter.h"
#include "app/render/sprite.h"
#include "app/render/text.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace navkiln {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color = color_.isValid() ? color_ : QGuiApplication::palette().color(group, QPalette::ButtonText);
        const QString key = QString("icon %1 %2 %3").arg(name_, color.name(), QString::number(size.width()));
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            QImage image = blankImage(size);
            QPainter painter(&image);
            QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color);
            painter.end();
            drawn = QPixmap::fromImage(image);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
    QColor color_;
};

} // namespace

QIcon icon(const QString& name, QColor color) {
    return QIcon(new TintedIcon(name, color));
}

QIcon severityIcon(Severity severity) {
    constexpr std::array<QRgb, 3> colors{0xE5544B, 0xD99A12, 0x4A9BDD};
    return icon(text(nameOf(severity)), colors[static_cast<std::size_t>(severity)]);
}

QIcon sectionIcon(Section section) {
    constexpr std::array names{"terrain", "agent",  "search",  "marker",  "door", "link",    "portal",
                               "field",   "route",  "check",   "warning", "ok",   "tileset", "layers",
                               "class",   "layers", "picture", "stamp",   "open"};
    return icon(names[static_cast<std::size_t>(section)]);
}

QIcon markerIcon(MarkerKind kind) {
    QImage image = blankImage({48, 48});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarkerBadge(painter, {24, 24}, 21, kind);
    painter.end();
    return QPixmap::fromImage(image);
}

QIcon okIcon() {
    return icon("ok", QColor(0x2FA873));
}

} // namespace navkiln
