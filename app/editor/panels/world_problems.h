#pragma once

#include "app/editor/document/open_world.h"
#include "app/editor/style/pager.h"

#include <QBoxLayout>
#include <QPointer>

namespace navkiln {

/// Lists the findings of a world. A click on one opens its level.
class WorldProblems : public QWidget {
    Q_OBJECT

public:
    WorldProblems();

    /// The findings on `level` come first or, with `withoutLevel`, are left out. `world` may be null.
    void showFindings(OpenWorld* world, const std::string& level = {}, bool withoutLevel = false,
                      bool withSetAside = true);
    std::size_t setAsideCount() const { return setAsideCount_; }
    bool isEmpty() const { return listed_.empty(); }

private:
    class Row;

    void showPage();

    QPointer<OpenWorld> world_;
    std::shared_ptr<const OpenWorld::Checked> checked_;
    std::vector<const WorldFinding*> listed_;
    std::size_t setAsideCount_ = 0;
    Pager* pager_;
    QBoxLayout* layout_;
    std::vector<Row*> rows_;
};

} // namespace navkiln
