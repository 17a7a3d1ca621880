#include "core/formats/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>
#include <charconv>
#include <cmath>

namespace navkiln {

JsonWriter& JsonWriter::token(std::string_view text) {
    constexpr std::size_t batchBytes = 1 << 16;
    if (pending_.size() >= batchBytes) {
        out_ << pending_;
        pending_.clear();
    }
    if (needsComma_) {
        pending_ += ',';
    }
    pending_ += text;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::begin(char opener, char closer) {
    token({&opener, 1});
    closers_ += closer;
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::end() {
    pending_ += closers_.back();
    closers_.pop_back();
    needsComma_ = true;
    if (closers_.empty()) {
        out_ << pending_ << '\n';
        pending_.clear();
    }
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    pending_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    // Qt escapes only whole documents, so the string goes through an array of one.
    const QJsonArray wrapped{QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))};
    const QByteArray json = QJsonDocument(wrapped).toJson(QJsonDocument::Compact);
    return token({json.data() + 1, static_cast<std::size_t>(json.size() - 2)});
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        return null();
    }
    std::array<char, 32> text{};
    return token({text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr});
}

JsonWriter& JsonWriter::value(Cell cell) {
    return beginArray().value(cell.x).value(cell.y).end();
}

} // namespace navkiln
