#pragma once

#include "app/editor/playtest/answer_page.h"

#include <QComboBox>

namespace navkiln {

/// What the level, as it is now, changes against another version.
class ChangesPage : public AnswerPage {
    Q_OBJECT

public:
    explicit ChangesPage(OpenLevel& open);

protected:
    void ask() override;

private:
    /// The version to compare with. Only the one running job touches it.
    struct Baseline;

    ChangesPage(OpenLevel& open, QComboBox* versions);
    void chooseVersion(int index);
    /// The level's own file, for an empty path.
    void compareWithFile(const QString& path);

    QComboBox* versions_;
    std::shared_ptr<const Level> asMade_; ///< Stands for the file of a level that has none yet.
    int chosen_ = 0;
    std::uint64_t savedFingerprint_ = 0;
    std::shared_ptr<Baseline> baseline_;
};

} // namespace navkiln
