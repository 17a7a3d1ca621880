#include "core/formats/mapping/traits.h"

#include "core/formats/text.h"
#include "core/text/numbers.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cctype>

namespace navkiln {
namespace {

/// In lower case: "PlayerStart_2" has "player" and "start".
QStringList wordsOf(const std::string& name) {
    static const QRegularExpression gap(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return QString::fromStdString(name).split(gap, Qt::SkipEmptyParts).join(' ').toLower().split(' ');
}

bool hasWord(const std::string& name, std::initializer_list<const char*> wanted) {
    const QStringList words = wordsOf(name);
    return std::ranges::any_of(
        wanted, [&](const char* word) { return words.contains(word) || words.contains(word + QString("s")); });
}

/// Whether it has one of the words, and beside them only some that add nothing.
bool saysOnly(const std::string& label, const QStringList& wanted) {
    static const QStringList fillers{"",    "point", "position", "pos",    "location", "level", "default", "main",
                                     "the", "p",     "marker",   "object", "zone",     "area",  "flag",    "line"};
    const QStringList words = wordsOf(label);
    const auto isWanted = [&](const QString& word) { return wanted.contains(word); };
    return std::ranges::any_of(words, isWanted) &&
           std::ranges::all_of(words, [&](const QString& word) { return isWanted(word) || fillers.contains(word); });
}

void addValue(std::map<QString, QString>& properties, const QString& name, const QJsonValue& value) {
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            addValue(properties, name + '.' + member.key(), member.value());
        }
    } else if (value.isArray()) {
        QStringList items;
        for (const auto& item : value.toArray()) {
            addValue(properties, name + '.' + QString::number(items.size()), item);
            items << item.toVariant().toString();
        }
        properties[name] = items.join(',');
    } else if (!value.isNull()) {
        properties[name] =
            value.isDouble() ? QString::fromStdString(exactText(value.toDouble())) : value.toVariant().toString();
    }
}

} // namespace

void Traits::addProperties(const QJsonObject& values) {
    for (auto member = values.begin(); member != values.end(); ++member) {
        addValue(properties, member.key(), member.value());
    }
}

const QString* Traits::property(QStringView wanted) const {
    const auto found = std::ranges::find_if(
        properties, [&](const auto& each) { return wanted.compare(each.first, Qt::CaseInsensitive) == 0; });
    return found == properties.end() ? nullptr : &found->second;
}

bool isKnownProperty(const QString& name) {
    static const QStringList known{"cost", "terrain", "collides", "solid"};
    return known.contains(name, Qt::CaseInsensitive);
}

Reading readingOf(const Traits& traits, const QString& label) {
    const auto text = [&](QStringView name) {
        return traits.property(name) != nullptr ? traits.property(name)->trimmed() : QString();
    };
    const auto says = [&](const QStringList& words) {
        return words.contains(text(u"collides"), Qt::CaseInsensitive) ||
               words.contains(text(u"solid"), Qt::CaseInsensitive);
    };
    const std::string cost = text(u"cost").replace(',', '.').toStdString();
    Reading reading;
    if (says({"true", "yes", "1"}) || sameIgnoringCase(cost, "blocked")) {
        reading.terrain = usualTerrain("wall");
    } else if (const auto number = parseNumber(cost)) {
        reading.terrain = terrainOfCost(*number, 0, "a property");
    } else if (!cost.empty()) {
        throw TextError(0, "the property `cost` must be a number, not " + shown(cost));
    }
    reading.passes = says({"false", "no", "0"}) && !says({"true", "yes", "1"});
    if (const std::string name = text(u"terrain").toStdString(); !name.empty()) {
        const Terrain usual = usualTerrain(name);
        reading.terrain = Terrain{name, usual.glyph, reading.terrain.value_or(usual).cost};
    }
    const auto isSolid = [](const QString& name) { return !name.isEmpty() && soundsSolid(name.toStdString()); };
    if (!reading.terrain && !reading.passes && (isSolid(label) || std::ranges::any_of(traits.classes, isSolid))) {
        reading = {usualTerrain("wall"), true};
    }
    return reading;
}

Terrain usualTerrain(const std::string& name) {
    static const std::vector<Terrain> usual{
        {"floor", ".", 1},  {"road", "=", 0.5},          {"mud", "~", 3},
        {"forest", "f", 2}, {"water", "w", blockedCost}, {"wall", "#", blockedCost}};
    const auto found = std::ranges::find_if(usual, [&](const Terrain& terrain) {
        return hasWord(name, {terrain.name.c_str()}) && wordsOf(name).size() == 1;
    });
    Terrain terrain = found != usual.end()
                          ? *found
                          : Terrain{.glyph = name.substr(0, 1), .cost = soundsSolid(name) ? blockedCost : 1};
    terrain.name = name;
    if (terrain.glyph.empty() || std::isalnum(static_cast<unsigned char>(terrain.glyph[0])) == 0) {
        terrain.glyph = found != usual.end() ? terrain.glyph : "";
    }
    return terrain;
}

Terrain terrainOfCost(double cost, int line, const std::string& where) {
    if (cost <= 0 || cost == blockedCost || cost == 1) {
        return usualTerrain(cost == 1 ? "floor" : "wall");
    }
    if (cost < minTerrainCost || cost > maxTerrainCost) {
        throw TextError(line, where + " has the cost " + exactText(cost) + ", but a cost is from " +
                                  exactText(minTerrainCost) + " to " + exactText(maxTerrainCost) +
                                  ", or 0 for blocked");
    }
    const std::string number = exactText(cost);
    return {"cost-" + number, number.size() == 1 ? number : "", cost};
}

bool isUsualTerrain(const std::string& name) {
    const Terrain terrain = usualTerrain(name);
    return terrain.cost != 1 || terrain.glyph == ".";
}

bool soundsLikeCollision(const std::string& name) {
    return hasWord(name, {"collision", "collider", "collide", "collidable", "solid", "blocked", "blocking", "blocker",
                          "impassable", "unwalkable"}) &&
           !hasWord(name, {"no", "non", "not"});
}

bool soundsSolid(const std::string& name) {
    // "Wall tops" and "no collision" are something else.
    return (soundsLikeCollision(name) || hasWord(name, {"wall", "obstacle"})) &&
           !hasWord(name, {"no", "non", "not", "top", "shadow", "decor", "decoration", "background", "bg"});
}

MarkerKind likelyKind(const std::string& name, const std::string& className) {
    const QStringList starts{"player", "hero", "start", "starting", "spawn"};
    // "Spawn" alone may be anyone's, so it counts only while the other label names nobody else.
    const auto isPlayers = [&](const std::string& label, const std::string& other) {
        return saysOnly(label, starts) &&
               (hasWord(label, {"player", "hero", "start"}) || other.empty() || saysOnly(other, starts));
    };
    if (isPlayers(name, className) || isPlayers(className, name)) {
        return MarkerKind::Spawn;
    }
    const QStringList ends{"goal", "exit", "finish"};
    return saysOnly(name, ends) || saysOnly(className, ends) ? MarkerKind::Goal
           : sameIgnoringCase(className, "key")              ? MarkerKind::Key
                                                             : MarkerKind::Point;
}

} // namespace navkiln
