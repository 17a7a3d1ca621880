#pragma once

#include "app/editor/playtest/answer_page.h"

#include <QComboBox>

namespace navkiln {

/// Who gets there first, or where to build.
class BalancePage : public AnswerPage {
    Q_OBJECT

public:
    explicit BalancePage(OpenLevel& open);

protected:
    void ask() override;

private:
    BalancePage(OpenLevel& open, QComboBox* question);

    QComboBox* question_;
};

} // namespace navkiln
