#pragma once

#include "app/editor/document/choices.h"
#include "app/editor/document/document.h"
#include "core/check/finding.h"

namespace navkiln {

class Baker;
class LiveAnswers;
class OpenWorld;

/// All that belongs to one tab. Canvases, tools and panels talk to it, and never to each other.
class OpenLevel : public QObject {
    Q_OBJECT

public:
    explicit OpenLevel(LevelFile file);
    ~OpenLevel() override;

    Document& document() { return document_; }
    const Level& level() const { return document_.level(); }
    const LiveAnswers& answers() const { return *answers_; }
    Baker& baker() { return *baker_; }

    /// Null unless a world that lists it is open.
    OpenWorld* world() const { return world_; }
    const std::string& nameInWorld() const { return nameInWorld_; }
    void setWorld(OpenWorld* world, const std::string& name);

    /// The cell under the pointer, while that is over the map.
    std::optional<Cell> pointedCell() const { return pointedCell_; }

    const Choices& choices() const { return choices_; }
    void choose(const std::function<void(Choices&)>& change);

    template <typename Value>
    void choose(Value Choices::* member, std::type_identity_t<Value> value) {
        choose([&](Choices& choices) { choices.*member = std::move(value); });
    }

    /// Calls `react` whenever the part of the choices that `part` picks has changed, for as long as `context` lives.
    template <typename Part>
    void onChoice(Part part, QObject* context, const std::function<void()>& react) {
        connect(this, &OpenLevel::choicesChanged, context, [this, part, react](const Choices& before) {
            if (std::invoke(part, before) != std::invoke(part, choices_)) {
                react();
            }
        });
    }

signals:
    /// By now the choices name only what the level has. Listen to this, not to the document.
    void levelChanged(const navkiln::Level& before, const navkiln::LevelChange& change);
    void choicesChanged(const navkiln::Choices& before);
    /// Asks the canvas to bring some cells into view and point them out.
    void revealRequested(const std::vector<navkiln::Cell>& cells);
    /// Asks the canvas to show a finding and, with `replay`, to walk its walk.
    void explanationRequested(const navkiln::Finding& finding, bool replay);
    /// The canvas shows another area, which is given at a zoom of 1.
    void viewMoved(const QRectF& area);
    /// Asks the canvas to put a point of the plane in its middle.
    void centreRequested(navkiln::Point point);
    /// Asks the playtest to show a query.
    void playtestRequested(navkiln::Cell start, navkiln::Cell goal);
    /// Asks the playtest to show the page of that name.
    void pageRequested(const QString& name);
    /// Asks the playtest to hand over a finding's walk, at an index in its cells or else at its end.
    void takeoverRequested(const navkiln::Finding& finding, std::optional<std::size_t> step);
    /// Asks the window to import the level's source again.
    void reimportRequested();
    /// Asks the window to make a portal on these cells.
    void portalRequested(const std::vector<navkiln::Cell>& cells);
    /// Asks the window to open the level that a portal leads to.
    void followRequested(const navkiln::Destination& place);
    /// It has joined or left a world, or that world has been checked.
    void worldChanged();
    /// The cell under the pointer; absent off the map.
    void hovered(std::optional<navkiln::Cell> cell);
    /// What the tool shows under the pointer has changed by itself.
    void previewChanged();
    /// A line of plain text for the status bar.
    void announced(const QString& message);

private:
    Document document_;
    Choices choices_;
    std::optional<Cell> pointedCell_;
    OpenWorld* world_ = nullptr;
    std::string nameInWorld_;
    std::unique_ptr<LiveAnswers> answers_;
    std::unique_ptr<Baker> baker_;
};

} // namespace navkiln
