#pragma once

#include "core/level/level.h"

#include <QJsonObject>

namespace navkiln {

/// What rules know a layer, tile, value or object by.
struct Traits {
    QString name;
    QStringList classes; ///< Tags too, and the groups that a layer is in.
    /// As text. A part of a class or list is `loot.item` or `loot.0`, and a list as a whole has its items between
    /// commas.
    std::map<QString, QString> properties;

    void addProperties(const QJsonObject& values);
    /// By its name in any letter case; null when there is none.
    const QString* property(QStringView wanted) const;
};

/// What Navkiln makes of something when no mapping says.
struct Reading {
    std::optional<Terrain> terrain; ///< Its glyph is only a wish.
    bool isGuess = false;           ///< It goes by a name.
    bool passes = false;            ///< Its data says that it does not block.
};

/// The properties that readingOf() understands.
bool isKnownProperty(const QString& name);

/// By the properties `cost`, `terrain`, `collides` and `solid` or, failing those, by whether `label` or a class sounds
/// solid. Throws TextError.
Reading readingOf(const Traits& traits, const QString& label = {});

/// A terrain by its name: the usual cost and glyph for "wall", "road", "mud" and the like, and cost 1 for any other.
Terrain usualTerrain(const std::string& name);
/// For ground that is known only by its cost. Throws TextError for one that no terrain can have.
Terrain terrainOfCost(double cost, int line, const std::string& where);

/// Whether usualTerrain() knows more of that name than to give it cost 1.
bool isUsualTerrain(const std::string& name);

/// Whether a layer or an object of that name is likely to block: "Collision", "walls_2".
bool soundsSolid(const std::string& name);
/// Whether the name is about colliding, and not about what the art shows, as "walls" may be.
bool soundsLikeCollision(const std::string& name);
/// A spawn or a goal where the name and class clearly say that the player goes there, such as "PlayerStart".
MarkerKind likelyKind(const std::string& name, const std::string& className = {});

} // namespace navkiln
