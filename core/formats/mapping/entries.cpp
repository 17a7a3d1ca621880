#include "core/formats/mapping/interpreter.h"
#include "core/text/numbers.h"

namespace navkiln {
namespace {

class EntryMaker {
public:
    explicit EntryMaker(Interpretation& work) : work_(work), result_(work.result), grid_(result_.level.grid) {}

    void run() {
        const std::vector<Thing>& things = work_.matches.things();
        // Of the rules that give one thing a marker, or nothing, the last decides.
        std::vector<const Match*> markerRules(things.size());
        for (const std::vector<Match>& matches : work_.matches.byRule()) {
            for (const Match& match : matches) {
                const Effects& effects = match.rule->effects;
                markerRules[match.thing] = effects.hasMarker() ? &match
                                           : effects.isNothing ? nullptr
                                                               : markerRules[match.thing];
                if (effects.door || effects.portal) {
                    addDoorsAndPortals(match);
                }
            }
        }
        std::size_t objectsBefore = 0;
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (const Thing& thing = things[index]; thing.object != nullptr) {
                const std::size_t markers = result_.level.markers.size();
                addMarkerOfObject(thing, markerRules[index], objectsBefore++);
                dress(thing, result_.level.markers.size() > markers ? &result_.level.markers.back() : nullptr);
            } else if (markerRules[index] != nullptr) {
                for (const Cell cell : cellsOfFeature(thing)) {
                    result_.addMarker(ruled({labelOf(thing), cell}, *markerRules[index]));
                }
            }
        }
    }

private:
    static std::string labelOf(const Thing& thing, const char* otherwise = "point") {
        const QString className = thing.traits->classes.value(0);
        const QString& label = thing.traits->name.isEmpty() || (thing.object == nullptr && !className.isEmpty())
                                   ? className
                                   : thing.traits->name;
        return label.isEmpty() ? otherwise : label.toStdString();
    }

    std::string filled(const RuleText& text, const Match& match) {
        return work_.matches.filled(text.value_or(""), match).trimmed().toStdString();
    }

    std::vector<Cell> cellsOfFeature(const Thing& thing) const {
        std::vector<Cell> cells;
        forEachCell(grid_.bounds(), [&](Cell cell) {
            cells.resize(cells.size() + (thing.layer->features.at(cell) == thing.feature ? 1 : 0), cell);
        });
        return cells;
    }

    /// An object is one patch. Tiles and values that touch make one.
    std::vector<std::vector<Cell>> patchesOf(const Thing& thing, Cover cover) const {
        if (thing.object != nullptr) {
            return {work_.cellsOf(*thing.object, cover)};
        }
        const std::vector<Cell> cells = cellsOfFeature(thing);
        std::set<Cell> left(cells.begin(), cells.end());
        std::vector<std::vector<Cell>> patches;
        for (const Cell first : cells) {
            if (left.erase(first) == 0) {
                continue;
            }
            std::vector<Cell>& patch = patches.emplace_back(1, first);
            for (std::size_t at = 0; at < patch.size(); ++at) {
                for (int side = 0; side < sideCount(grid_.topology); ++side) {
                    if (const Cell next = neighbour(grid_.topology, patch[at], side); left.erase(next) > 0) {
                        patch.push_back(next);
                    }
                }
            }
        }
        return patches;
    }

    Marker ruled(Marker marker, const Match& match) {
        const Effects& effects = match.rule->effects;
        if (const std::string name = filled(effects.markerName, match); !name.empty()) {
            marker.name = name;
        }
        marker.kind = effects.marker.value_or(effects.givesKey() ? MarkerKind::Key : MarkerKind::Point);
        marker.reach = effects.reach.value_or(MarkerReach::Inside);
        marker.key = marker.kind != MarkerKind::Key ? "" : effects.key ? filled(effects.key, match) : marker.name;
        return marker;
    }

    Marker guessed(Marker marker, const Thing& thing) {
        marker.kind = work_.mapping.guesses
                          ? likelyKind(thing.traits->name.toStdString(), thing.traits->classes.value(0).toStdString())
                          : MarkerKind::Point;
        marker.reach = marker.kind == MarkerKind::Point ? MarkerReach::None : MarkerReach::Inside;
        if (marker.kind == MarkerKind::Key) {
            marker.key =
                thing.traits->property(u"key") != nullptr ? thing.traits->property(u"key")->toStdString() : marker.name;
        }
        if (marker.kind != MarkerKind::Point) {
            work_.tally("Taken for a " + nameOf(marker.kind) + " by name", thing.text());
        }
        return marker;
    }

    void place(Marker& marker, const MapObject& object, Cover cover) const {
        const std::vector<Cell> cells = work_.cellsOf(object, cover);
        // Whoever stands upright starts on the ground, and not where the head is drawn.
        if (cells.empty() || (object.standsUpright && marker.kind == MarkerKind::Spawn)) {
            marker.at = cellUnder(grid_.topology, object.foot);
        } else {
            marker.cover(boundsOf(cells));
        }
        std::string points;
        for (const QPointF point : object.points) {
            const QPointF own = point - planeCentre(grid_.topology, marker.at) + QPointF(0.5, 0.5);
            points += (points.empty() ? "" : " ") + roundedText(own.x(), 3) + "," + roundedText(own.y(), 3);
        }
        if (marker.object) {
            marker.object->points = points;
        }
    }

    /// A reference may as well be a lever's to its door, so it takes a name or another level to make it a way to go.
    void guessPortals(const Thing& thing) {
        static const QRegularExpression way("teleport|portal|warp", QRegularExpression::CaseInsensitiveOption);
        const MapObject& object = *thing.object;
        for (const auto& [property, to] :
             work_.mapping.guesses ? object.references : std::map<QString, Destination>()) {
            if (to.level != work_.source.nameInWorld ||
                (object.traits.name + object.traits.classes.join(' ')).contains(way)) {
                result_.level.portals.push_back(
                    {result_.takeName(Section::Portals, labelOf(thing)), work_.cellsOf(object, Cover::Centres), to});
                result_.entryLines[{Section::Portals, result_.level.portals.back().name}] = object.line;
                work_.tally("Taken for a portal by what it refers to", thing.text());
            }
        }
    }

    void addMarkerOfObject(const Thing& thing, const Match* rule, std::size_t objectsBefore) {
        const MapObject& object = *thing.object;
        if (rule == nullptr && !object.own) {
            if (thing.isMarkerDecided || work_.solidObjects.contains(&object)) {
                return;
            }
            guessPortals(thing);
            if (object.traits.name.isEmpty() && object.traits.classes.empty() && object.properties.absent() &&
                !object.outline.empty() && object.points.empty()) {
                if (!object.standsUpright && !work_.groundLayers.contains(thing.layer)) {
                    work_.tally("Shapes with no name, class or terrain are left out",
                                "the layer " + shown(thing.layerTraits->name.toStdString()));
                }
                return;
            }
        }
        Marker marker{.name = labelOf(thing),
                      .properties = object.properties,
                      .object = MarkerObject{object.id, thing.layerTraits->name.toStdString()}};
        marker = object.own ? *object.own : rule != nullptr ? ruled(marker, *rule) : guessed(marker, thing);
        if (!object.own) {
            place(marker, object, rule != nullptr ? rule->rule->effects.cover : Cover::Centres);
        }
        if (result_.addMarker(std::move(marker))) {
            result_.entryLines[{Section::Markers, result_.level.markers.back().name}] = object.line;
            result_.markerObjects[result_.level.markers.back().name] = objectsBefore;
        }
    }

    /// Gives an object's marker its layer and its art. The art of one that has no marker becomes a picture.
    void dress(const Thing& thing, Marker* marker) {
        const MapObject& object = *thing.object;
        const FeatureLayer& layer = *thing.layer;
        if (object.own) {
            return;
        }
        if (marker != nullptr && !thing.layerTraits->name.isEmpty()) {
            marker->layer = thing.layerTraits->name.toStdString();
            if (findNamed(result_.level.objectLayers, marker->layer) == nullptr) {
                const std::vector<TileLayer>& tiles = result_.level.tileLayers;
                const int next = indexOfNamed(tiles, layer.above) + 1;
                const bool isCovered =
                    next < std::ssize(tiles) && std::ranges::any_of(layer.objects, &MapObject::standsUpright);
                result_.level.objectLayers.push_back({.name = marker->layer,
                                                      .properties = layer.properties,
                                                      .below = isCovered ? tiles[next].name : ""});
            }
        }
        if (!object.sprite || !layer.isVisible) {
            return;
        }
        const QPointF corner = result_.pixelsAt(object.spriteCorner);
        if (marker == nullptr) {
            return result_.addPicture({.name = labelOf(thing, "tile"),
                                       .sprite = object.sprite,
                                       .above = layer.above,
                                       .opacity = layer.opacity},
                                      corner - QPointF(0, object.sprite->size.y));
        }
        const auto centre = [&](Cell cell) { return result_.pixelsAt(planeCentre(grid_.topology, cell)); };
        const QPointF last = centre(marker->at + marker->size - Cell{1, 1});
        const QPointF foot((centre(marker->at).x() + last.x()) / 2, last.y() + result_.level.view.tileHeight / 2.0);
        const QPointF offset = corner + QPointF(object.sprite->size.x / 2.0, 0) - foot;
        marker->sprite = object.sprite;
        marker->sprite->offset = {qRound(offset.x()), qRound(offset.y())};
    }

    std::optional<QPointF> numbersIn(const std::vector<QString>& texts, const Match& match) {
        static const QRegularExpression gap(R"([\s,;]+)");
        QStringList parts;
        for (const QString& text : texts) {
            parts << work_.matches.filled(text, match).split(gap, Qt::SkipEmptyParts);
        }
        const auto x = parseNumber(parts.value(0).toStdString());
        const auto y = parseNumber(parts.value(1).toStdString());
        return parts.size() == 2 && x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
    }

    void noteUnread(const Match& match, const std::string& cause, const std::string& detail = {}) {
        const Thing& thing = work_.matches.things()[match.thing];
        work_.complain(match, "makes no portal, since " + cause + ", for");
        result_.decisions.unreadPortals.emplace_back(thing.object != nullptr ? thing.object->line : 0,
                                                     "The rule at line " + std::to_string(match.rule->line) +
                                                         " makes no portal of " + thing.text() + ", since " + cause +
                                                         detail + ".");
    }

    /// Absent, with a note, when the thing does not say where it leads.
    std::optional<Destination> destinationOf(const PortalEffect& portal, const Match& match) {
        const MapObject* object = work_.matches.things()[match.thing].object;
        if (portal.reference) {
            const QString name = QString::fromStdString(filled(portal.reference, match));
            if (object != nullptr && object->references.contains(name)) {
                return object->references.at(name);
            }
            noteUnread(match, shown(name.toStdString()) + " refers to no object");
            return std::nullopt;
        }
        QStringList missing;
        // A level is known by its file's stem.
        static const QRegularExpression folderOrExtension(R"(^.*[/\\]|\.(tmx|tmj|json|yaml|ldtkl?)$)",
                                                          QRegularExpression::CaseInsensitiveOption);
        const std::string level = work_.matches.filled(portal.level.value_or(""), match, &missing)
                                      .trimmed()
                                      .remove(folderOrExtension)
                                      .toStdString();
        Destination to{portal.level ? level : work_.source.nameInWorld, std::nullopt,
                       work_.matches.filled(portal.marker.value_or(""), match, &missing).trimmed().toStdString()};
        if (const auto at = numbersIn(portal.at, match)) {
            to.at = cellUnder(Topology::Square4, *at);
        } else if (const auto pixels = numbersIn(portal.pixels, match); pixels && work_.source.pixelsToPlane) {
            to.at = cellUnder(grid_.topology, work_.source.pixelsToPlane(*pixels));
        }
        if (to.level.empty() || (!to.at && to.marker.empty())) {
            QStringList values;
            for (const QString& text : portal.at.empty() ? portal.pixels : portal.at) {
                values << work_.matches.filled(text, match, &missing);
            }
            missing.removeDuplicates();
            std::vector<std::string> lacked;
            std::ranges::transform(missing, std::back_inserter(lacked), &QString::toStdString);
            noteUnread(match, std::string("it finds no ") + (to.level.empty() ? "level" : "place") + " to go to",
                       (to.level.empty() || values.empty() ? "" : " in " + shown(values.join(", ").toStdString())) +
                           (lacked.empty() ? ""
                                           : ". It lacks " + nameList(lacked) +
                                                 "; if it is meant to lead nowhere, leave it out with `where`"));
            return std::nullopt;
        }
        return to;
    }

    void addPortal(const Match& match, const Thing& thing, std::vector<Cell> cells) {
        const PortalEffect& effect = *match.rule->effects.portal;
        const std::optional<Destination> to = destinationOf(effect, match);
        if (!to) {
            return;
        }
        const double cost = effect.cost ? parseNumber(filled(effect.cost, match)).value_or(0) : 1;
        if (cost <= 0 || cost > maxLinkCost) {
            work_.complain(match, "finds no cost above 0, and takes 1, for");
        }
        if (cells.empty() && !effect.isAnywhere) {
            work_.complain(match, "makes a portal that covers no cell of the map for");
        }
        const std::string name = thing.object != nullptr && !thing.traits->name.isEmpty()
                                     ? thing.traits->name.toStdString()
                                     : "to-" + to->level;
        result_.level.portals.push_back({result_.takeName(Section::Portals, name),
                                         effect.isAnywhere ? std::vector<Cell>() : std::move(cells), *to,
                                         effect.isAnywhere, effect.isForced, cost <= 0 || cost > maxLinkCost ? 1 : cost,
                                         filled(effect.key ? effect.key : match.rule->effects.key, match),
                                         thing.object != nullptr ? thing.object->properties : Property()});
        result_.entryLines[{Section::Portals, result_.level.portals.back().name}] =
            thing.object != nullptr ? thing.object->line : 0;
        if (effect.isAligned) {
            result_.decisions.alignedPortals.insert(result_.level.portals.back().name);
        }
        if (!effect.reference && to->at) {
            result_.decisions.portalsInFileCells.insert(result_.level.portals.back().name);
        }
    }

    void addDoor(const Match& match, const Thing& thing, std::vector<Cell> cells) {
        const Effects& effects = match.rule->effects;
        const std::string name = filled(effects.door, match);
        if (sameIgnoringCase(name, "false")) {
            return;
        }
        if (cells.empty()) {
            return work_.complain(match, "makes no door, since no cell of the map is covered by");
        }
        result_.level.doors.push_back(
            {result_.takeName(Section::Doors,
                              name.empty() || sameIgnoringCase(name, "true") ? labelOf(thing, "door") : name),
             std::move(cells), filled(effects.key, match), effects.spendsKey,
             thing.object != nullptr ? thing.object->properties : Property()});
        result_.entryLines[{Section::Doors, result_.level.doors.back().name}] =
            thing.object != nullptr ? thing.object->line : 0;
    }

    void addDoorsAndPortals(const Match& match) {
        const Thing& thing = work_.matches.things()[match.thing];
        const auto except = work_.exceptedLayer(match);
        if (!except) {
            return;
        }
        for (std::vector<Cell>& patch : patchesOf(thing, match.rule->effects.cover)) {
            std::erase_if(patch, [&](Cell cell) { return *except != nullptr && (*except)->features.at(cell) != 0; });
            if (match.rule->effects.door) {
                addDoor(match, thing, patch);
            }
            if (match.rule->effects.portal) {
                addPortal(match, thing, patch);
            }
        }
    }

    Interpretation& work_;
    SourceMap& result_;
    GridShape grid_;
};

} // namespace

void makeEntries(Interpretation& work) {
    EntryMaker(work).run();
}

} // namespace navkiln
