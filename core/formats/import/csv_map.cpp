#include "core/formats/files.h"
#include "core/formats/import/glyph_rows.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

#include <set>
#include <unordered_map>

namespace navkiln {
namespace {

using Values = std::vector<std::string_view>;

/// A grid's values hold no quotes or line breaks of their own, so quotes only keep a separator from splitting.
Values splitRecord(const MapLine& line, char separator) {
    Values values;
    bool isQuoted = false;
    for (std::size_t at = 0, start = 0; at <= line.text.size(); ++at) {
        if (at < line.text.size() && (line.text[at] != separator || isQuoted)) {
            isQuoted = isQuoted != (line.text[at] == '"');
            continue;
        }
        if (isQuoted) {
            throw TextError(line.number, "a quote is never closed");
        }
        const std::string_view value = trimmed(line.text.substr(start, at - start));
        values.push_back(value.size() > 1 && value.starts_with('"') && value.ends_with('"')
                             ? trimmed(value.substr(1, value.size() - 2))
                             : value);
        start = at + 1;
    }
    while (!values.empty() && values.back().empty()) {
        values.pop_back();
    }
    return values;
}

/// With a decimal point or comma.
std::optional<double> costIn(std::string_view value) {
    // Full-width digits become ordinary ones.
    std::string text = QString::fromUtf8(QByteArrayView(value)).normalized(QString::NormalizationForm_KC).toStdString();
    std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

class CsvReader {
public:
    explicit CsvReader(std::string_view text) : lines_(filledLines(text)) {
        if (lines_[0].text.starts_with("sep=") && lines_.size() > 1) { // Excel's own hint.
            separator_ = lines_[0].text.size() > 4 ? lines_[0].text[4] : '\t';
            lines_.erase(lines_.begin());
        } else if (const std::size_t at = lines_.back().text.find_first_of("\t;"); at != std::string_view::npos) {
            separator_ = lines_.back().text[at];
        }
        while (lines_.size() > 1 && splitRecord(lines_.back(), separator_).empty()) {
            lines_.pop_back();
        }
    }

    SourceMap read() {
        importedGrid(1, std::max<std::int64_t>(1, std::ssize(lines_) - 3)); // Refuses a huge file before it is split.
        skipHeadings();
        std::size_t width = 0;
        for (const MapLine& line : lines_) {
            width = std::max(width, valuesOf(line).size());
        }
        map_.level.grid = importedGrid(static_cast<std::int64_t>(width), std::ssize(lines_));
        FeatureLayer& featureLayer = map_.addFeatureLayer();
        std::vector<std::uint32_t> features(width);
        for (int y = 0; y < std::ssize(lines_); ++y) {
            Values values = valuesOf(lines_[y]);
            // A spreadsheet ends a row of blank cells with separators, unless those are tabs that have been trimmed.
            if (values.size() < width && separator_ != '\t' &&
                std::cmp_less(std::ranges::count(lines_[y].text, separator_) + 1, width)) {
                throw TextError(lines_[y].number, "row " + std::to_string(y) + " has " +
                                                      counted(values.size(), "cell") + ", but another has " +
                                                      std::to_string(width));
            }
            values.resize(width);
            for (std::size_t x = 0; x < width; ++x) {
                features[x] = featureOf(values[x], lines_[y].number, x);
            }
            featureLayer.features.write({0, y}, features);
        }
        return std::move(map_);
    }

private:
    Values valuesOf(const MapLine& line) const {
        Values values = splitRecord(line, separator_);
        values.erase(values.begin(), values.begin() + (hasRowNames_ && !values.empty() ? 1 : 0));
        return values;
    }

    void skipHeadings() {
        const auto skip = [&](const char* what) {
            map_.note("Line " + std::to_string(lines_[0].number) + " is taken for " + what + ", and is left out.");
            lines_.erase(lines_.begin());
        };
        const Values last = valuesOf(lines_.back());
        if (const Values first = valuesOf(lines_[0]); first.size() == 1 && last.size() > 1 && !costIn(first[0])) {
            skip("a title");
            while (valuesOf(lines_[0]).empty()) {
                lines_.erase(lines_.begin());
            }
        }
        // Headings all differ, and are words above numbers or have an empty corner above the rows' own names.
        const Values first = valuesOf(lines_[0]);
        const bool allDiffer =
            first.size() > 2 && lines_.size() > 1 && std::set(first.begin(), first.end()).size() == first.size();
        std::set<std::string_view> rowNames;
        for (const MapLine& line : allDiffer&& first[0].empty() ? lines_ : std::span<const MapLine>()) {
            rowNames.insert(line.text.substr(0, line.text.find(separator_)));
        }
        const auto isCost = [](std::string_view value) { return costIn(value).has_value(); };
        if (allDiffer && rowNames.size() == lines_.size()) {
            skip("headings, as is the first column");
            hasRowNames_ = true;
        } else if (allDiffer && std::ranges::none_of(first, isCost) && std::ranges::any_of(last, isCost)) {
            skip("headings");
        }
    }

    Terrain terrainOf(const std::string& value, int line, std::size_t column) {
        static const std::map<std::string, const char*> signs{{"#", "wall"}, {"x", "wall"},       {"inf", "wall"},
                                                              {"∞", "wall"}, {"blocked", "wall"}, {".", "floor"},
                                                              {"~", "mud"},  {"=", "road"}};
        if (const auto cost = costIn(value)) {
            if (*cost == 0) {
                map_.note("Unless it is mapped, a cost of 0 is taken for a wall.");
            }
            return terrainOfCost(*cost, line, "column " + std::to_string(column + 1));
        }
        if (value.empty()) {
            map_.note("Unless they are mapped, blank cells are floor.");
        }
        return usualTerrain(value.empty() ? "floor" : signs.contains(value) ? signs.at(value) : value);
    }

    std::uint32_t featureOf(std::string_view value, int line, std::size_t column) {
        std::uint32_t& known = features_[value];
        if (known == 0) {
            const auto cost = costIn(value);
            const std::string name =
                cost ? exactText(*cost) : QString::fromUtf8(QByteArrayView(value)).toLower().toStdString();
            known = map_.add({{FeatureKind::Values, name.empty() ? "blank" : name}, terrainOf(name, line, column)});
            if (map_.features.size() > maxTerrains) {
                throw TextError(line, "the grid has more than " + std::to_string(maxTerrains) +
                                          " different values; round its costs");
            }
        }
        return known;
    }

    std::vector<MapLine> lines_;
    char separator_ = ',';
    bool hasRowNames_ = false;
    std::unordered_map<std::string_view, std::uint32_t> features_;
    SourceMap map_;
};

} // namespace

SourceMap readCsvMap(const QString& path, const SourceChoice& /*choice*/) {
    std::string text = readFile(path);
    if (text.find('\n') == std::string::npos) { // Excel's "CSV (Macintosh)".
        std::ranges::replace(text, '\r', '\n');
    }
    return CsvReader(text).read();
}

} // namespace navkiln
