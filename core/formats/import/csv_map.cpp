#include "core/formats/import/glyph_rows.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

#include <set>
#include <unordered_map>
#include <unordered_set>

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
    return values;
}

Values withoutTrailingBlankCells(Values values) {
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

/// As a mapping spells it, but empty for a blank.
std::string valueName(std::string_view value) {
    const auto cost = costIn(value);
    return cost ? exactText(*cost) : QString::fromUtf8(QByteArrayView(value)).toLower().toStdString();
}

std::string terrainNameOf(const std::string& name) {
    static const std::map<std::string, std::string> signs{{"#", "wall"}, {"x", "wall"},       {"inf", "wall"},
                                                          {"∞", "wall"}, {"blocked", "wall"}, {".", "floor"},
                                                          {"", "floor"}, {"~", "mud"},        {"=", "road"}};
    return signs.contains(name) ? signs.at(name) : name;
}

bool namesUsualTerrain(std::string_view value) {
    return !value.empty() && isUsualTerrain(terrainNameOf(valueName(value)));
}

/// What spreadsheets in their several languages, R, Python and C print where a calculation has failed.
bool isErrorValue(std::string_view value) {
    static const QRegularExpression error(
        QRegularExpression::anchoredPattern(
            R"(#.+[!?]|#\p{L}/\p{L}|#(nv|n\.d\.|nd|getting_data|error|fehler|saknas))"
            R"(|#{3,}|err:\d+|[-+]?(nan(\(\w*\))?|1\.#(ind|qnan|snan)\d*)|n/a|na|<na>)"),
        QRegularExpression::CaseInsensitiveOption);
    return error.match(QString::fromUtf8(QByteArrayView(value))).hasMatch();
}

/// Whether the values are plainly cells of the map, and so no headings.
bool areCells(const Values& values) {
    const auto isCell = [](std::string_view value) {
        return value.empty() || costIn(value) || namesUsualTerrain(value);
    };
    return std::ranges::any_of(values, isErrorValue) ||
           (std::ranges::all_of(values, isCell) && std::ranges::any_of(values, namesUsualTerrain));
}

/// That of the last line that has one, since a title may hold anything.
char separatorIn(std::span<const MapLine> lines) {
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const std::string_view text = withoutTrailingBlanks(line->text);
        if (const std::size_t at = text.find_first_of("\t;"); at != std::string_view::npos) {
            return text[at];
        }
        if (text.find(',') != std::string_view::npos) {
            return ',';
        }
    }
    return '\t';
}

class CsvReader {
public:
    CsvReader(std::string_view text, bool isTabbed) : lines_(typedLines(text)) {
        const auto first = std::ranges::find_if_not(lines_, &MapLine::isBlank);
        if (first->text.starts_with("sep=") && first + 1 != lines_.end()) { // Excel's own hint.
            separator_ = first->text.size() > 4 ? first->text[4] : '\t';
            lines_.erase(first);
        } else {
            separator_ = isTabbed && text.find('\t') != std::string_view::npos ? '\t' : separatorIn(lines_);
        }
        std::erase_if(lines_, [this](const MapLine& line) {
            return line.isBlank() && line.text.find(separator_) == std::string_view::npos;
        });
        if (std::ranges::all_of(lines_, &MapLine::isBlank)) {
            throw TextError(1, "the file is empty");
        }
    }

    SourceMap read() {
        skipHeadings();
        map_.level.grid = measure();
        const auto width = static_cast<std::size_t>(map_.level.grid.width);
        FeatureLayer& featureLayer = map_.addFeatureLayer();
        std::vector<std::uint32_t> features(width);
        for (int y = 0; y < map_.level.grid.height; ++y) {
            Values values = cellsOf(lines_[y]);
            // A spreadsheet ends a row of blank cells with separators, unless those are tabs that have been trimmed.
            if (values.size() < width && separator_ != '\t') {
                throw TextError(lines_[y].number, "row " + std::to_string(y) + " has " +
                                                      counted(values.size(), "cell") + ", but another has " +
                                                      std::to_string(width));
            }
            if (y > 0 && lines_[y].number > lines_[y - 1].number + 1) {
                map_.note("Empty lines are left out. A row of blank cells needs its separators.");
            }
            values.resize(width);
            for (std::size_t x = 0; x < width; ++x) {
                features[x] = featureOf(values[x], lines_[y].number, {static_cast<int>(x), y});
            }
            featureLayer.features.write({0, y}, features);
        }
        noteTileNumbers();
        return std::move(map_);
    }

private:
    /// Tiled and LDtk export a layer as CSV too. Costs are few and small, or have decimals.
    void noteTileNumbers() {
        std::set<int> numbers;
        for (const Feature& feature : map_.features) {
            numbers.insert(parseInteger(feature.key.name).value_or(INT_MIN));
        }
        constexpr int highestUsualCost = 20;
        const bool hasEmptyTile = numbers.contains(-1);
        if (!numbers.contains(INT_MIN) &&
            ((hasEmptyTile && (numbers.contains(0) || !numbers.contains(1))) ||
             (*numbers.rbegin() > highestUsualCost && (hasEmptyTile || numbers.size() > 4)))) {
            map_.note(std::string("The table looks like tile numbers") +
                      (hasEmptyTile ? ", with -1 for an empty cell" : "") +
                      ", but is read as costs, of which 0 or less blocks. If they are tiles, give them terrains in a "
                      "mapping.");
        }
    }

    Values cellsOf(const MapLine& line) const {
        Values values = splitRecord(line, separator_);
        values.erase(values.begin(), values.begin() + (hasRowNames_ ? 1 : 0));
        return values;
    }

    Values valuesOf(const MapLine& line) const { return withoutTrailingBlankCells(cellsOf(line)); }

    /// Blank rows and columns at the far edges are floor. But a spreadsheet also saves cells that were once used, and
    /// that is what they are in a grid that spells its floor out and has no other blank.
    GridShape measure() {
        std::set<std::size_t> typedWidths;
        std::size_t width = 0;
        std::size_t height = 0;
        std::size_t filled = 0;
        std::unordered_set<std::string_view> distinct;
        for (std::size_t y = 0; y < lines_.size(); ++y) {
            Values values = cellsOf(lines_[y]);
            typedWidths.insert(values.size());
            values = withoutTrailingBlankCells(std::move(values));
            width = std::max(width, values.size());
            height = values.empty() ? height : y + 1;
            filled += values.size() - std::ranges::count(values, std::string_view());
            if (std::max(width, height) > maxGridSide) {
                return importedGrid(static_cast<std::int64_t>(width), std::ssize(lines_)); // Refuses it.
            }
            if (distinct.size() <= maxTerrains) {
                distinct.insert(values.begin(), values.end());
            }
        }
        const auto spellsFloor = [](std::string_view value) {
            return costIn(value) == 1 || (!value.empty() && terrainNameOf(valueName(value)) == "floor");
        };
        const std::pair typed(std::max(width, *typedWidths.begin()), lines_.size());
        if (typed != std::pair(width, height)) {
            const bool areFloor = filled < width * height || std::ranges::none_of(distinct, spellsFloor);
            map_.note(std::string("Blank rows or columns after the last value are ") +
                      (areFloor ? "part of the map." : "left out, because the map has no other blank cell."));
            std::tie(width, height) = areFloor ? typed : std::pair(width, height);
        }
        return importedGrid(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height));
    }

    /// A lone word at the start of the first line, unless it could be a cell.
    bool startsWithTitle() const {
        const Values first = valuesOf(lines_[0]);
        const std::span<const MapLine> rest = std::span(lines_).subspan(1);
        const auto isRow = [this](const MapLine& line) { return valuesOf(line).size() > 1; };
        if (first.size() != 1 || costIn(first[0]) || isErrorValue(first[0]) || firstCharacter(first[0]) == first[0] ||
            std::ranges::none_of(rest, isRow)) {
            return false;
        }
        const auto repeatsIt = [&](const MapLine& line) {
            return std::ranges::any_of(valuesOf(line),
                                       [&](std::string_view value) { return sameIgnoringCase(value, first[0]); });
        };
        const bool isTooShort = separator_ != '\t' && cellsOf(lines_[0]).size() == 1;
        const bool isOneWord = first[0].find(' ') == std::string_view::npos;
        return isTooShort || !((isOneWord && namesUsualTerrain(first[0])) || std::ranges::any_of(rest, repeatsIt));
    }

    void skipHeadings() {
        const auto skip = [&](const char* what, std::ptrdiff_t count = 1) {
            const std::string start = std::to_string(lines_[0].number);
            map_.note((count == 1 ? "Line " + start + " is"
                                  : "Lines " + start + " to " + std::to_string(lines_[count - 1].number) + " are") +
                      " taken for " + what + ", and left out.");
            lines_.erase(lines_.begin(), lines_.begin() + count);
        };
        const auto hasValues = [this](const MapLine& line) { return !valuesOf(line).empty(); };
        if (startsWithTitle()) {
            skip("a title", std::find_if(lines_.begin() + 1, lines_.end(), hasValues) - lines_.begin());
        }
        // Headings all differ, and are words above numbers or have an empty corner above the rows' own names.
        const Values first = valuesOf(lines_[0]);
        const std::span<const MapLine> rows(lines_.begin(),
                                            std::find_if(lines_.rbegin(), lines_.rend(), hasValues).base());
        if (first.size() <= 2 || rows.size() <= 1 || std::set(first.begin(), first.end()).size() < first.size() ||
            areCells(first)) {
            return;
        }
        std::set<std::string_view> rowNames;
        for (const MapLine& line : first[0].empty() ? rows : std::span<const MapLine>()) {
            rowNames.insert(line.text.substr(0, line.text.find(separator_)));
        }
        const auto isCost = [](std::string_view value) { return costIn(value).has_value(); };
        if (rowNames.size() == rows.size()) {
            skip("headings, as is the first column");
            hasRowNames_ = true;
        } else if (std::ranges::none_of(first, isCost) && std::ranges::any_of(valuesOf(rows.back()), isCost)) {
            skip("headings");
        }
    }

    Terrain terrainOf(const std::string& name, int line, const std::string& column) {
        if (const auto cost = costIn(name)) {
            if (*cost == 0) {
                map_.note("Unless it is mapped, a cost of 0 is taken for a wall.");
            }
            return terrainOfCost(*cost, line, column);
        }
        if (name.empty()) {
            map_.note("Unless they are mapped, blank cells are floor.");
        } else if (!namesUsualTerrain(name) && !isErrorValue(name)) {
            map_.note("The value " + shown(name) +
                      " has no usual meaning; unless it is mapped, it is a terrain of cost 1.");
        }
        return usualTerrain(terrainNameOf(name));
    }

    std::uint32_t featureOf(std::string_view value, int line, Cell cell) {
        std::uint32_t& known = features_[value];
        if (known == 0) {
            const std::string name = valueName(value);
            const std::string column = "column " + std::to_string(cell.x + (hasRowNames_ ? 2 : 1));
            const FeatureKey key{FeatureKind::Values, name.empty() ? "blank" : name};
            if (isErrorValue(value)) {
                map_.unread.push_back({key, line,
                                       column + " (the cell " + cellText(cell) + ") holds the error value " +
                                           shown(value) + "; correct it, or give " + shown(name) +
                                           " a terrain in a mapping"});
            }
            try {
                known = map_.add({key, {terrainOf(name, line, column)}});
            } catch (const TextError& error) {
                // It may be a tile's number, which a mapping can explain.
                map_.unread.push_back(
                    {key, line,
                     std::string(error.what()) + "; if these are tile numbers, give them terrains in a mapping"});
                known = map_.add({key});
            }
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
    const std::string text = readRowsFile(path);
    return CsvReader(text, path.endsWith(".tsv", Qt::CaseInsensitive)).read();
}

} // namespace navkiln
