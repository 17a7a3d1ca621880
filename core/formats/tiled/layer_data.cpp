#include "core/formats/tiled/layer_data.h"

#include "core/formats/text.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace navkiln::tiled {
namespace {

constexpr qsizetype pieceBytes = 1 << 16;

/// Both stop once they have more than `most` bytes, and give nothing for a damaged stream.
std::optional<QByteArray> inflated(QByteArray packed, qsizetype most) {
    z_stream stream{};
    constexpr int gzipOrZlib = 32 + MAX_WBITS;
    int status = inflateInit2(&stream, gzipOrZlib);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    while (status == Z_OK && bytes.size() <= most) {
        bytes.resize(bytes.size() + pieceBytes);
        stream.next_out = reinterpret_cast<Bytef*>(bytes.end() - pieceBytes);
        stream.avail_out = pieceBytes;
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.chop(stream.avail_out);
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> unzstded(const QByteArray& packed, qsizetype most) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer in{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    QByteArray bytes;
    for (std::size_t left = 1; left != 0 && bytes.size() <= most;) {
        bytes.resize(bytes.size() + pieceBytes);
        ZSTD_outBuffer out{bytes.end() - pieceBytes, pieceBytes, 0};
        left = ZSTD_decompressStream(context.get(), &out, &in);
        bytes.chop(static_cast<qsizetype>(out.size - out.pos));
        if (ZSTD_isError(left) != 0 || (left != 0 && in.pos == in.size && out.pos < out.size)) {
            return std::nullopt;
        }
    }
    return bytes;
}

std::vector<std::uint32_t> fromBase64(const Fields& layer, const Fields& part, std::size_t count) {
    auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(part.text("data")).simplified().replace(' ', ""),
                                       QByteArray::AbortOnBase64DecodingErrors);
    const std::string compression = layer.text("compression");
    if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd") {
        layer.fail("the compression " + shown(compression) + " is not gzip, zlib or zstd");
    }
    const auto most = 4 * static_cast<qsizetype>(count);
    const std::optional<QByteArray> bytes = !decoded                ? std::nullopt
                                            : compression.empty()   ? std::optional(*decoded)
                                            : compression == "zstd" ? unzstded(*decoded, most)
                                                                    : inflated(*decoded, most);
    if (!bytes) {
        layer.fail("the tile data is damaged: it is not " +
                   (decoded ? "a whole " + compression + " stream" : "base64"));
    }
    std::vector<std::uint32_t> ids(bytes->size() / 4);
    if (!ids.empty()) {
        qFromLittleEndian<quint32>(bytes->constData(), std::ssize(ids), ids.data());
    }
    return ids;
}

std::vector<std::uint32_t> fromCsv(const Fields& layer, const std::string& text) {
    std::vector<std::uint32_t> ids;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view word = trimmed(rest.substr(0, rest.find(',')));
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), ids.emplace_back());
        if (error != std::errc() || end != word.data() + word.size()) {
            layer.fail("the tile data is damaged: " + shown(word) + " is not a tile's number");
        }
        rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
    }
    return ids;
}

QByteArray compressed(QByteArray bytes, const QString& compression) {
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size()) + compressBound(bytes.size())), 0);
    if (compression == "zstd") {
        return packed.first(static_cast<qsizetype>(
            ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT)));
    }
    z_stream stream{};
    constexpr int withGzipHeader = 16;
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? withGzipHeader : 0),
                 MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.first(static_cast<qsizetype>(stream.total_out));
}

} // namespace

QString encodeIds(std::span<const std::uint32_t> ids, int width, const QString& encoding, const QString& compression) {
    if (encoding == "base64") {
        QByteArray bytes(4 * std::ssize(ids), 0);
        qToLittleEndian<quint32>(ids.data(), std::ssize(ids), bytes.data());
        return QString::fromLatin1((compression.isEmpty() ? bytes : compressed(bytes, compression)).toBase64());
    }
    QString text;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        text += (index == 0 ? "\n" : index % width == 0 ? ",\n" : ",") + QString::number(ids[index]);
    }
    return text + '\n';
}

std::vector<std::uint32_t> decodeIds(const Fields& layer, const Fields& part, std::size_t count) {
    const std::string encoding = layer.text("encoding");
    std::vector<std::uint32_t> ids;
    if (const QJsonValue data = part.object()["data"]; data.isArray()) {
        for (const auto& id : data.toArray()) {
            if (id.toInteger(-1) < 0 || id.toInteger() > UINT32_MAX) {
                layer.fail("the tile data is damaged: item " + std::to_string(ids.size()) + " is not a tile's number");
            }
            ids.push_back(static_cast<std::uint32_t>(id.toInteger()));
        }
    } else if (encoding == "base64") {
        ids = fromBase64(layer, part, count);
    } else if (encoding.empty() || encoding == "csv") {
        ids = fromCsv(layer, part.text("data"));
    } else {
        layer.fail("the encoding " + shown(encoding) + " is not csv or base64");
    }
    if (ids.size() != count) {
        layer.fail("the tile data is damaged: it has " +
                   (ids.size() > count ? "too many tiles" : counted(ids.size(), "tile")) + " for " +
                   counted(count, "cell"));
    }
    return ids;
}

} // namespace navkiln::tiled
