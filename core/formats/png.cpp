#include "core/formats/png.h"

#include <QBuffer>
#include <QImageWriter>

#include <stdexcept>

namespace navkiln {

std::string encodePng(const QImage& image) {
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    if (!writer.write(image)) {
        throw std::runtime_error("the picture could not be encoded: " + writer.errorString().toStdString());
    }
    return buffer.data().toStdString();
}

} // namespace navkiln
