#include "core/formats/yaml/baked_section.h"

#include "core/formats/yaml/emit.h"
#include "core/formats/yaml/parse.h"
#include "core/formats/yaml/value.h"
#include "core/text/numbers.h"

#include <QByteArray>

#include <limits>

namespace navkiln::yaml {
namespace {

constexpr int bakedFormat = 1;
constexpr qsizetype base64PerLine = 100;
constexpr std::size_t wordsPerLine = 12;

BakedRoute readBakedRoute(const Value::Entry& entry) {
    const Record record(entry.value, {"cost", "cells", "waypoints"});
    BakedRoute route{entry.name, record["cost"].number(0, std::numeric_limits<double>::max())};
    std::string_view rest = record["cells"].text();
    for (std::string_view pair; !(pair = takeWord(rest)).empty();) {
        const std::size_t comma = pair.find(',');
        const auto x = parseInteger(pair.substr(0, comma));
        const auto y = parseInteger(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y) {
            entry.value.fail("has a damaged cell");
        }
        route.cells.push_back({*x, *y});
    }
    if (const auto waypoints = record.find("waypoints")) {
        rest = waypoints->text();
        for (std::string_view word; !(word = takeWord(rest)).empty();) {
            const auto index = parseInteger(word);
            if (!index || *index < 0 || std::cmp_greater_equal(*index, route.cells.size())) {
                entry.value.fail("has a damaged waypoint");
            }
            route.waypoints.push_back(*index);
        }
    }
    return route;
}

BakedField readBakedField(const Value::Entry& entry) {
    QByteArray base64;
    for (const std::string_view line : splitLines(entry.value.text())) {
        base64.append(QByteArrayView(trimmed(line)));
    }
    const auto bytes = QByteArray::fromBase64Encoding(std::move(base64), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        entry.value.fail("is not base64");
    }
    return {entry.name, {bytes.decoded.begin(), bytes.decoded.end()}};
}

class BakeWriter {
public:
    BakeWriter(int indent, std::string_view eol) : indent_(indent), eol_(eol) {}

    std::string write(const Bake& bake) {
        std::size_t fieldBytes = 0;
        std::ranges::for_each(bake.fields, [&](const BakedField& field) { fieldBytes += field.data.size(); });
        text_.reserve(fieldBytes * 3 / 2);
        line(0, "baked:");
        line(1, "format: " + std::to_string(bakedFormat));
        line(1, "inputs: " + flowText(quoted(bake.inputs)));
        line(1, "contents: " + flowText(quoted(bake.contents)));
        if (!bake.routes.empty()) {
            line(1, "routes:");
            std::ranges::for_each(bake.routes, [this](const BakedRoute& route) { writeRoute(route); });
        }
        if (!bake.fields.empty()) {
            line(1, "fields:");
            std::ranges::for_each(bake.fields, [this](const BakedField& field) { writeField(field); });
        }
        return std::move(text_);
    }

private:
    void line(int depth, std::string_view text) { text_.append(indent_ + 2 * depth, ' ').append(text).append(eol_); }

    void writeRoute(const BakedRoute& route) {
        line(2, flowText(word(route.name)) + ":");
        line(3, "cost: " + exactText(route.cost));
        writeWords("cells", route.cells,
                   [](Cell cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); });
        if (!route.waypoints.empty()) {
            writeWords("waypoints", route.waypoints, [](std::uint32_t index) { return std::to_string(index); });
        }
    }

    template <typename Item, typename Spell>
    void writeWords(const std::string& key, const std::vector<Item>& items, Spell spell) {
        line(3, key + (items.empty() ? ": \"\"" : ": |"));
        for (std::size_t first = 0; first < items.size(); first += wordsPerLine) {
            std::string words;
            for (const Item& item : std::span(items).subspan(first, std::min(wordsPerLine, items.size() - first))) {
                words += (words.empty() ? "" : " ") + spell(item);
            }
            line(4, words);
        }
    }

    void writeField(const BakedField& field) {
        line(2, flowText(word(field.name)) + (field.data.empty() ? ": \"\"" : ": |"));
        const QByteArray base64 = QByteArrayView(field.data).toByteArray().toBase64();
        const std::string_view all(base64.constData(), base64.size());
        for (qsizetype first = 0; first < base64.size(); first += base64PerLine) {
            line(3, all.substr(first, base64PerLine));
        }
    }

    int indent_;
    std::string_view eol_;
    std::string text_;
};

} // namespace

Bake readBakedSection(const Lines& lines) try {
    const Node root = parse(lines);
    const Record record(Record({root, "the file"}, {"baked"})["baked"],
                        {"format", "inputs", "contents", "routes", "fields"});
    record["format"].integer(bakedFormat, bakedFormat);
    Bake bake{record["inputs"].text(), record["contents"].text()};
    if (const auto routes = record.find("routes")) {
        std::ranges::transform(routes->entries("route"), std::back_inserter(bake.routes), readBakedRoute);
    }
    if (const auto fields = record.find("fields")) {
        std::ranges::transform(fields->entries("field"), std::back_inserter(bake.fields), readBakedField);
    }
    return bake;
} catch (const TextError&) {
    return {};
}

std::string bakedSectionText(const Bake& bake, int indent, std::string_view eol) {
    return BakeWriter(indent, eol).write(bake);
}

std::vector<std::string> bakedComments(const Lines& lines) {
    std::vector<std::string> comments;
    for (const std::string_view line : lines) {
        // The lines may be damaged, so they are not parsed. Only a name, in quotes, can hold a # after a space.
        const std::size_t closingQuote = trimmed(line).starts_with('"') ? line.find("\":") : 0;
        const std::size_t start = line.starts_with('#') ? 0 : line.find(" #", closingQuote);
        if (start != std::string_view::npos) {
            comments.emplace_back(trimmed(line.substr(start)));
        }
    }
    return comments;
}

} // namespace navkiln::yaml
