#include "app/editor/forms/typed_values.h"

#include "app/render/text.h"
#include "core/formats/level_file.h"
#include "core/level/edits/edits.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace navkiln {
namespace {

QStringList typedParts(const QString& typed) {
    static const QRegularExpression separators(R"([\s,;\[\]()]+)");
    return typed.split(separators, Qt::SkipEmptyParts);
}

double typedNumber(const QString& typed, double lowest, double highest) {
    const std::string word = typed.trimmed().toStdString();
    const std::optional<double> number = parseNumber(word);
    if (!number) {
        throw EditRefused("\"" + word + "\" is not a number." +
                          (typed.contains(',') ? " Use a point for decimals, as in 0.5." : ""));
    }
    if (*number < lowest || *number > highest) {
        throw EditRefused(word +
                          (std::isinf(highest)
                               ? " is less than " + exactText(lowest)
                               : " is not between " + exactText(lowest) + " and " + exactText(highest)) +
                          ".");
    }
    return *number;
}

} // namespace

int typedInteger(const QString& typed, double lowest, double highest) {
    const double number = typedNumber(typed, lowest, highest);
    if (number != std::floor(number)) {
        throw EditRefused(exactText(number) + " is not a whole number.");
    }
    return static_cast<int>(number);
}

double typedCost(const QString& typed) {
    return typed.trimmed().toLower() == "blocked" ? blockedCost : typedNumber(typed, minTerrainCost, maxTerrainCost);
}

QString costText(double cost) {
    return cost == blockedCost ? "blocked" : text(exactText(cost));
}

QString typedCellText(Cell cell) {
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

schema::KeyValue typedValue(const schema::Key& key, const QString& typed, const GridShape& grid) {
    const std::string word = typed.trimmed().toStdString();
    if (key.type == schema::Type::Text) {
        return {word};
    }
    if ((key.isOptional || !key.hint.empty()) && (word.empty() || sameIgnoringCase(word, key.hint))) {
        return key.fallback;
    }
    if (key.type == schema::Type::Number) {
        return !key.word.empty() && sameIgnoringCase(word, key.word)
                   ? key.wordValue()
                   : schema::KeyValue{typedNumber(typed, key.lowest, key.highest)};
    }
    const bool isCell = key.type == schema::Type::Cell || key.type == schema::Type::Pair;
    const QStringList parts = isCell || key.isList ? typedParts(typed) : QStringList(typed);
    if (isCell && (key.isList ? parts.isEmpty() || parts.size() % 2 != 0 : parts.size() != 2)) {
        throw EditRefused(key.isList ? "Give a column and a row for each cell, as in 3, 4; 3, 5."
                                     : "A cell is a column and a row, as in 3, 4.");
    }
    if (key.type == schema::Type::Pair) {
        return {Cell{typedInteger(parts[0], key.lowest, key.highest), typedInteger(parts[1], key.lowest, key.highest)}};
    }
    schema::KeyValue list{.shape = schema::KeyValue::Shape::List};
    for (qsizetype index = 0; index < parts.size(); index += isCell ? 2 : 1) {
        list.items.push_back(isCell ? schema::KeyValue{Cell{typedInteger(parts[index], 0, grid.width - 1),
                                                            typedInteger(parts[index + 1], 0, grid.height - 1)}}
                                    : schema::KeyValue{typedInteger(parts[index], key.lowest, key.highest)});
    }
    return key.isList ? list : list.items.front();
}

QString typedText(const schema::Key& key, const schema::KeyValue& value) {
    if (value.absent() || (!key.hint.empty() && value == key.fallback)) {
        return {};
    }
    if (value.shape == schema::KeyValue::Shape::List) {
        QStringList parts;
        for (const schema::KeyValue& item : value.items) {
            parts << typedText(key, item);
        }
        return parts.join(key.type == schema::Type::Cell ? "; " : ", ");
    }
    switch (key.type) {
    case schema::Type::Cell:
    case schema::Type::Pair:
        return typedCellText(value.as<Cell>());
    case schema::Type::Integer:
        return QString::number(value.as<int>());
    case schema::Type::Number:
        return key.word.empty() && key.hint.empty() ? numberText(value.as<double>(), 9) : costText(value.as<double>());
    default:
        return text(value.as<std::string>());
    }
}

Property typedProperties(const QString& typed) try {
    Property properties = parseProperties(typed.toStdString());
    // A value may parse alone, yet be nested too deeply once it is inside an entry.
    const Level trial{.grid = {.width = 1, .height = 1},
                      .terrains = {{.name = "trial", .glyph = ".", .properties = properties}},
                      .cells = {1, 1}};
    levelText(trial, nullptr, "properties", nullptr);
    return properties;
} catch (const FileError& error) {
    throw EditRefused(error.what());
}

} // namespace navkiln
