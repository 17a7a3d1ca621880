#include "core/formats/images/png.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QImageWriter>

namespace navkiln {

std::string encodePng(const QImage& image) {
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    if (!writer.write(image)) {
        throw Error("the picture could not be encoded: " + writer.errorString().toStdString());
    }
    return buffer.data().toStdString();
}

} // namespace navkiln
